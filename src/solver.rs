//! Deduction, exact probabilities, hints, no-guess boards and the review of games.
//!
//! Deduction sees only what a player sees, and ignores flags. Work is limited in steps rather than in time, so
//! every answer repeats on every machine. `docs/solver.md` describes the method.

mod deal;
mod engine;
mod error;
mod fix;
mod hint;
mod percent;
mod probabilities;
mod proof;
mod review;
#[cfg(test)]
mod testing;
mod verdict;

pub use deal::{DealError, deal_no_guess, no_guess_deal};
pub use engine::{Chance, Reasoning};
pub use error::{Cancelled, Contradiction, SolveError};
pub use fix::{best_start, suggest_fix};
pub use hint::Hint;
pub use percent::Percent;
pub use probabilities::Probabilities;
pub use proof::Proof;
pub use review::{Conclusion, Gamble, Grade, Review, ReviewedMove};
pub use verdict::Verdict;
