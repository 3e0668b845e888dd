//! What a cell that is not blank may show.

use crate::formats::position::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Digit(u8),
    Flag,
    Mine,
    /// A question mark, a cross, or anything else that says nothing of what lies under it.
    Other,
}

impl Sign {
    pub fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub fn square(self) -> Square {
        match self {
            Self::Digit(number) => Square::Open(number),
            Self::Flag => Square::Flag,
            Self::Mine => Square::Mine,
            Self::Other => Square::Covered,
        }
    }
}
