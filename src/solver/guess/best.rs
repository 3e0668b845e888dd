use std::fmt;

use crate::board::Pos;
use crate::solver::percent::Percent;
use crate::tr;

/// A cell that could be opened next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Guess {
    pub pos: Pos,
    /// The chance that it is a mine.
    pub risk: f64,
    /// The chance of winning by opening it and playing perfectly from there, where that is known exactly.
    pub win_chance: Option<f64>,
}

/// Why the engine chose a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Merit {
    /// It is provably safe, and so no guess at all.
    Safe,
    /// It is in a 50/50 that nothing can settle.
    FiftyFifty,
    /// It is a mine only if it is in a 50/50 that nothing can settle.
    SafeOrFiftyFifty,
    /// No other cell wins more often under perfect play.
    Exact,
    /// It is the perfect play in a region about which the rest of the board can tell nothing.
    Sealed,
    /// It has the best chance of surviving the next few clicks.
    LeadsOn,
    /// It has the lowest risk, and no better choice could be worked out.
    Safest,
}

/// The engine's choice. It displays as a sentence or two that give the reason.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BestGuess {
    pub guess: Guess,
    pub merit: Merit,
}

impl fmt::Display for BestGuess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Guess { pos, risk, win_chance } = self.guess;
        let (cell, risk) = (tr!("guess-cell", row = pos.row(), column = pos.column()), Percent(risk).to_string());
        let reason = match self.merit {
            Merit::Safe => tr!("guess-safe", cell = cell),
            Merit::FiftyFifty => tr!("guess-fifty-fifty", cell = cell),
            Merit::SafeOrFiftyFifty => tr!("guess-safe-or-fifty-fifty", cell = cell, risk = risk),
            Merit::Exact => tr!("guess-exact", cell = cell, risk = risk),
            Merit::Sealed => tr!("guess-sealed", cell = cell, risk = risk),
            Merit::LeadsOn => tr!("guess-leads-on", cell = cell, risk = risk),
            Merit::Safest => tr!("guess-safest", cell = cell, risk = risk),
        };
        f.write_str(&match win_chance {
            Some(chance) => tr!("guess-win-chance", reason = reason, chance = Percent(chance).to_string()),
            None => reason,
        })
    }
}
