//! JSMinesweeper's `.mine` files: a line `WxHxMINES`, then the rows as the player sees them.

use super::text;
use crate::board::{BoardError, Grid, Size};
use crate::game::{Seen, View};
use crate::tr;

/// Why some text is not a `.mine` file. Lines and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("{}", tr!("position-none"))]
    NoPosition,
    #[error("{}", tr!("position-header", line = .0))]
    Header(usize),
    #[error("{}", tr!("position-missing-rows", line = .line, found = .found, height = .height))]
    MissingRows { line: usize, found: u8, height: u8 },
    #[error("{}", tr!("position-width", line = .line, found = .found, width = .width))]
    Width { line: usize, found: usize, width: u8 },
    #[error("{}", tr!("position-symbol", line = .line, column = .column, symbol = .symbol.escape_debug().to_string()))]
    Symbol { line: usize, column: usize, symbol: char },
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// Every position in the file. Flags and known mines are simply covered.
///
/// ```
/// let positions = minebook::formats::position::read(b"3x1x1\n1HH\n")?;
/// assert_eq!(positions[0].mines(), 1);
/// # Ok::<(), minebook::formats::position::PositionError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Vec<View>, PositionError> {
    let seen = |square: &Square| if let Square::Open(number) = *square { Seen::Open(number) } else { Seen::BLANK };
    let views: Vec<View> = sheets(&text::decode(bytes))
        .map(|sheet| sheet.map(|sheet| View::new(sheet.squares.map(seen), sheet.mines)))
        .collect::<Result<_, _>>()?;
    if views.is_empty() { Err(PositionError::NoPosition) } else { Ok(views) }
}

/// One board as it is written.
pub(super) struct Sheet {
    pub squares: Grid<Square>,
    /// How many mines the header states.
    pub mines: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Square {
    Open(u8),
    Covered,
    /// A flag, or a mine that is shown.
    Mine,
}

/// The boards in the text, passing over a title above the first.
pub(super) fn sheets(text: &str) -> impl Iterator<Item = Result<Sheet, PositionError>> {
    let mut lines = text::filled_lines(text).skip_while(|(_, line)| header(line).is_none());
    std::iter::from_fn(move || Some(sheet(lines.next()?, &mut lines)))
}

fn header(line: &str) -> Option<[usize; 3]> {
    let mut numbers = line.splitn(3, ['x', 'X', '×']).map(|number| number.trim().parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}

fn sheet<'a>(
    (first, heading): (usize, &str),
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Sheet, PositionError> {
    let [width, height, mines] = header(heading).ok_or(PositionError::Header(first))?;
    let size = Size::new(width, height)?;
    let mut squares = Vec::with_capacity(size.area());
    for found in 0..size.height() {
        let missing = PositionError::MissingRows { line: first, found, height: size.height() };
        let (line, row) = lines.next().filter(|(_, row)| !row.contains('x') || header(row).is_none()).ok_or(missing)?;
        let before = squares.len();
        for (column, symbol) in (1..).zip(row.chars()) {
            squares.push(match symbol {
                '0'..='8' => Square::Open(symbol as u8 - b'0'),
                'H' | 'h' => Square::Covered,
                'F' | 'f' | 'M' | 'm' | '?' => Square::Mine,
                _ if symbol.is_whitespace() => continue,
                _ => return Err(PositionError::Symbol { line, column, symbol }),
            });
        }
        if squares.len() - before != width {
            return Err(PositionError::Width { line, found: squares.len() - before, width: size.width() });
        }
    }
    Ok(Sheet { squares: Grid::from_vec(size, squares).expect("every row is as wide as the board"), mines })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_holds_several_positions_whose_flags_are_just_covered() {
        let views = read(b"Two\r\n\r\n3x1x1\r\n1F?\r\n\r\n1x2x1 \r\nh\r\n1").unwrap();
        let cells: Vec<_> = views.iter().map(|view| view.cells().values()).collect();
        assert_eq!(cells, [&[Seen::Open(1), Seen::BLANK, Seen::BLANK][..], &[Seen::BLANK, Seen::Open(1)]]);
    }

    #[test]
    fn a_fault_names_its_line() {
        let error = |text: &str| read(text.as_bytes()).unwrap_err();
        assert_eq!(error("HH"), PositionError::NoPosition);
        assert_eq!(error("2x1x1\nHH\nHH"), PositionError::Header(3));
        assert_eq!(error("2x2x1\nHH\n\n2x1x1\nHH"), PositionError::MissingRows { line: 1, found: 1, height: 2 });
        assert_eq!(error("2x2x1\nHH\nH"), PositionError::Width { line: 3, found: 1, width: 2 });
        assert_eq!(error("2x1x1\nH9"), PositionError::Symbol { line: 2, column: 2, symbol: '9' });
    }
}
