use serde::{Deserialize, Serialize};

/// A cell's place, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Pos {
    // `y` comes first so that positions sort in reading order.
    pub y: u8,
    pub x: u8,
}

impl Pos {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { y, x }
    }

    /// The row as people count it, from 1.
    pub fn row(self) -> u16 {
        u16::from(self.y) + 1
    }

    /// The column as people count it, from 1.
    pub fn column(self) -> u16 {
        u16::from(self.x) + 1
    }

    /// Whether `other` is this cell or one of the eight around it.
    pub fn touches(self, other: Self) -> bool {
        self.x.abs_diff(other.x) <= 1 && self.y.abs_diff(other.y) <= 1
    }
}
