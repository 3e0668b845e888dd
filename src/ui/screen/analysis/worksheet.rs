//! A position, and the player's corrections to it.

use crate::board::{Grid, Pos, Size};
use crate::data::Transcript;
use crate::formats::position::Square;
use crate::screenshot::{Group, Reading};

/// What a correction is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Cell(Pos),
    /// All the cells that look alike in the picture, by the place of their group in the reading.
    Group(usize),
}

/// Corrections are kept apart from what they correct, so that undo only drops the last, and a board that is made
/// smaller for a moment, as while typing its size, loses nothing.
#[derive(Debug)]
pub struct Worksheet {
    original: Transcript,
    corrections: Vec<(Target, Square)>,
    pub size: Size,
}

impl From<Transcript> for Worksheet {
    fn from(original: Transcript) -> Self {
        Self { size: original.squares.size(), original, corrections: Vec::new() }
    }
}

impl Worksheet {
    pub fn reading(&self) -> Option<&Reading> {
        self.original.reading.as_deref()
    }

    pub fn correct(&mut self, target: Target, square: Square) {
        self.corrections.push((target, square));
    }

    pub fn is_corrected(&self) -> bool {
        !self.corrections.is_empty()
    }

    /// Takes back the last correction, and tells what it was for if that is still on the board.
    pub fn undo(&mut self) -> Option<Target> {
        let (target, _) = self.corrections.pop()?;
        (!matches!(target, Target::Cell(pos) if !self.size.contains(pos))).then_some(target)
    }

    /// The picture's groups as they are now named. One that the player has named is no longer in doubt.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups = self.reading().map(|reading| reading.groups.clone()).unwrap_or_default();
        for &(target, square) in &self.corrections {
            if let Target::Group(index) = target {
                (groups[index].square, groups[index].doubtful) = (square, false);
            }
        }
        groups
    }

    pub fn cells_of(&self, group: usize) -> impl Iterator<Item = Pos> {
        let cells = self.reading().into_iter().flat_map(move |reading| reading.cells.find_all(move |&of| of == group));
        cells.filter(|&pos| self.size.contains(pos))
    }

    /// A cell that was typed over keeps its square when its group is renamed.
    pub fn squares(&self) -> Grid<Square> {
        let groups = self.groups();
        let mut squares = Grid::from_fn(self.size, |pos| match self.reading() {
            _ if !self.original.squares.size().contains(pos) => Square::Covered,
            Some(reading) => groups[reading.cells[pos]].square,
            None => self.original.squares[pos],
        });
        for &(target, square) in &self.corrections {
            if let Target::Cell(pos) = target
                && self.size.contains(pos)
            {
                squares[pos] = square;
            }
        }
        squares
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A row of three cells that were doubtfully read as 1.
    fn sheet() -> Worksheet {
        let group = Group { square: Square::Open(1), doubtful: true, sample: Pos::default() };
        let cells = Grid::filled(Size::of(3, 1), 0);
        Transcript::from(Reading { picture: image::RgbImage::new(3, 1), groups: vec![group], cells }).into()
    }

    #[test]
    fn a_group_is_corrected_whole_except_for_the_cells_that_were_typed_over() {
        let mut sheet = sheet();
        sheet.correct(Target::Cell(Pos::new(1, 0)), Square::Flag);
        sheet.correct(Target::Group(0), Square::Open(7));
        assert_eq!(sheet.squares().values(), [Square::Open(7), Square::Flag, Square::Open(7)]);
        assert!(!sheet.groups()[0].doubtful);
        assert_eq!(sheet.undo(), Some(Target::Group(0)));
        assert!(sheet.groups()[0].doubtful);
    }

    #[test]
    fn shrinking_and_growing_again_loses_nothing() {
        let mut sheet = sheet();
        sheet.correct(Target::Cell(Pos::new(2, 0)), Square::Flag);
        sheet.size = Size::of(1, 1);
        assert_eq!(sheet.squares().values(), [Square::Open(1)]);
        sheet.size = Size::of(4, 1);
        assert_eq!(sheet.squares().values(), [Square::Open(1), Square::Open(1), Square::Flag, Square::Covered]);
    }
}
