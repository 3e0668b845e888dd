//! When an empty field or a space is a cell, and when it is only a margin.

use super::line::{self, Field, Line};
use super::{Alphabet, BLANK, Meaning, TOO_MANY, TableError};
use crate::board::{Grid, Pos, Size};
use crate::formats::text;

pub(super) fn is_empty(row: &[Field]) -> bool {
    row.iter().all(|field| *field == Field::BLANK)
}

/// Drops the empty fields around a board that has a sign of its own for empty cells, and no empty field inside.
pub(super) fn without_margins(rows: Vec<Vec<Field>>, alphabet: Alphabet) -> Vec<Vec<Field>> {
    let written = |field: &Field| *field != Field::BLANK;
    let inner = || {
        let filled = |row: &Vec<Field>| !is_empty(row);
        let rows = &rows[rows.iter().position(filled)?..=rows.iter().rposition(filled)?];
        let left = rows.iter().filter_map(|row| row.iter().position(written)).min()?;
        let trimmed = rows.iter().map(|row| Some(row[left.min(row.len())..=row.iter().rposition(written)?].to_vec()));
        let trimmed: Vec<_> = trimmed.collect::<Option<_>>()?;
        let full = trimmed.iter().all(|row| row.len() == trimmed[0].len() && row.iter().all(written));
        let mut signs = trimmed.iter().flatten().filter_map(Field::sign);
        (full && signs.any(|sign| alphabet.meaning(sign) == Some(Meaning::Empty))).then_some(trimmed)
    };
    inner().unwrap_or(rows)
}

/// The rows of a board that shows its numbers and leaves a space for each zero, if this is one.
///
/// A zero touches only numbers and other zeros. That tells it from a space that merely stands between cells.
pub(super) fn from_spaces(
    text: &str,
    body: &[Line<'_>],
    alphabet: Alphabet,
) -> Result<Option<Vec<Vec<Field>>>, TableError> {
    let (Some(first), Some(last)) = (body.first(), body.last()) else { return Ok(None) };
    let signs = || body.iter().flat_map(Line::signs);
    let numbered = signs().any(is_number) && !signs().all(is_number) && !signs().any(|sign| sign == '0');
    if !numbered || body.iter().any(|line| line.delimited || line.strange() > 0) {
        return Ok(None);
    }
    // A row of zeros is a line of spaces, so it is in the text but not in the body.
    let lines = text::lines(text).skip(first.number - 1).take((last.number - first.number + 1).min(TOO_MANY));
    let spread = |(_, line)| line::with_spaces(line, alphabet).take(4 * TOO_MANY).map(|field| field.sign()).collect();
    let lines: Option<Vec<Vec<char>>> = lines.map(spread).collect();
    let Some(Placed { signs, left, right }) = lines.as_deref().and_then(Placed::of) else { return Ok(None) };

    let size = signs.size();
    let zeros: Vec<_> = signs.find_all(|&sign| sign == BLANK).collect();
    let could_touch_zero = |pos| signs[pos] == BLANK || is_number(signs[pos]);
    if zeros.is_empty() || !zeros.iter().all(|&zero| size.neighbours(zero).all(could_touch_zero)) {
        return Ok(None);
    }
    // On a side with room for more cells, and nothing along it that a zero could not touch, spaces may be either.
    let is_row_of_spaces = |wanted| {
        let line = text::lines(text).find_map(|(number, line)| (number == wanted).then_some(line));
        line.is_some_and(|line| line.len() >= size.width().into() && line.trim().is_empty())
    };
    let clear = |along: &dyn Fn(Pos) -> bool| size.positions().filter(|&pos| along(pos)).all(could_touch_zero);
    let doubtful = left && clear(&|pos| pos.x == 0)
        || right && clear(&|pos| pos.x == size.width() - 1)
        || is_row_of_spaces(first.number - 1) && clear(&|pos| pos.y == 0)
        || is_row_of_spaces(last.number + 1) && clear(&|pos| pos.y == size.height() - 1);
    if doubtful {
        return Err(TableError::SpacesAtEdge);
    }
    Ok(Some(signs.rows().map(|row| row.iter().copied().map(Field::Sign).collect()).collect()))
}

fn is_number(sign: char) -> bool {
    sign.is_ascii_digit()
}

/// Signs in the columns where they were typed.
struct Placed {
    signs: Grid<char>,
    /// Every line has room for another column on this side.
    left: bool,
    right: bool,
}

impl Placed {
    fn of(lines: &[Vec<char>]) -> Option<Self> {
        let columns = || lines.iter().flat_map(|line| (0..line.len()).filter(|&column| line[column] != BLANK));
        let (first, last) = (columns().min()?, columns().max()?);
        // Cells that stand between spaces take two columns each, or three.
        let pitch = (1..=3).rev().find(|&pitch| columns().all(|column| (column - first) % pitch == 0))?;
        let size = Size::new((last - first) / pitch + 1, lines.len()).ok()?;
        let sign = |x: u8, y: u8| lines[usize::from(y)].get(first + pitch * usize::from(x)).copied();
        let signs = Grid::from_fn(size, |pos| sign(pos.x, pos.y).unwrap_or(BLANK));
        // An empty line is a gap between two boards, where a row of zeros has its spaces.
        let unbroken = lines.iter().all(|line| !line.is_empty());
        unbroken.then(|| Self {
            signs,
            left: first >= pitch,
            right: lines.iter().all(|line| line.len() > last + pitch),
        })
    }
}
