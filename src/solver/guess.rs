//! The best guess and the chance of winning, from the player's view alone.

mod best;
mod effort;
mod endgame;
mod exact;
mod guesser;
mod lookahead;
mod ranking;
mod region;
mod risks;
#[cfg(test)]
mod tests;
mod toss;

pub use best::{BestGuess, Guess, Merit};
pub use effort::Effort;
pub use guesser::Guesser;

use super::error::{SolveError, within_budget};
use super::probabilities::Probabilities;
use crate::cancel::Cancel;
use crate::game::View;

impl BestGuess {
    /// The cell to open next: a safe one if there is any. There is none once every covered cell is a mine.
    ///
    /// It skips the search, and so gives no chance of winning, where a cell is safe. That also works in a position
    /// which is too complex for a [`Guesser`].
    pub fn of(view: &View, effort: Effort, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        Self::given(view, &Probabilities::of(view, cancel)?, effort, cancel)
    }

    /// As [`Self::of`], for a caller that already has the probabilities of this view.
    pub fn given(
        view: &View,
        chances: &Probabilities,
        effort: Effort,
        cancel: &Cancel,
    ) -> Result<Option<Self>, SolveError> {
        let Some((pos, risk)) = chances.safest() else {
            return if chances.is_exact() { Ok(None) } else { Err(SolveError::TooComplex) };
        };
        let safest = |merit| Some(Self { guess: Guess { pos, risk, win_chance: None }, merit });
        if risk == 0.0 {
            return Ok(safest(Merit::Safe));
        }
        match within_budget(Guesser::new(view, effort, cancel))? {
            Some(mut guesser) => Ok(guesser.best()?),
            None => Ok(safest(Merit::Safest).filter(|_| risk < 1.0)),
        }
    }
}
