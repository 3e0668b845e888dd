use super::Review;
use super::grade::{Grade, ReviewedMove};
use crate::game::Status;
use crate::solver::percent::Percent;
use crate::tr;

/// Whether a game came down to skill or to luck. The words follow the language at the time they are asked for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Conclusion {
    status: Status,
    fatal: Option<(usize, ReviewedMove)>,
    guesses: usize,
    avoidable: usize,
    ungraded: usize,
    /// The chance of surviving all the guesses.
    survival: f64,
}

impl Conclusion {
    pub(super) fn of(review: &Review, status: Status) -> Self {
        let guesses = || review.graded().filter(|(_, reviewed)| reviewed.grade.is_guess());
        let survival: f64 = guesses().filter_map(|(_, reviewed)| reviewed.risk()).map(|risk| 1.0 - risk).product();
        Self {
            status,
            fatal: review.fatal().map(|(index, &reviewed)| (index, reviewed)),
            guesses: guesses().count(),
            avoidable: review.count(Grade::AvoidableGuess),
            ungraded: review.count(Grade::Unknown),
            survival: survival.max(f64::MIN_POSITIVE),
        }
    }

    /// A few words, such as "Lost on an avoidable guess".
    pub fn headline(&self) -> String {
        match (self.fatal.map(|(_, fatal)| fatal.grade), self.status) {
            (Some(Grade::First), _) => tr!("summary-lost-first"),
            (Some(Grade::ForcedGuess), _) => tr!("summary-lost-forced"),
            (Some(Grade::EarlyGuess), _) => tr!("summary-lost-early"),
            (Some(Grade::AvoidableGuess), _) => tr!("summary-lost-avoidable"),
            (Some(Grade::Blunder), _) => tr!("summary-lost-blunder"),
            (Some(_), _) => tr!("summary-lost"),
            (None, Status::Won) if self.guesses > 0 => tr!("summary-won-guessing", guesses = self.guesses),
            (None, Status::Won) if self.ungraded > 0 => tr!("summary-won"),
            (None, Status::Won) => tr!("summary-won-logic"),
            (None, _) => tr!("summary-unfinished"),
        }
    }

    /// The one sentence that backs the headline.
    pub fn sentence(&self) -> String {
        match self.fatal {
            Some((index, fatal)) => describe_fatal(index + 1, fatal),
            None if self.ungraded > 0 => tr!("summary-ungraded", moves = self.ungraded),
            None if self.guesses == 0 => tr!("summary-all-safe"),
            None => tr!(
                "summary-guesses",
                guesses = self.guesses,
                avoidable = self.avoidable,
                survival = Percent(self.survival).to_string(),
            ),
        }
    }
}

fn describe_fatal(number: usize, fatal: ReviewedMove) -> String {
    let Some(gamble) = fatal.gamble else { return tr!("summary-fatal-unknown", number = number) };
    let (risk, lowest) = (Percent(gamble.risk).to_string(), Percent(gamble.lowest_risk).to_string());
    match fatal.grade {
        Grade::First => tr!("summary-fatal-first"),
        Grade::Blunder => tr!("summary-fatal-blunder", number = number),
        Grade::ForcedGuess if risk == lowest => tr!("summary-fatal-best", number = number, risk = risk),
        Grade::ForcedGuess => tr!("summary-fatal-forced", number = number, risk = risk, lowest = lowest),
        Grade::EarlyGuess => tr!("summary-fatal-early", number = number, risk = risk),
        _ => tr!("summary-fatal-avoidable", number = number, risk = risk, safe = gamble.safe_cells),
    }
}
