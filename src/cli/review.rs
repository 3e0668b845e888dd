use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::table::{self, Align};
use super::{Context, TextOrJson, show, sources};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::data::labels;
use crate::formats::replay::JsonMove;
use crate::game::TimedMove;
use crate::locale::{seconds, shorten};
use crate::solver::{Finding, Grade, Moment, Percent, Review, ReviewedMove, Technique, Waste};
use crate::tr;

#[derive(Serialize)]
#[serde(bound = "Moves: Iterator<Item: Serialize> + Clone")]
struct Reviewed<Moves> {
    headline: String,
    verdict: String,
    moments: Vec<Told>,
    #[serde(serialize_with = "one_at_a_time")]
    moves: Moves,
}

fn one_at_a_time<S: Serializer>(items: &(impl Iterator<Item: Serialize> + Clone), to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(items.clone())
}

#[derive(Serialize)]
struct Told {
    /// Its move's place in `moves`.
    index: usize,
    ms: u32,
    kind: &'static str,
    pattern: Option<Technique>,
    title: String,
    explanation: String,
}

impl From<&Moment> for Told {
    fn from(moment: &Moment) -> Self {
        let kind = match moment.finding {
            Finding::Pause(_) => "pause",
            Finding::Guess(_) => "guess",
            Finding::AvoidableGuess { .. } => "avoidable_guess",
            Finding::Blunder(_) => "blunder",
            Finding::WrongFlag(_) => "wrong_flag",
            Finding::MisledChord(..) => "fatal_chord",
            Finding::Comment(_) => "comment",
        };
        let (title, explanation) = (moment.title(), moment.explanation());
        Self { index: moment.index, ms: moment.ms, kind, pattern: moment.technique(), title, explanation }
    }
}

#[derive(Serialize)]
struct Graded<'a> {
    #[serde(flatten)]
    step: JsonMove,
    /// Null for a move that was copied from the game which this one was played on from.
    grade: Option<Grade>,
    risk: Option<f64>,
    lowest_risk: Option<f64>,
    hesitation_ms: Option<u32>,
    mistake: bool,
    probe: bool,
    inaccuracy: bool,
    wrong_flag: bool,
    waste: Option<Waste>,
    best: Option<Pos>,
    win_chance: Option<f64>,
    best_win_chance: Option<f64>,
    comment: Option<&'a String>,
}

impl<'a> Graded<'a> {
    fn new(index: u32, step: TimedMove, reviewed: Option<ReviewedMove>, comments: &'a BTreeMap<u32, String>) -> Self {
        let weighing =
            reviewed.filter(|reviewed| reviewed.grade == Grade::ForcedGuess).and_then(|forced| forced.weighing);
        Self {
            step: step.into(),
            grade: reviewed.map(|reviewed| reviewed.grade),
            risk: reviewed.and_then(|reviewed| reviewed.risk()),
            lowest_risk: reviewed.and_then(|reviewed| Some(reviewed.gamble?.lowest_risk)),
            hesitation_ms: reviewed.and_then(|reviewed| reviewed.hesitation_ms),
            mistake: reviewed.is_some_and(|reviewed| reviewed.is_mistake()),
            probe: reviewed.is_some_and(|reviewed| reviewed.probe),
            inaccuracy: reviewed.is_some_and(|reviewed| reviewed.is_inaccuracy()),
            wrong_flag: reviewed.is_some_and(|reviewed| reviewed.wrong_flag),
            waste: reviewed.and_then(|reviewed| reviewed.waste),
            best: weighing.map(|weighing| weighing.best.guess.pos),
            win_chance: weighing.and_then(|weighing| weighing.win_chance),
            best_win_chance: weighing.and_then(|weighing| weighing.best.guess.win_chance),
            comment: comments.get(&index),
        }
    }

    fn cells(&self, number: usize, step: TimedMove) -> [String; 9] {
        let percent = |risk: Option<f64>| risk.map(|risk| Percent(risk).to_string()).unwrap_or_default();
        let findings = [(self.probe, "Probe"), (self.inaccuracy, "Inaccuracy"), (self.wrong_flag, "Wrong flag")];
        let finding = findings.into_iter().find_map(|(applies, name)| applies.then(|| name.to_owned()));
        [
            number.to_string(),
            seconds(step.ms),
            labels::action(step.action),
            step.action.pos().map_or("off board".into(), |pos| format!("{} {}", pos.row(), pos.column())),
            self.grade.map_or_else(|| tr!("move-inherited"), |grade| grade.to_string()),
            percent(self.risk),
            percent(self.lowest_risk),
            self.hesitation_ms.map(seconds).unwrap_or_default(),
            finding.or(self.waste.map(|waste| waste.to_string())).unwrap_or_default(),
        ]
    }
}

pub(super) fn run(args: &show::Args, context: &mut Context) -> Result<()> {
    let record = sources::record(&args.game, context)?;
    let review = Review::of(&record, &Cancel::new())?;
    let (conclusion, steps) = (review.conclusion(), record.recording.moves());
    let headline = if record.timed_out() { tr!("timed-out") } else { conclusion.headline() };
    let graded = |(index, &step)| Graded::new(index as u32, step, review.of_move(index), &record.comments);
    let moves = steps.iter().enumerate().map(graded);
    let moments: Vec<_> = review.moments(&record.recording, &record.comments).iter().map(Told::from).collect();
    if args.format == TextOrJson::Json {
        return context.print_json(&Reviewed { headline, verdict: conclusion.sentence(), moments, moves });
    }
    let (left, right) = (Align::Left, Align::Right);
    let columns = [
        ("Move", right),
        ("Time", right),
        ("Kind", left),
        ("Cell", left),
        ("Grade", left),
        ("Risk", right),
        ("Lowest", right),
        ("Hesitated", right),
        ("Finding", left),
    ];
    let rows = (1..).zip(moves.zip(steps)).map(|(number, (graded, &step))| graded.cells(number, step));
    table::print(&mut context.out, columns, rows)?;
    for Told { index, ms, title, explanation, .. } in moments {
        // A comment is anyone's text, and must not reach the terminal as control codes.
        writeln!(
            context.out,
            "\n{}, move {}: {title}\n  {}",
            seconds(ms),
            index + 1,
            shorten(&explanation, usize::MAX)
        )?;
    }
    Ok(writeln!(context.out, "\n{headline}. {}", conclusion.sentence())?)
}
