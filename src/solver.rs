//! Deduction, exact probabilities, hints, no-guess boards and the review of games.
//!
//! Deduction sees only what a player sees, and ignores flags. Work is limited in steps rather than in time, so
//! every answer repeats on every machine. `docs/solver.md` describes the method.

mod budget;
mod census;
mod component;
mod conclusion;
mod deal;
mod diagram;
mod error;
mod few;
mod fix;
mod hint;
mod knowledge;
mod lattice;
mod logic;
mod order;
mod overlay;
mod playthrough;
mod probabilities;
mod proof;
mod repair;
mod review;
mod reviewer;
#[cfg(test)]
mod testing;
mod trace;
mod verdict;
mod ways;

pub use conclusion::Conclusion;
pub use deal::{DealError, deal_no_guess, no_guess_deal};
pub use error::{Cancelled, Contradiction, SolveError};
pub use fix::{best_start, suggest_fix};
pub use hint::Hint;
pub use logic::Reasoning;
pub use probabilities::{Chance, Percent, Probabilities};
pub use proof::Proof;
pub use review::{Gamble, Grade, Review, ReviewedMove};
pub use verdict::Verdict;
