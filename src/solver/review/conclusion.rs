use super::wording::percent;
use super::{Blame, Grade, Review, ReviewedMove};
use crate::game::Status;
use crate::locale::tenths;
use crate::tr;

/// Whether a game came down to skill or to luck. The words follow the language at the time they are asked for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Conclusion {
    status: Status,
    fatal: Option<(usize, ReviewedMove)>,
    blame: Option<Blame>,
    probes: usize,
    /// Those that were no probes.
    guesses: usize,
    avoidable: usize,
    inaccurate: usize,
    ungraded: usize,
    pauses: usize,
    paused_ms: u32,
    survival: f64,
}

impl Conclusion {
    pub(super) fn of(review: &Review) -> Self {
        let guesses = review.graded().filter(|(_, reviewed)| reviewed.grade.is_guess());
        let survival: f64 = guesses.filter_map(|(_, reviewed)| reviewed.risk()).map(|risk| 1.0 - risk).product();
        Self {
            status: review.status,
            fatal: review.fatal(),
            blame: review.blame,
            probes: review.count(|reviewed| reviewed.probe),
            guesses: review.count(|reviewed| reviewed.grade.is_guess() && !reviewed.probe),
            avoidable: review.count(ReviewedMove::is_mistake),
            inaccurate: review.count(ReviewedMove::is_inaccuracy),
            ungraded: review.count(|reviewed| reviewed.grade == Grade::Unknown),
            pauses: review.pauses.len(),
            paused_ms: review.pauses.iter().map(|pause| pause.ms).sum(),
            survival: survival.max(f64::MIN_POSITIVE),
        }
    }

    /// The chance of surviving all the guesses, probes included.
    pub fn survival(&self) -> f64 {
        self.survival
    }

    /// A few words, such as "Lost on an avoidable guess".
    pub fn headline(&self) -> String {
        let Some((_, fatal)) = self.fatal else {
            return match self.status {
                Status::Won if self.guesses > 0 => tr!("summary-won-guessing", guesses = self.guesses),
                Status::Won if self.ungraded > 0 => tr!("summary-won"),
                Status::Won if self.probes > 0 => tr!("summary-won-probing"),
                Status::Won => tr!("summary-won-logic"),
                _ => tr!("summary-unfinished"),
            };
        };
        match fatal.grade {
            _ if fatal.probe => tr!("summary-lost-probe"),
            _ if fatal.is_coin_toss() => tr!("summary-lost-toss"),
            _ if self.blame.is_some() => tr!("summary-lost-flag"),
            _ if fatal.is_inaccuracy() => tr!("summary-lost-inaccurate"),
            Grade::First => tr!("summary-lost-first"),
            Grade::ForcedGuess => tr!("summary-lost-forced"),
            Grade::EarlyGuess => tr!("summary-lost-early"),
            Grade::AvoidableGuess => tr!("summary-lost-avoidable"),
            Grade::Blunder => tr!("summary-lost-blunder"),
            _ => tr!("summary-lost"),
        }
    }

    /// The one sentence that backs the headline.
    pub fn sentence(&self) -> String {
        if let Some((index, fatal)) = self.fatal {
            return self.describe_fatal(index + 1, fatal);
        }
        let luck = match *self {
            Self { ungraded: moves @ 1.., .. } => return tr!("summary-ungraded", moves = moves),
            Self { avoidable: count @ 1.., guesses, .. } if count == guesses => {
                tr!("luck-all-avoidable", count = count)
            }
            Self { avoidable: count @ 1.., guesses, .. } => tr!("luck-avoidable", count = count, guesses = guesses),
            Self { inaccurate: count @ 1.., .. } => tr!("luck-inaccurate", count = count),
            Self { guesses: count @ 1.., .. } => tr!("luck-sound", count = count),
            Self { probes: count @ 1.., .. } => tr!("luck-probes", count = count),
            _ => tr!("luck-none"),
        };
        tr!("summary-game", luck = luck, pauses = self.pauses, time = tenths(self.paused_ms.into()))
    }

    fn describe_fatal(&self, number: usize, fatal: ReviewedMove) -> String {
        let Some(gamble) = fatal.gamble else { return tr!("summary-fatal-unknown", number = number) };
        let (risk, lowest) = (percent(gamble.risk), percent(gamble.lowest_risk));
        match (fatal.grade, self.blame, fatal.weighing) {
            _ if fatal.probe => tr!("summary-fatal-probe", number = number, risk = risk),
            _ if fatal.is_coin_toss() => tr!("summary-fatal-toss", number = number),
            (_, Some(Blame { index, flag }), _) => {
                tr!("summary-fatal-flag", number = number, placed = index + 1, row = flag.row(), column = flag.column())
            }
            (.., Some(weighing)) if fatal.is_inaccuracy() => match weighing.win_chances() {
                Some((best, played)) => {
                    tr!("summary-fatal-chance", number = number, best = percent(best), played = percent(played))
                }
                None => {
                    tr!("summary-fatal-riskier", number = number, risk = risk, best = percent(weighing.best.guess.risk))
                }
            },
            (Grade::First, ..) => tr!("summary-fatal-first"),
            (Grade::Blunder, ..) => tr!("summary-fatal-blunder", number = number),
            (Grade::ForcedGuess, ..) if risk == lowest => tr!("summary-fatal-best", number = number, risk = risk),
            (.., Some(_)) => tr!("summary-fatal-sound", number = number, risk = risk),
            (Grade::ForcedGuess, ..) => tr!("summary-fatal-forced", number = number, risk = risk, lowest = lowest),
            (Grade::EarlyGuess, ..) => tr!("summary-fatal-early", number = number, risk = risk),
            _ => tr!("summary-fatal-avoidable", number = number, risk = risk, safe = gamble.safe_cells),
        }
    }
}
