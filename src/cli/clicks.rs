use std::io::{self, Write};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{Context, TextOrJson, sources, warn};
use crate::cancel::Cancel;
use crate::formats::replay::JsonMove;
use crate::game::Move;
use crate::solver::FewestClicks;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Files, -, share codes, links or Tatham IDs, or saved layouts' titles
    #[arg(required = true, value_name = "LAYOUT")]
    layouts: Vec<String>,
    #[arg(long, ignore_case = true, default_value = "text")]
    format: TextOrJson,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Line {
    Solved { clicks: usize, exact: bool, moves: Vec<JsonMove> },
    Unread { error: String },
}

/// Goes on past a layout that cannot be read, so that each line of JSON still matches its argument.
pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let mut unread = 0;
    for (number, argument) in (1..).zip(&args.layouts) {
        let fewest = match sources::layout(argument, context) {
            Ok(design) => Ok(FewestClicks::of(design.layout, &Cancel::new())?),
            Err(error) if args.layouts.len() == 1 => return Err(error),
            Err(error) => {
                warn(format_args!("Layout {number}: {error}"));
                unread += 1;
                Err(error.to_string())
            }
        };
        match (args.format, fewest) {
            (TextOrJson::Text, Ok(fewest)) => print(&mut context.out, &fewest)?,
            (TextOrJson::Text, Err(_)) => {}
            (TextOrJson::Json, Ok(fewest)) => context.print_json(&Line::Solved {
                clicks: fewest.moves().len(),
                exact: fewest.is_exact(),
                moves: fewest.moves().iter().copied().map(JsonMove::from).collect(),
            })?,
            (TextOrJson::Json, Err(error)) => context.print_json(&Line::Unread { error })?,
        }
    }
    ensure!(unread == 0, "Could not read {unread} of {} layouts.", args.layouts.len());
    Ok(())
}

/// The count, and then the moves as `console` reads them.
fn print(out: &mut impl Write, fewest: &FewestClicks) -> io::Result<()> {
    let count = fewest.moves().len();
    let clicks = if count == 1 { "click" } else { "clicks" };
    let claim = if fewest.is_exact() { "the fewest possible" } else { "the fewest found, which is not exact" };
    writeln!(out, "{count} {clicks}, {claim}")?;
    for step in fewest.moves() {
        let verb = match step.action {
            Move::Open(_) => "open",
            Move::Chord(_) => "chord",
            Move::SetMark(..) => "flag",
        };
        let pos = step.action.pos().expect("every click is on the board");
        writeln!(out, "{verb} {} {}", pos.row(), pos.column())?;
    }
    Ok(())
}
