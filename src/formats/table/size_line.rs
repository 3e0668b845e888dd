use super::TableError;
use super::heading::own_signs;
use super::line::{Line, is_padding};
use crate::board::Size;

/// A line such as `4 5` or `5x4x3` above the rows: the two sides in either order, and perhaps the mines.
pub(super) struct SizeLine {
    sides: [usize; 2],
    mines: Option<usize>,
}

impl SizeLine {
    /// The first line, if it is a size and not a row of numbers.
    pub fn above(lines: &[Line<'_>]) -> Option<Self> {
        let [line, rows @ ..] = lines else { return None };
        let words = line.bare().split(|character| is_padding(character) || matches!(character, 'x' | 'X' | '×'));
        let numbers = words.filter(|word| !word.is_empty()).take(4).map(|word| word.parse().ok());
        let size = match numbers.collect::<Option<Vec<usize>>>()?[..] {
            [first, second] => Self { sides: [first, second], mines: None },
            [first, second, mines] => Self { sides: [first, second], mines: Some(mines) },
            _ => return None,
        };
        let (row, own) = (rows.first()?, own_signs(rows));
        let fits = size.fits(row.fields.len(), rows.len());
        let is_size = if line.fields.len() == row.fields.len() {
            // It is a row if it is written as the rows are.
            fits && if line.is_spaced() { !row.is_spaced() } else { !own.contains(&'x') }
        } else {
            // Above rows that have no numbers, it can only be a size, though perhaps a wrong one.
            fits || !own.iter().any(char::is_ascii_digit)
        };
        is_size.then_some(size)
    }

    fn fits(&self, width: usize, height: usize) -> bool {
        self.sides == [width, height] || self.sides == [height, width]
    }

    /// Gives the mines that it states.
    pub fn check(self, found: Size) -> Result<Option<usize>, TableError> {
        if self.fits(found.width().into(), found.height().into()) {
            Ok(self.mines)
        } else {
            Err(TableError::Size { stated: format!("{}×{}", self.sides[0], self.sides[1]), found })
        }
    }
}
