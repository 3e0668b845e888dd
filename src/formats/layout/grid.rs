//! The plain grid: a line for each row, as people type or paste it.

mod row;

use std::collections::HashSet;

use row::Symbol;

use super::{Design, LayoutError};
use crate::board::{Cell, Grid, Layout, Size};
use crate::formats::text;

/// Under more lines than this, a row of dashes or dots is just the end of some document.
const MAX_HEADING: usize = 10;
/// Enough to tell that a grid is too tall.
const MAX_ROWS: usize = Size::MAX_SIDE as usize + 1;

/// The rows of the plain grid: `*` for a mine, `S` for a start cell and `.` for any other.
pub fn rows(layout: &Layout) -> Vec<String> {
    let symbol = |cell: &Cell| match cell {
        Cell::Mine => '*',
        Cell::Start => 'S',
        Cell::Safe => '.',
    };
    layout.cells().rows().map(|row| row.iter().map(symbol).collect()).collect()
}

/// A line that is not blank.
struct Line<'a> {
    number: usize,
    text: &'a str,
    symbols: Vec<Symbol>,
}

impl Line<'_> {
    fn unknown(&self) -> usize {
        self.symbols.iter().filter(|symbol| matches!(symbol, Symbol::Unknown(_))).count()
    }

    fn written(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&character| !is_padding(character))
    }

    fn is_prose(&self) -> bool {
        2 * self.unknown() >= self.symbols.len()
    }

    /// Whether this line begins mostly with the characters that we write, or that `row` is written in.
    fn resembles(&self, row: &Self) -> bool {
        let (alphabet, width): (HashSet<char>, _) = (row.written().chain(['*', '.']).collect(), row.written().count());
        2 * self.written().take(width).filter(|character| alphabet.contains(character)).count() > width
    }

    /// Whether this line is part of a title. A first row with a slip or a remark in it must be reported, not dropped.
    fn is_title_above(&self, next: &Self) -> bool {
        let apart = next.number > self.number + 1;
        let aligned = self.symbols.len() == next.symbols.len();
        if self.unknown() == 0 {
            return apart && !aligned;
        }
        let is_row = (aligned && !self.is_prose()) || (next.unknown() == 0 && self.resembles(next));
        apart || !is_row
    }
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '"' || row::SEPARATORS.contains(&character)
}

pub(super) fn read(text: &str) -> Result<Design, LayoutError> {
    let lines: Vec<Line<'_>> = text::lines(text)
        .map(|(number, text)| Line { number, text, symbols: row::parse(text) })
        .filter(|line| !line.symbols.is_empty())
        .take(MAX_HEADING + MAX_ROWS)
        .collect();
    let (heading, grid) = lines.split_at(lines.windows(2).take_while(|pair| pair[0].is_title_above(&pair[1])).count());
    if heading.len() > MAX_HEADING || grid.iter().all(Line::is_prose) {
        return Err(LayoutError::Unrecognised);
    }
    if let Some(index) = grid.windows(2).position(|pair| pair[1].number > pair[0].number + 1) {
        return Err(LayoutError::GapAfter(index + 1));
    }
    // Excel may name its separator in a first line.
    let title = heading.iter().map(|line| line.text.trim_matches(is_padding)).find(|&title| title != "sep=");
    Ok(Design { title: title.unwrap_or_default().to_owned(), ..from_rows(grid.iter().map(|line| line.text))?.into() })
}

/// The layout that these rows show, with nothing around them.
pub(super) fn from_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Layout, LayoutError> {
    let rows: Vec<_> = rows.map(row::parse).take(MAX_ROWS).collect();
    let width = rows.first().map_or(0, Vec::len);
    let size = Size::new(width, rows.len())?;
    for (row, symbols) in (1..).zip(&rows) {
        for (column, &symbol) in (1..).zip(symbols) {
            if let Symbol::Unknown(symbol) = symbol {
                return Err(LayoutError::Symbol { row, column, symbol });
            }
        }
        if symbols.len() != width {
            return Err(LayoutError::Ragged { row, found: symbols.len(), width });
        }
    }
    let symbols = Grid::from_vec(size, rows.concat()).expect("every row is as wide as the first");
    let binary = symbols.values().iter().all(|symbol| matches!(symbol, Symbol::Digit(0 | 1)));
    let layout = Layout::new(symbols.map(|&symbol| match symbol {
        Symbol::Cell(cell) => cell,
        Symbol::Digit(1) if binary => Cell::Mine,
        Symbol::Digit(_) | Symbol::Unknown(_) => Cell::Safe,
    }))?;
    if !binary {
        check_numbers(&layout, &symbols.map(|&symbol| if let Symbol::Digit(n) = symbol { Some(n) } else { None }))?;
    }
    Ok(layout)
}

/// Checks each number that a file shows against the mines around it.
pub(super) fn check_numbers(layout: &Layout, numbers: &Grid<Option<u8>>) -> Result<(), LayoutError> {
    numbers.iter().try_for_each(|(pos, &number)| match number {
        Some(shown) if shown != layout.number(pos) => {
            Err(LayoutError::Number { pos, shown, mines: layout.number(pos) })
        }
        _ => Ok(()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{BoardError, Pos};
    use crate::testing::layout;

    #[test]
    fn a_grid_is_read_however_it_was_typed() {
        for text in [
            "*..\n...",
            "\n\n  X o o  \r\n  - _ · \r\n\r\n",
            "#..\r…\r",
            "100\n000",
            "m10\n110",
            "x;;\n;;",
            "\"x\",\"\",\"\"\n,,\n",
            "x\t\t\n\t\t",
            "\t*..\t\n\t...",
            "```\n💣1️⃣0️⃣\n1️⃣1️⃣0️⃣\n```",
            "||:BOOM:||||:one:||||:zero:||\n||:one:|| ||:one:|| ||:zero:||",
        ] {
            assert_eq!(read(text), Ok(layout("*.. ...").into()), "{text:?}");
        }
    }

    #[test]
    fn a_title_may_be_spelled_with_the_symbols_of_cells() {
        for (text, title) in [("Room 101\n*..", "Room 101"), ("moss\n\n*..", "moss"), ("sep=;\nHi;;\nx;;", "Hi")] {
            assert_eq!(read(text), Ok(Design { title: title.into(), ..layout("*..").into() }));
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_row() {
        assert_eq!(read("*.q\n..."), Err(LayoutError::Symbol { row: 1, column: 3, symbol: 'q' }));
        assert_eq!(read("*.q.\n..."), Err(LayoutError::Symbol { row: 1, column: 3, symbol: 'q' }));
        assert_eq!(read("*.. <- here\n..."), Err(LayoutError::Symbol { row: 1, column: 4, symbol: '<' }));
        assert_eq!(read("*.\n...\n..."), Err(LayoutError::Ragged { row: 2, found: 3, width: 2 }));
        assert_eq!(read("*..\n\n..*"), Err(LayoutError::GapAfter(1)));
        assert_eq!(read("*2."), Err(LayoutError::Number { pos: Pos::new(1, 0), shown: 2, mines: 1 }));
        assert_eq!(read("Dear friend,\nhello."), Err(LayoutError::Unrecognised));
        assert_eq!(read(&("Chapter\n".repeat(11) + "---")), Err(LayoutError::Unrecognised));
        assert_eq!(read(&("Title\n".repeat(10) + &".\n".repeat(256))), Err(BoardError::SizeRange.into()));
        assert_eq!(read(&".".repeat(256)), Err(BoardError::SizeRange.into()));
    }
}
