//! What a review finds about one move.

use super::{Grade, Waste};
use crate::board::Pos;
use crate::solver::guess::BestGuess;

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

/// A forced guess beside the engine's choice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weighing {
    pub best: BestGuess,
    /// The chance of winning by the player's guess and perfect play after it, where that is known exactly.
    pub win_chance: Option<f64>,
    /// Whether the player's cell was in a 50/50 that nothing could settle.
    pub is_fifty_fifty: bool,
}

impl Weighing {
    /// Whether a guess of this risk was clearly worse than the engine's.
    pub(super) fn is_inaccurate(&self, risk: f64) -> bool {
        /// Five points, less what rounding may take from exactly five.
        const MARGIN: f64 = 0.05 - 1e-9;
        match self.win_chances() {
            Some((best, played)) => best - played >= MARGIN,
            // A 50/50 has to be taken some time, so taking it first gives nothing up.
            None => !self.is_fifty_fifty && risk - self.best.guess.risk >= MARGIN,
        }
    }

    /// The engine's chance of winning and the player's, if both are known.
    pub(super) fn win_chances(&self) -> Option<(f64, f64)> {
        self.best.guess.win_chance.zip(self.win_chance)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ReviewedMove {
    pub grade: Grade,
    /// For a first open, a guess or a blunder.
    pub gamble: Option<Gamble>,
    /// For a forced guess, and for a 50/50 that was taken early.
    pub weighing: Option<Weighing>,
    /// Whether it was a guess on an ordinary dealt board, ahead of the player's first safe move or flag.
    pub probe: bool,
    /// Whether the move put a flag on a cell that was provably a mine.
    pub proven_flag: bool,
    /// Whether the move put a flag on a cell that was provably safe.
    pub wrong_flag: bool,
    pub waste: Option<Waste>,
    /// The wait before the move, if that was long for this game.
    pub hesitation_ms: Option<u32>,
}

impl ReviewedMove {
    pub(super) fn graded(grade: Grade) -> Self {
        Self {
            grade,
            gamble: None,
            weighing: None,
            probe: false,
            proven_flag: false,
            wrong_flag: false,
            waste: None,
            hesitation_ms: None,
        }
    }

    /// The chance of a mine, for a move that opened a cell.
    pub fn risk(&self) -> Option<f64> {
        if self.grade == Grade::Safe { Some(0.0) } else { self.gamble.map(|gamble| gamble.risk) }
    }

    /// Fishing for an opening is technique, whatever its grade.
    pub fn is_mistake(&self) -> bool {
        self.grade.is_mistake() && !self.probe
    }

    /// Whether it was a forced guess that was clearly worse than the engine's.
    pub fn is_inaccuracy(&self) -> bool {
        self.grade == Grade::ForcedGuess
            && !self.probe
            && self.weighing.zip(self.risk()).is_some_and(|(weighing, risk)| weighing.is_inaccurate(risk))
    }

    /// Whether it was a 50/50 that nothing could settle, taken at no cost.
    pub fn is_coin_toss(&self) -> bool {
        self.weighing.is_some_and(|weighing| weighing.is_fifty_fifty) && !self.is_inaccuracy()
    }
}
