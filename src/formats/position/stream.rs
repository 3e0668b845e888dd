//! A `.mine` file that is read a position at a time.

use std::io::{self, Read, Seek};

use super::{Position, PositionError, mine_file};
use crate::formats::text::FilledLines;

/// The positions of a `.mine` file, each read when its turn comes, once a first pass has found them all sound. One is
/// an error only if the source does not give the same again.
///
/// Gives `None` for anything else. [`read_each`](super::read_each) can then find another form, or name the fault.
pub fn stream(
    mut source: impl Read + Seek,
    mines: Option<usize>,
) -> Option<impl Iterator<Item = io::Result<Position>>> {
    let count = count(&mut source).filter(|&count| count > 0)?;
    source.rewind().ok()?;
    let mut again = positions(FilledLines::new(source).map_while(Result::ok));
    Some((0..count).map(move |_| match again.next() {
        Some(Ok(position)) => Ok(position.with_mines(mines)),
        _ => Err(io::ErrorKind::InvalidData.into()),
    }))
}

fn count(source: impl Read) -> Option<usize> {
    let mut is_readable = true;
    let lines = FilledLines::new(source).inspect(|line| is_readable &= line.is_ok()).map_while(Result::ok);
    let count = positions(lines).try_fold(0, |count, found| found.map(|_| count + 1));
    count.ok().filter(|_| is_readable)
}

/// No fault is shown from here, so it does not matter that the lines' numbers leave out the blank ones.
fn positions(lines: impl Iterator<Item = String>) -> impl Iterator<Item = Result<Position, PositionError>> {
    mine_file::in_lines((1..).zip(lines))
}
