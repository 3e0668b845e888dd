//! JSMinesweeper's `.mine` files: a line `WxHxMINES`, then the rows.

use std::fmt::{self, Write};
use std::ops::Deref;

use super::{Position, PositionError, Square};
use crate::board::{Grid, Size};
use crate::formats::text;

/// The boards in the text, passing over a title above the first.
pub(in crate::formats) fn positions(text: &str) -> impl Iterator<Item = Result<Position, PositionError>> {
    in_lines(text::filled_lines(text))
}

/// The same in numbered lines, which are trimmed and not blank.
pub(super) fn in_lines(
    lines: impl Iterator<Item = (usize, impl Deref<Target = str>)>,
) -> impl Iterator<Item = Result<Position, PositionError>> {
    let mut lines = lines.skip_while(|(_, line)| header(line).is_none());
    std::iter::from_fn(move || Some(position(lines.next()?, &mut lines)))
}

fn header(line: &str) -> Option<[usize; 3]> {
    let mut numbers = line.splitn(3, ['x', 'X', '×']).map(|number| number.trim().parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}

fn is_symbol(byte: u8) -> bool {
    matches!(byte, b'0'..=b'8' | b'H' | b'X' | b'F' | b'M' | b'?')
}

fn position<Line: Deref<Target = str>>(
    (first, heading): (usize, Line),
    lines: &mut impl Iterator<Item = (usize, Line)>,
) -> Result<Position, PositionError> {
    let [width, height, mines] = header(&heading).ok_or(PositionError::Header(first))?;
    let size = Size::new(width, height)?;
    let mut symbols = Vec::with_capacity(size.area());
    for found in 0..size.height() {
        let missing = PositionError::MissingRows { line: first, found, height: size.height() };
        let (line, row) = lines.next().filter(|(_, row)| !row.contains('x') || header(row).is_none()).ok_or(missing)?;
        let before = symbols.len();
        // Testing a whole row at once is many times quicker, and suits every row that a program wrote.
        if row.bytes().fold(true, |all, byte| all & is_symbol(byte)) {
            symbols.extend_from_slice(row.as_bytes());
        } else {
            for (column, symbol) in (1..).zip(row.chars()).filter(|(_, symbol)| !symbol.is_whitespace()) {
                let known = u8::try_from(symbol.to_ascii_uppercase()).ok().filter(|&byte| is_symbol(byte));
                symbols.push(known.ok_or(PositionError::Symbol { line, column, symbol })?);
            }
        }
        if symbols.len() - before != width {
            return Err(PositionError::Width { line, found: symbols.len() - before, width: size.width() });
        }
    }
    // `?` is a mine in this format, but people type it for any covered cell.
    let unsure = !symbols.contains(&b'H') && symbols.iter().filter(|symbol| b"FM?".contains(symbol)).count() > mines;
    let squares = symbols.into_iter().map(|symbol| match symbol {
        // A crossed-out flag is on a cell that was never opened.
        b'H' | b'X' => Square::Covered,
        b'?' if unsure => Square::Covered,
        b'F' => Square::Flag,
        b'M' | b'?' => Square::Mine,
        digit => Square::Open(digit - b'0'),
    });
    Ok(Position { squares: Grid::from_vec(size, squares.collect()).expect("every row is as wide as the board"), mines })
}

pub(super) fn write(Position { squares, mines }: &Position, out: &mut impl Write) -> fmt::Result {
    writeln!(out, "{}x{}x{mines}", squares.size().width(), squares.size().height())?;
    let symbol = |square: &Square| match *square {
        Square::Open(number) => char::from(b'0' + number),
        Square::Covered => 'H',
        Square::Flag => 'F',
        Square::Mine => 'M',
    };
    squares.rows().try_for_each(|row| writeln!(out, "{}", row.iter().map(symbol).collect::<String>()))
}
