//! Deduction, exact probabilities, hints, guesses, no-guess boards, the fewest clicks and the review of games.
//!
//! Deduction sees only what a player sees, and ignores flags. Work is limited in steps rather than in time, so
//! every answer repeats on every machine. `docs/solver.md` describes the method.

mod adjust;
mod autoplay;
mod clicks;
mod deal;
mod difficulty;
mod engine;
mod error;
mod fix;
mod guess;
mod hint;
mod outlook;
mod path;
mod percent;
mod probabilities;
mod proof;
mod review;
mod scatter;
mod starts;
#[cfg(test)]
mod testing;
mod verdict;

pub use adjust::Adjustment;
pub use autoplay::{WinRate, autoplay, first_click};
pub use clicks::FewestClicks;
pub use deal::{DealError, deal_graded, deal_no_guess, no_guess_deal};
pub use difficulty::{Difficulty, Rating};
pub use engine::{Chance, Reasoning};
pub use error::{Cancelled, Contradiction, SolveError};
pub use fix::suggest_fix;
pub use guess::{BestGuess, Effort, Guess, Guesser, Merit};
pub use hint::Hint;
pub use outlook::Outlook;
pub use path::{PathStep, SolvePath};
pub use percent::Percent;
pub use probabilities::Probabilities;
pub use proof::{Pattern, Proof};
pub use review::{
    Blame, Conclusion, Deduction, Finding, Gamble, Grade, Moment, Pause, Review, ReviewedMove, Settling, Stumble,
    Technique, Waste, Weighing,
};
pub use scatter::scatter;
pub use starts::{best_start, drop_needless_starts};
pub use verdict::Verdict;
