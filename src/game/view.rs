use std::ops::Index;

use arrayvec::ArrayVec;

use super::{Mark, Move};
use crate::board::{Grid, Pos, Size, Spec};

/// A cell as the player sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Seen {
    Covered(Mark),
    /// Open, with this many mines around it.
    Open(u8),
}

impl Seen {
    pub const BLANK: Self = Self::Covered(Mark::Blank);
    pub const FLAG: Self = Self::Covered(Mark::Flag);

    pub fn is_covered(self) -> bool {
        matches!(self, Self::Covered(_))
    }

    /// Whether a click can open the cell: it is covered, and no flag protects it.
    pub fn can_open(self) -> bool {
        self.is_covered() && self != Self::FLAG
    }
}

/// All that the player knows. It holds no mine, so whatever is given only a view cannot peek.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    cells: Grid<Seen>,
    mines: usize,
    flags: usize,
}

impl View {
    /// A position on a board that hides `mines` mines. It may contradict itself; the solver tells.
    pub fn new(cells: Grid<Seen>, mines: usize) -> Self {
        let flags = cells.values().iter().filter(|&&seen| seen == Seen::FLAG).count();
        Self { cells, mines, flags }
    }

    pub fn covered(spec: Spec) -> Self {
        Self { cells: Grid::filled(spec.size(), Seen::BLANK), mines: spec.mines(), flags: 0 }
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn cells(&self) -> &Grid<Seen> {
        &self.cells
    }

    /// The cells that show a number, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.find_all(|seen| !seen.is_covered())
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The mine counter: mines less flags, which can be negative.
    pub fn mines_left(&self) -> i32 {
        self.mines as i32 - self.flags as i32
    }

    /// The cells that a move opens directly, before any flood.
    pub fn targets(&self, action: Move) -> ArrayVec<Pos, 8> {
        match action {
            Move::Open(Some(pos)) if self[pos].can_open() => ArrayVec::from_iter([pos]),
            Move::Chord(pos) => {
                let (mut flags, mut closed) = (0, ArrayVec::new());
                for next in self.size().neighbours(pos) {
                    flags += u8::from(self[next] == Seen::FLAG);
                    if self[next].can_open() {
                        closed.push(next);
                    }
                }
                if self[pos] == Seen::Open(flags) { closed } else { ArrayVec::new() }
            }
            Move::Open(_) | Move::SetMark(..) => ArrayVec::new(),
        }
    }

    /// Marks a covered cell, and tells whether that changed it.
    pub fn set_mark(&mut self, pos: Pos, mark: Mark) -> bool {
        let (old, new) = (self[pos], Seen::Covered(mark));
        if !old.is_covered() || old == new {
            return false;
        }
        self.flags = self.flags + usize::from(new == Seen::FLAG) - usize::from(old == Seen::FLAG);
        self.cells[pos] = new;
        true
    }

    pub(super) fn uncover(&mut self, pos: Pos, number: u8) {
        debug_assert!(self[pos].can_open());
        self.cells[pos] = Seen::Open(number);
    }
}

impl Index<Pos> for View {
    type Output = Seen;

    #[inline]
    fn index(&self, pos: Pos) -> &Seen {
        &self.cells[pos]
    }
}
