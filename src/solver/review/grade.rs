use std::fmt;

use serde::{Deserialize, Serialize};

use crate::tr;

/// What a move was worth, given what the player could see.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The first open on a board with nothing showing.
    First,
    Safe,
    /// No cell was provably safe.
    ForcedGuess,
    /// Safe cells remained, but nothing that follows from them would have settled this one.
    EarlyGuess,
    /// Carrying on by logic alone would have settled this cell.
    AvoidableGuess,
    /// Provably a mine.
    Blunder,
    Mark,
    Wasted,
    /// Beyond the solver's budget.
    Unknown,
}

impl Grade {
    pub fn is_guess(self) -> bool {
        matches!(self, Self::ForcedGuess | Self::EarlyGuess | Self::AvoidableGuess)
    }

    pub fn is_mistake(self) -> bool {
        matches!(self, Self::AvoidableGuess | Self::Blunder)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::First => tr!("grade-first"),
            Self::Safe => tr!("grade-safe"),
            Self::ForcedGuess => tr!("grade-forced-guess"),
            Self::EarlyGuess => tr!("grade-early-guess"),
            Self::AvoidableGuess => tr!("grade-avoidable-guess"),
            Self::Blunder => tr!("grade-blunder"),
            Self::Mark => tr!("grade-mark"),
            Self::Wasted => tr!("grade-wasted"),
            Self::Unknown => tr!("grade-unknown"),
        })
    }
}
