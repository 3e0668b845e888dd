//! A game as its player sees it: JSMinesweeper's `.mine` files, Metasweeper's `[view]`, and what people type.

mod error;
mod stream;
mod typed;

pub(super) mod mine_file;

use std::fmt;

pub use error::PositionError;
pub use stream::stream;
pub(super) use typed::plausible_signs;

use super::{board_file, text};
use crate::board::Grid;
use crate::game::{Seen, View};

/// A board as it is written down, with the number of mines on it, flagged or not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    pub squares: Grid<Square>,
    pub mines: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Square {
    Open(u8),
    Covered,
    Flag,
    /// A mine that shows.
    Mine,
}

impl Position {
    /// What the solver may rely on. A flag can be wrong, so all but the numbers are simply covered.
    pub fn view(&self) -> View {
        let seen = |square: &Square| if let Square::Open(number) = *square { Seen::Open(number) } else { Seen::BLANK };
        View::new(self.squares.map(seen), self.mines)
    }

    fn with_mines(self, mines: Option<usize>) -> Self {
        Self { mines: mines.unwrap_or(self.mines), ..self }
    }
}

/// Writes a `.mine` file.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        mine_file::write(self, f)
    }
}

/// Every position in a text. `mines` is needed where the text states no number, and replaces one that it does.
///
/// ```
/// use minebook::formats::position;
///
/// let positions = position::read_all(b"1 ? ?\n1 F ?\n", Some(1))?;
/// assert_eq!(positions[0].to_string(), "3x2x1\n1HH\n1FH\n");
/// # Ok::<(), position::PositionError>(())
/// ```
pub fn read_all(bytes: &[u8], mines: Option<usize>) -> Result<Vec<Position>, PositionError> {
    let mut all = Vec::new();
    read_each(bytes, mines, |position| {
        all.push(position);
        Ok::<_, PositionError>(())
    })?;
    Ok(all)
}

/// Like [`read_all`], but holds one position at a time. None is visited unless all can be read.
pub fn read_each<E: From<PositionError>>(
    bytes: &[u8],
    mines: Option<usize>,
    mut visit: impl FnMut(Position) -> Result<(), E>,
) -> Result<(), E> {
    let text = text::decode(bytes);
    let text = text::unfenced(&text);
    let (squares, stated) = if board_file::is_signed(text) {
        typed::read_view(text)?
    } else {
        match mine_file::positions(text).try_fold(0, |count, found| found.map(|_| count + 1)) {
            Ok(0) => typed::read(text)?,
            Ok(_) => return mine_file::positions(text).try_for_each(|found| visit(found?.with_mines(mines))),
            // The size line of a `.mine` file may stand above rows in other signs.
            Err(error @ (PositionError::Symbol { .. } | PositionError::Width { .. })) => {
                typed::read(text).or(Err(error))?
            }
            Err(error) => return Err(error.into()),
        }
    };
    visit(Position { squares, mines: mines.or(stated).ok_or(PositionError::NoMineCount)? })
}

/// The [`Position::view`] of every position in a text that states its mines.
///
/// ```
/// let views = minebook::formats::position::read(b"3x1x1\n1HH\n")?;
/// assert_eq!(views[0].mines(), 1);
/// # Ok::<(), minebook::formats::position::PositionError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Vec<View>, PositionError> {
    Ok(read_all(bytes, None)?.iter().map(Position::view).collect())
}

#[cfg(test)]
mod tests;
