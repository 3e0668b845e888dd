//! The positions that an argument names, and the command that prints them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::{Context, warn};
use crate::data;
use crate::data::files::Input;
use crate::formats::picture;
use crate::formats::position::{self, Position, PositionError, Square};
use crate::screenshot::Reading;

#[derive(Debug, clap::Args)]
pub(super) struct PositionArgs {
    /// A .mine or .board file, a position typed as text, a PNG or JPEG screenshot, or - for standard input
    source: PathBuf,
    /// The mines on the whole board, flagged or not [default: as the source states or shows]
    #[arg(long, value_name = "N")]
    mines: Option<u16>,
}

impl PositionArgs {
    /// Visits the positions one at a time, once all are known to be readable.
    pub fn each(&self, mut visit: impl FnMut(Position) -> Result<()>) -> Result<()> {
        let piped = self.source == Path::new("-");
        let mut input = if piped { Input::of_pipe(io::stdin(), &self.source) } else { Input::open(&self.source) }?;
        let mines = self.mines.map(usize::from);
        if let Some(mut positions) = position::stream(&mut input, mines) {
            let named = |cause| data::Error::Reading(self.source.clone(), cause);
            return positions.try_for_each(|found| visit(found.map_err(named)?));
        }
        let bytes = input.into_bytes()?;
        if picture::is_picture(&bytes) {
            return visit(from_screenshot(&bytes, mines)?);
        }
        position::read_each(&bytes, mines, visit).map_err(|error| match error.downcast_ref() {
            Some(PositionError::NoMineCount) => anyhow!("{error} Give that with --mines."),
            _ => error,
        })
    }
}

/// Warns of each doubt.
fn from_screenshot(bytes: &[u8], mines: Option<usize>) -> Result<Position> {
    let reading = Reading::from_bytes(bytes)?;
    let Some(mines) = mines.or_else(|| reading.mines()) else {
        bail!("The board is {}, which is no standard size. Give its mines with --mines.", reading.cells.size());
    };
    for (index, group) in reading.groups.iter().enumerate().filter(|(_, group)| group.doubtful) {
        let name = match group.square {
            Square::Open(number) => number.to_string(),
            Square::Covered => "covered".into(),
            Square::Flag => "a flag".into(),
            Square::Mine => "a mine".into(),
        };
        let like = match reading.cells.find_all(|&other| other == index).count() - 1 {
            0 => String::new(),
            others => format!(" and {others} more like it"),
        };
        let (row, column) = (group.sample.row(), group.sample.column());
        warn(format_args!("Check row {row}, column {column}{like}: read as {name}, but with doubt."));
    }
    Ok(Position { squares: reading.squares(), mines })
}

/// Prints a `.mine` file, with a blank line between positions.
pub(super) fn run(args: &PositionArgs, context: &mut Context) -> Result<()> {
    let mut gap = "";
    args.each(|position| Ok(write!(context.out, "{}{position}", std::mem::replace(&mut gap, "\n"))?))
}
