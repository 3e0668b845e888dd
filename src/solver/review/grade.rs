use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::Pos;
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

/// The position that faced a move which was not provably safe.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gamble {
    /// The riskiest cell that the move opened.
    pub pos: Pos,
    pub risk: f64,
    /// The lowest risk on offer.
    pub lowest_risk: f64,
    /// How many cells were provably safe.
    pub safe_cells: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ReviewedMove {
    pub grade: Grade,
    /// For a first open, a guess or a blunder.
    pub gamble: Option<Gamble>,
    /// Whether the move put a flag on a cell that was provably a mine.
    pub proven_flag: bool,
    /// The wait before the move, if that was long for this game.
    pub hesitation_ms: Option<u32>,
}

impl ReviewedMove {
    /// The chance of a mine, for a move that opened a cell.
    pub fn risk(&self) -> Option<f64> {
        if self.grade == Grade::Safe { Some(0.0) } else { self.gamble.map(|gamble| gamble.risk) }
    }
}
