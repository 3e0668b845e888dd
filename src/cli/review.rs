use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::table::{self, Align};
use super::{Context, TextOrJson, show, sources};
use crate::cancel::Cancel;
use crate::data::labels;
use crate::formats::replay::JsonMove;
use crate::game::TimedMove;
use crate::locale::seconds;
use crate::solver::{Grade, Percent, Review, ReviewedMove};
use crate::tr;

#[derive(Serialize)]
struct Reviewed {
    headline: String,
    verdict: String,
    moves: Vec<Graded>,
}

#[derive(Serialize)]
struct Graded {
    #[serde(flatten)]
    step: JsonMove,
    /// Null for a move that was copied from the game which this one was played on from.
    grade: Option<Grade>,
    risk: Option<f64>,
    lowest_risk: Option<f64>,
    hesitation_ms: Option<u32>,
}

pub(super) fn run(args: &show::Args, context: &mut Context) -> Result<()> {
    let record = sources::record(&args.game, context)?;
    let review = Review::of(&record.recording, &Cancel::new())?;
    let (summary, moves) = (review.conclusion(), record.recording.moves().iter().zip(review.moves()));
    let headline = if record.timed_out() { tr!("timed-out") } else { summary.headline() };
    if args.format == TextOrJson::Json {
        let graded = |(&step, reviewed): (&TimedMove, &Option<ReviewedMove>)| Graded {
            step: step.into(),
            grade: reviewed.map(|reviewed| reviewed.grade),
            risk: reviewed.and_then(|reviewed| reviewed.risk()),
            lowest_risk: reviewed.and_then(|reviewed| Some(reviewed.gamble?.lowest_risk)),
            hesitation_ms: reviewed.and_then(|reviewed| reviewed.hesitation_ms),
        };
        return context.print_json(&Reviewed {
            headline,
            verdict: summary.sentence(),
            moves: moves.map(graded).collect(),
        });
    }
    let cells = |(index, (step, reviewed)): (usize, (&TimedMove, &Option<ReviewedMove>))| {
        let percent = |risk: Option<f64>| risk.map(|risk| Percent(risk).to_string()).unwrap_or_default();
        [
            (index + 1).to_string(),
            seconds(step.ms),
            labels::action(step.action),
            step.action.pos().map_or("off board".into(), |pos| format!("{} {}", pos.row(), pos.column())),
            reviewed.map_or_else(|| tr!("move-inherited"), |reviewed| reviewed.grade.to_string()),
            percent(reviewed.and_then(|reviewed| reviewed.risk())),
            percent(reviewed.and_then(|reviewed| Some(reviewed.gamble?.lowest_risk))),
            reviewed.and_then(|reviewed| reviewed.hesitation_ms).map(seconds).unwrap_or_default(),
        ]
    };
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
    ];
    table::print(&mut context.out, columns, &moves.enumerate().map(cells).collect::<Vec<_>>())?;
    Ok(writeln!(context.out, "\n{headline}. {}", summary.sentence())?)
}
