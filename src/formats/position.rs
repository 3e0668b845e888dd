//! A game as its player sees it: JSMinesweeper's `.mine` files, Metasweeper's `[view]`, and what people type.

mod error;
mod typed;

pub(super) mod mine_file;

use std::fmt;

pub use error::PositionError;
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    let text = text::decode(bytes);
    let text = text::unfenced(&text);
    let single = |(squares, stated): (_, Option<usize>)| {
        Ok(vec![Position { squares, mines: mines.or(stated).ok_or(PositionError::NoMineCount)? }])
    };
    if board_file::is_signed(text) {
        return single(typed::read_view(text)?);
    }
    match mine_file::positions(text).collect::<Result<Vec<_>, _>>() {
        Ok(found) if found.is_empty() => single(typed::read(text)?),
        Ok(found) => {
            Ok(found.into_iter().map(|found| Position { mines: mines.unwrap_or(found.mines), ..found }).collect())
        }
        // The size line of a `.mine` file may stand above rows in other signs.
        Err(error @ (PositionError::Symbol { .. } | PositionError::Width { .. })) => {
            single(typed::read(text).or(Err(error))?)
        }
        Err(error) => Err(error),
    }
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
