//! A board as people type or paste it, with a line for each row. Plain grids and positions are both found this way.
//!
//! Most doubts are settled by one habit: a board has one sign for each kind of cell. So where its safe cells are dots,
//! a line of dashes is no row, and a trailing comma adds no cell.

mod alphabet;
mod blanks;
mod error;
mod heading;
mod line;
mod size_line;

pub use alphabet::Alphabet;
pub(super) use alphabet::{Meaning, is_square};
pub use error::TableError;
use line::{Field, Line};
use size_line::SizeLine;

use super::text;
use crate::board::{Grid, Size};

/// Under more lines than this, a row of dashes or dots is just the end of some document.
const MAX_HEADING: usize = 10;
/// Enough to tell that a board is too tall or too wide.
const TOO_MANY: usize = Size::MAX_SIDE as usize + 1;

/// What stands for an empty field of a spreadsheet, or for a space that takes the place of a cell.
pub(super) const BLANK: char = ' ';

/// A board and what stands above it.
pub(super) struct Table {
    pub title: String,
    /// The third number of a size line.
    pub mines: Option<usize>,
    /// Each is a sign of the alphabet, in lower case.
    pub signs: Grid<char>,
}

/// Finds the board in a text, under any title, underline and size line.
pub(super) fn find(text: &str, alphabet: Alphabet) -> Result<Table, TableError> {
    let lines = text::lines(text).filter_map(|(number, line)| Line::parse(number, line, alphabet));
    // A drawn table has a rule under every row.
    let lines: Vec<_> = lines.take(MAX_HEADING + 2 * TOO_MANY + 1).collect();
    let lines = heading::without_rules(lines, alphabet);
    let (heading, rest) = heading::split(&lines, alphabet)?;
    let size_line = SizeLine::above(rest);
    let body = &rest[usize::from(size_line.is_some())..];
    let rows = match (blanks::from_spaces(text, body, alphabet)?, body.iter().skip(1).position(|line| line.apart)) {
        (Some(rows), _) => rows,
        (None, Some(row)) => return Err(TableError::GapAfter(row + 1)),
        (None, None) => blanks::without_margins(body.iter().map(|line| line.fields.clone()).collect(), alphabet),
    };
    // A spreadsheet cannot tell an empty row under its title from a row of empty cells.
    if let (Some(title), Some(first), Some(row)) = (heading.last(), body.first(), rows.first())
        && title.delimited
        && !first.apart
        && blanks::is_empty(row)
    {
        return Err(TableError::EmptyUnderTitle(first.number));
    }
    let signs = signs(&rows, alphabet)?;
    let mines = size_line.map(|line| line.check(signs.size())).transpose()?.flatten();
    Ok(Table { title: heading.first().map(Line::bare).unwrap_or_default().to_owned(), mines, signs })
}

/// The board that these rows show, with nothing around them.
pub(super) fn of_rows<'a>(rows: impl Iterator<Item = &'a str>, alphabet: Alphabet) -> Result<Grid<char>, TableError> {
    let fields = |row| Line::parse(0, row, alphabet).map(|line| line.fields).unwrap_or_default();
    signs(&blanks::without_margins(rows.map(fields).take(TOO_MANY).collect(), alphabet), alphabet)
}

fn signs(rows: &[Vec<Field>], alphabet: Alphabet) -> Result<Grid<char>, TableError> {
    let width = rows.first().map_or(0, Vec::len);
    let size = Size::new(width, rows.len())?;
    let mut signs = Vec::with_capacity(size.area());
    for (row, fields) in (1..).zip(rows) {
        for (column, field) in (1..).zip(fields) {
            match field {
                Field::Sign(sign) => signs.push(*sign),
                Field::Strange(text) => return Err(TableError::Strange { row, column, text: text.clone(), alphabet }),
            }
        }
        if fields.len() != width {
            return Err(TableError::Ragged { row, found: fields.len(), width });
        }
    }
    Ok(Grid::from_vec(size, signs).expect("every row is as wide as the first"))
}
