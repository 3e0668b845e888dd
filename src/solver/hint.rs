use std::fmt;

use super::trace::Trace;
use super::{Cancel, Percent, Probabilities, Proof, SolveError};
use crate::board::Pos;
use crate::game::{Seen, View};
use crate::tr;

/// The most useful thing to tell a player who is stuck. It displays as a sentence or two.
#[derive(Debug, Clone, PartialEq)]
pub enum Hint {
    /// The simplest deduction that the player has not made.
    Deduction(Proof),
    /// A flag on a cell that the numbers prove safe.
    WrongFlag { flag: Pos, proof: Proof },
    /// Nothing is safe, and this cell has the lowest risk.
    Guess { pos: Pos, risk: f64 },
}

impl Hint {
    /// There is no hint once every covered cell is a mine.
    pub fn of(view: &View, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        let chances = Probabilities::of(view, cancel)?;
        if let Some(flag) = chances.safe_cells().find(|&pos| view[pos] == Seen::FLAG) {
            return Ok(Proof::of_cell(view, flag, cancel)?.map(|proof| Self::WrongFlag { flag, proof }));
        }
        if chances.safe_cells().next().is_some() || !chances.is_exact() {
            return Ok(Trace::new(view, cancel).first_news()?.map(Self::Deduction));
        }
        Ok(chances.safest().filter(|&(_, risk)| risk < 1.0).map(|(pos, risk)| Self::Guess { pos, risk }))
    }

    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Deduction(proof) | Self::WrongFlag { proof, .. } => Some(proof),
            Self::Guess { .. } => None,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Deduction(proof) => proof.to_string(),
            Self::WrongFlag { flag, proof } => {
                tr!("hint-wrong-flag", row = flag.row(), column = flag.column(), proof = proof.to_string())
            }
            Self::Guess { pos, risk } => {
                tr!("hint-guess", row = pos.row(), column = pos.column(), risk = Percent(*risk).to_string())
            }
        })
    }
}
