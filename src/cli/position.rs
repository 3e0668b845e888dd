//! The positions that an argument names, and the command that prints them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::Context;
use crate::data::files;
use crate::formats::position::{self, Position, PositionError};

#[derive(Debug, clap::Args)]
pub(super) struct PositionArgs {
    /// A .mine or .board file, a position typed as text, or - for standard input
    source: PathBuf,
    /// The mines on the whole board, flagged or not [default: as the source states]
    #[arg(long, value_name = "N")]
    mines: Option<u16>,
}

impl PositionArgs {
    /// Visits the positions one at a time, once all are known to be readable.
    pub fn each(&self, visit: impl FnMut(Position) -> Result<()>) -> Result<()> {
        let piped = self.source == Path::new("-");
        let bytes = if piped { files::read_stream(io::stdin(), &self.source) } else { files::read(&self.source) }?;
        position::read_each(&bytes, self.mines.map(usize::from), visit).map_err(|error| match error.downcast_ref() {
            Some(PositionError::NoMineCount) => anyhow!("{error} Give that with --mines."),
            _ => error,
        })
    }
}

/// Prints a `.mine` file, with a blank line between positions.
pub(super) fn run(args: &PositionArgs, context: &mut Context) -> Result<()> {
    let mut gap = "";
    args.each(|position| Ok(write!(context.out, "{}{position}", std::mem::replace(&mut gap, "\n"))?))
}
