use serde::{Deserialize, Serialize};

use super::{BoardError, Size};

/// A size and a number of mines that leaves at least one cell safe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(Size, usize)", into = "(Size, usize)")]
pub struct Spec {
    size: Size,
    mines: u16,
}

impl Spec {
    pub fn new(size: Size, mines: usize) -> Result<Self, BoardError> {
        if mines < size.area() { Ok(Self { size, mines: mines as u16 }) } else { Err(BoardError::NoSafeCell(size)) }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> usize {
        self.mines.into()
    }

    pub fn safe_cells(self) -> usize {
        self.size.area() - self.mines()
    }

    /// The share of cells that are mines, from 0 to 1.
    pub fn density(self) -> f64 {
        f64::from(self.mines) / self.size.area() as f64
    }

    /// Whether the mines leave room for an opening wherever the first click lands.
    pub fn has_room_for_opening(self) -> bool {
        self.safe_cells() >= usize::from(self.size.width().min(3) * self.size.height().min(3))
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().chain([Level::Beginner8]).find(|level| level.spec() == self)
    }
}

impl TryFrom<(Size, usize)> for Spec {
    type Error = BoardError;

    fn try_from((size, mines): (Size, usize)) -> Result<Self, BoardError> {
        Self::new(size, mines)
    }
}

impl From<Spec> for (Size, usize) {
    fn from(spec: Spec) -> Self {
        (spec.size, spec.mines())
    }
}

/// The standard boards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Beginner,
    /// The Beginner of the ranked clones, on 8×8.
    Beginner8,
    Intermediate,
    Expert,
}

impl Level {
    /// The three that every Minesweeper offers.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub const fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec { size: Size::of(9, 9), mines: 10 },
            Self::Beginner8 => Spec { size: Size::of(8, 8), mines: 10 },
            Self::Intermediate => Spec { size: Size::of(16, 16), mines: 40 },
            Self::Expert => Spec { size: Size::of(30, 16), mines: 99 },
        }
    }
}
