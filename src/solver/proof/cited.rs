use std::fmt;

use crate::board::Pos;
use crate::tr;

/// A number as a sentence names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Cited {
    pub pos: Pos,
    pub value: u8,
    /// How many mines it lacks beyond those found.
    pub need: u8,
}

impl fmt::Display for Cited {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("proof-number", value = self.value, row = self.pos.row(), column = self.pos.column()))
    }
}
