//! The plain grid: a line for each row, as people type or paste it.

use super::{Design, LayoutError};
use crate::board::{Cell, Grid, Layout};
use crate::formats::table::{self, Alphabet, BLANK, Meaning, Table, TableError};
use crate::formats::{count, position};

/// The rows of the plain grid: `*` for a mine, `S` for a start cell and `.` for any other.
pub fn rows(layout: &Layout) -> Vec<String> {
    let symbol = |cell: &Cell| match cell {
        Cell::Mine => '*',
        Cell::Start => 'S',
        Cell::Safe => '.',
    };
    layout.cells().rows().map(|row| row.iter().map(symbol).collect()).collect()
}

pub(super) fn read(text: &str) -> Result<Design, LayoutError> {
    let design = read_table(text);
    // `#` and `x` are mines here and covered cells there, so a text with only such signs is a layout if it can be.
    // A first row of other signs, such as `HHH`, passes for a title here, but has no mix of cases as "Huh" does.
    let is_position = |signs: Grid<char>| match &design {
        Ok(Design { title, .. }) => {
            let is_word = title.contains(char::is_uppercase) && title.contains(char::is_lowercase);
            let titled = is_word
                && title.chars().all(|letter| Alphabet::Position.meaning(letter.to_ascii_lowercase()).is_some());
            !titled && signs.values().iter().any(|&sign| Alphabet::Layout.meaning(sign).is_none())
        }
        Err(_) => true,
    };
    if position::plausible_signs(text).is_some_and(is_position) {
        return Err(LayoutError::OnlyPosition);
    }
    design.map_err(|error| if error == TableError::NoTable.into() { LayoutError::Unrecognised } else { error })
}

fn read_table(text: &str) -> Result<Design, LayoutError> {
    let Table { title, mines, signs } = table::find(text, Alphabet::Layout)?;
    let layout = convert(&signs)?;
    if let Some(stated) = mines {
        count::check(stated, &layout)?;
    }
    Ok(Design { title, ..layout.into() })
}

/// The layout that these rows show, with nothing around them.
pub(super) fn from_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Layout, LayoutError> {
    convert(&table::of_rows(rows, Alphabet::Layout)?)
}

fn convert(signs: &Grid<char>) -> Result<Layout, LayoutError> {
    let binary = signs.values().iter().all(|sign| matches!(*sign, '0' | '1' | BLANK));
    let layout = Layout::new(signs.map(|&sign| match Alphabet::Layout.meaning(sign) {
        Some(Meaning::Mine) => Cell::Mine,
        Some(Meaning::Number) if binary => Cell::Mine,
        Some(Meaning::Start) => Cell::Start,
        _ => Cell::Safe,
    }))?;
    // Without a mine beside them, some of the squares must be the mines, and nothing says which.
    if layout.spec().mines() == 0 && signs.values().iter().copied().any(table::is_square) {
        return Err(LayoutError::OnlySquares);
    }
    if !binary {
        check_numbers(&layout, &signs.map(|sign| sign.to_digit(10).map(|number| number as u8)))?;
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
mod tests;
