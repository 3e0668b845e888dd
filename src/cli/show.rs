use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::sources::{self, Game};
use super::{Context, TextOrJson, table};
use crate::data::{GameFields, Summary, labels};
use crate::formats::layout;
use crate::formats::replay::JsonMove;
use crate::game::{Clicks, Outcome, Record, Side};
use crate::locale::{seconds, shorten};
use crate::render::Scene;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// An id, `last`, or a replay file
    pub game: String,
    #[arg(long, ignore_case = true, default_value = "text")]
    pub format: TextOrJson,
}

#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    fields: GameFields,
    layout: Option<Vec<String>>,
    /// How many of the moves were copied from the game that this one was played on from.
    inherited: usize,
    moves: Vec<JsonMove>,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let (id, summary, record) = match sources::game(&args.game, context)? {
        Game::Stored(data, id) => data.record_with_secrets(id).map(|(summary, record)| (Some(id), summary, record))?,
        Game::File(record) => (None, Summary::of(&record), *record),
    };
    if args.format == TextOrJson::Text {
        return print(&mut context.out, &summary, &record);
    }
    let recording = &record.recording;
    context.print_json(&Shown {
        fields: GameFields::new(id, &summary),
        layout: (summary.outcome != Outcome::Unfinished).then(|| layout::rows(recording.layout())),
        inherited: recording.inherited(),
        moves: recording.moves().iter().copied().map(JsonMove::from).collect(),
    })
}

fn print(out: &mut impl Write, game: &Summary, record: &Record) -> Result<()> {
    let metrics = game.metrics;
    let Clicks { left, right, chord } = metrics.clicks;
    writeln!(out, "{}", labels::category(game.category, game.title.as_deref()))?;
    writeln!(out, "{}, {}", labels::player(game.player.as_deref()), labels::date(game.started_at))?;
    writeln!(out, "{} at {} s", labels::outcome(game.outcome), seconds(metrics.time_ms))?;
    writeln!(out, "{}", table::size_and_mines(game.category.spec))?;
    writeln!(out, "Clicks: {left} left, {right} right, {chord} chord")?;
    let remarks = [game.unranked.map(labels::unranked), game.program.clone(), Some(game.note.clone())];
    for line in remarks.iter().flatten().filter(|line| !line.is_empty()) {
        writeln!(out, "{}", shorten(line, 400))?;
    }
    // An unfinished game is paused, and a paused board is hidden.
    let Some(measures) = game.measures else { return Ok(()) };
    writeln!(
        out,
        "3BV {}/{}, {} 3BV/s, efficiency {}, openings {}, islands {}, ZiNi {}\n",
        metrics.bbbv_solved,
        metrics.bbbv,
        labels::speed(metrics.speed()),
        labels::percent(metrics.efficiency()),
        measures.openings,
        measures.islands,
        measures.zini,
    )?;
    Ok(table::print_board(out, &Scene::of_game(&record.recording.game_after(usize::MAX), game.outcome, Side::FaceUp))?)
}
