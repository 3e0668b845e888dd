//! A position as people type it when they ask what to click.

use std::collections::BTreeSet;

use super::{PositionError, Square};
use crate::board::Grid;
use crate::formats::MAX_TEXT;
use crate::formats::board_file::{self, Section};
use crate::formats::table::{self, Alphabet, Meaning, TableError};

/// The squares, and the number of mines if the text states it.
type Found = (Grid<Square>, Option<usize>);

pub(super) fn read(text: &str) -> Result<Found, PositionError> {
    if text.len() > MAX_TEXT {
        return Err(PositionError::NoPosition);
    }
    match table::find(text, Alphabet::Position) {
        Ok(table) => Ok((squares(&table.signs)?, table.mines)),
        Err(TableError::NoTable) => Err(PositionError::NoPosition),
        Err(error) => Err(error.into()),
    }
}

/// The `[view]` section of a `.board` file.
pub(super) fn read_view(text: &str) -> Result<Found, PositionError> {
    let Section { header, rows } = board_file::section(text, "[view]").ok_or(PositionError::NoPosition)?;
    let squares = squares(&table::of_rows(rows.into_iter(), Alphabet::Position)?)?;
    board_file::check_size(&header, squares.size())?;
    Ok((squares, header.get("mines").and_then(|mines| mines.parse().ok())))
}

/// The signs of a text that reads as a game in progress: no mine shows, and each number has room for its mines.
pub(in crate::formats) fn plausible_signs(text: &str) -> Option<Grid<char>> {
    let signs = table::find(text, Alphabet::Position).ok()?.signs;
    let squares = squares(&signs).ok()?;
    let room = squares.count_around(|square| !matches!(square, Square::Open(_)));
    let possible = squares.iter().all(|(pos, square)| match *square {
        Square::Open(number) => number <= room[pos],
        Square::Covered | Square::Flag => true,
        Square::Mine => false,
    });
    let begun = squares.values().iter().any(|square| matches!(square, Square::Open(1..)));
    (possible && begun).then_some(signs)
}

fn squares(signs: &Grid<char>) -> Result<Grid<Square>, PositionError> {
    let used: BTreeSet<char> = signs.values().iter().copied().collect();
    let meaning = |sign| Alphabet::Position.meaning(sign);
    let covers: Vec<char> = used.iter().copied().filter(|&sign| meaning(sign) == Some(Meaning::Covered)).collect();
    // Beside another sign for a covered cell, a dash or a square may well be a zero.
    if let [first, .., last] = covers[..]
        && covers.iter().any(|&sign| matches!(sign, '-' | '_') || table::is_square(sign))
    {
        return Err(PositionError::TwoCoveredSigns(first, last));
    }
    let squares = signs.map(|&sign| match meaning(sign) {
        _ if sign == '.' && covers.is_empty() => Square::Covered,
        Some(Meaning::Covered) => Square::Covered,
        Some(Meaning::Flag) => Square::Flag,
        Some(Meaning::Mine) => Square::Mine,
        _ => Square::Open(sign.to_digit(10).unwrap_or(0) as u8),
    });
    // Without numbers, mines among dots are a layout.
    let numbered = used.iter().any(char::is_ascii_digit) || covers.len() == used.len();
    let unopened = squares.values().iter().any(|square| matches!(square, Square::Covered | Square::Flag));
    if numbered && unopened && !used.contains(&'9') { Ok(squares) } else { Err(PositionError::NoPosition) }
}
