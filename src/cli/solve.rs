use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde::Serialize;

use super::position::PositionArgs;
use super::{Context, warn};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Seen, View};
use crate::solver::{BestGuess, Chance, Effort, Percent, Probabilities, SolveError};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    positions: PositionArgs,
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Format,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Format {
    /// The board, with each covered cell as safe, mine or a percentage
    Text,
    /// A line for each position, with null for open cells
    Json,
    /// A line for each position: the row, column and probability of a safest cell, or `none`
    Best,
    /// A line for each position: the row, column and risk of the cell to open next, or `none`
    Move,
}

#[derive(Serialize)]
struct Line {
    probabilities: Option<Vec<Vec<Option<f64>>>>,
    /// Where this says "too complex", the cells that were not proven are null too.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// Goes on past a position that has no exact answer, so that each line still matches its position.
pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let (cancel, mut number, mut unsolved) = (Cancel::new(), 0, 0);
    args.positions.each(|position| {
        let view = &position.view();
        number += 1;
        let (chances, error) = match Probabilities::of(view, &cancel) {
            Ok(chances) if chances.is_exact() => (Some(chances), None),
            Ok(chances) => (Some(chances), Some(SolveError::TooComplex)),
            Err(error) => (None, Some(error)),
        };
        if let Some(error) = error {
            warn(format_args!("Position {number}: {error}"));
            unsolved += 1;
        }
        match (args.format, chances) {
            (Format::Text, Some(chances)) => print(&mut context.out, view, &chances)?,
            (Format::Text, None) => {}
            (Format::Json, chances) => context.print_json(&Line {
                probabilities: chances.as_ref().map(risks),
                error: error.as_ref().map(SolveError::to_string),
            })?,
            (Format::Best, chances) => print_cell(&mut context.out, chances.as_ref().and_then(Probabilities::safest))?,
            (Format::Move, chances) => {
                // Why there is no move has been reported above.
                let best = chances.and_then(|chances| BestGuess::given(view, &chances, Effort::Deep, &cancel).ok()?);
                print_cell(&mut context.out, best.map(|best| (best.guess.pos, best.guess.risk)))?;
            }
        }
        Ok(())
    })?;
    ensure!(unsolved == 0, "No exact answer for {unsolved} of {number} positions.");
    Ok(())
}

fn print_cell(out: &mut impl Write, cell: Option<(Pos, f64)>) -> io::Result<()> {
    match cell {
        Some((pos, risk)) => writeln!(out, "{} {} {risk}", pos.row(), pos.column()),
        None => writeln!(out, "none"),
    }
}

fn risks(chances: &Probabilities) -> Vec<Vec<Option<f64>>> {
    chances.chances().rows().map(|row| row.iter().map(|chance| chance.risk()).collect()).collect()
}

fn print(out: &mut impl Write, view: &View, chances: &Probabilities) -> io::Result<()> {
    for (seen, chances) in view.cells().rows().zip(chances.chances().rows()) {
        for cell in seen.iter().zip(chances) {
            match cell {
                (Seen::Open(0), _) => write!(out, "{:>5}", '.'),
                (Seen::Open(number), _) => write!(out, "{number:>5}"),
                (_, Chance::Safe) => write!(out, " safe"),
                (_, Chance::Mine) => write!(out, " mine"),
                (_, &Chance::Risk(risk)) => write!(out, "{:>5}", Percent(risk).to_string()),
                (_, Chance::Unknown | Chance::Open) => write!(out, "{:>5}", '?'),
            }?;
        }
        writeln!(out)?;
    }
    if let Some((pos, risk)) = chances.safest() {
        writeln!(out, "Safest: row {}, column {}, with a risk of {}.", pos.row(), pos.column(), Percent(risk))?;
    }
    writeln!(out)
}
