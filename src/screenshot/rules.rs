//! What the rules of the game say against a reading.

use crate::board::{Grid, Pos, Size};
use crate::formats::position::Square;

/// The misfit of a number that cannot be right, whatever lies under the covered cells.
const IMPOSSIBLE: f32 = 1.0;
/// The misfit of one that may yet be right, as players do plant wrong flags, and a mine may be hard to see.
const UNLIKELY: f32 = 0.5;

/// What a cell was read as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct CellName {
    pub square: Square,
    pub doubtful: bool,
}

impl CellName {
    pub fn sure(square: Square) -> Self {
        Self { square, doubtful: false }
    }
}

/// A reading on which names are tried out.
pub(super) struct Trial {
    pub names: Grid<CellName>,
    /// The game is lost and all its mines show, so every number must be met exactly.
    pub over: bool,
}

impl Trial {
    /// With every cell covered.
    pub fn new(size: Size) -> Self {
        Self { names: Grid::filled(size, CellName::sure(Square::Covered)), over: false }
    }

    pub fn name(&mut self, cells: &[Pos], name: CellName) {
        cells.iter().for_each(|&pos| self.names[pos] = name);
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        matches!(self.names[pos].square, Square::Open(_))
    }

    /// The cells that show 1 to 8.
    pub fn numbers(&self) -> impl Iterator<Item = (Pos, u8)> {
        self.names.iter().filter_map(|(pos, name)| match name.square {
            Square::Open(number @ 1..) => Some((pos, number)),
            _ => None,
        })
    }

    /// Takes the game to be over if several mines show, and few numbers lack any.
    pub fn notice_the_end(&mut self) {
        const MAX_UNMET: f32 = 0.25;
        let mines = self.names.find_all(|name| name.square == Square::Mine).count();
        self.over = mines > 1 && self.lacks_at_most(MAX_UNMET);
    }

    /// How many numbers have too few flags and mines around them.
    pub fn unmet(&self) -> usize {
        let marks = self.names.count_around(|name| matches!(name.square, Square::Flag | Square::Mine));
        self.numbers().filter(|&(pos, number)| number > marks[pos]).count()
    }

    /// Whether no more than this share of the numbers are unmet, and one that may be misread.
    pub fn lacks_at_most(&self, share: f32) -> bool {
        self.unmet() as f32 <= share * self.numbers().count() as f32 + 1.0
    }

    /// The answer to a question, if these cells were all this square.
    pub fn supposing<T>(&mut self, cells: &[Pos], square: Square, question: impl FnOnce(&Self) -> T) -> T {
        let before: Vec<_> = cells.iter().map(|&pos| self.names[pos]).collect();
        self.name(cells, CellName::sure(square));
        let answer = question(self);
        cells.iter().zip(before).for_each(|(&pos, name)| self.names[pos] = name);
        answer
    }

    /// The sum of the misfits in and around these cells, if they were all this square.
    pub fn misfits_as(&mut self, cells: &[Pos], square: Square) -> f32 {
        self.supposing(cells, square, |trial| trial.surroundings(cells).into_iter().map(|pos| trial.misfit(pos)).sum())
    }

    /// The cells with all that touch them, each once.
    pub fn surroundings(&self, cells: &[Pos]) -> Vec<Pos> {
        let mut near: Vec<_> = cells.iter().flat_map(|&pos| self.names.size().neighbours(pos).chain([pos])).collect();
        near.sort_unstable();
        near.dedup();
        near
    }

    pub fn is_impossible(&self, pos: Pos) -> bool {
        self.misfit(pos) >= IMPOSSIBLE
    }

    /// A zero beside a covered cell or a flag. Nearly every program would have opened that.
    pub fn is_stray_zero(&self, pos: Pos) -> bool {
        self.names[pos].square == Square::Open(0) && self.misfit(pos) > 0.0
    }

    /// How badly the number at `pos` fits its neighbours. Other squares always fit.
    pub fn misfit(&self, pos: Pos) -> f32 {
        let Square::Open(number) = self.names[pos].square else { return 0.0 };
        let (mut covered, mut flags, mut mines) = (0, 0, 0);
        for next in self.names.size().neighbours(pos) {
            match self.names[next].square {
                Square::Open(_) => {}
                Square::Covered => covered += 1,
                Square::Flag => flags += 1,
                Square::Mine => mines += 1,
            }
        }
        let marks = flags + mines;
        let unopened = number == 0 && covered > 0;
        let unmet = if unopened || number < marks || self.over && number > marks { UNLIKELY } else { 0.0 };
        unmet + if number < mines || number > covered + marks { IMPOSSIBLE } else { 0.0 }
    }
}
