//! A moment in words, which follow the language at the time they are asked for.

use super::stumble::{Sight, distance};
use super::{Finding, Grade, Moment, Pause, ReviewedMove, Settling};
use crate::board::Pos;
use crate::locale::tenths;
use crate::solver::percent::Percent;
use crate::tr;

impl Moment {
    /// A few words, such as "Paused 1.6 s".
    pub fn title(&self) -> String {
        match &self.finding {
            Finding::Pause(pause) => tr!("move-hesitated", time = tenths(pause.ms.into())),
            Finding::Guess(guess) if guess.is_coin_toss() && self.is_fatal => tr!("moment-toss-lost"),
            Finding::Guess(guess) if guess.is_coin_toss() => tr!("moment-toss-won"),
            Finding::Guess(guess) => guess.title(),
            Finding::AvoidableGuess { risk, .. } => tr!("moment-avoidable", risk = percent(*risk)),
            Finding::Blunder(_) => Grade::Blunder.to_string(),
            Finding::WrongFlag(_) => tr!("moment-wrong-flag"),
            Finding::MisledChord(..) => tr!("moment-misled"),
            Finding::Comment(_) => tr!("comment"),
        }
    }

    /// One short line to go under the title.
    pub fn detail(&self) -> String {
        match &self.finding {
            Finding::Pause(pause) => pause.detail(),
            Finding::Guess(guess) => guess.detail(),
            Finding::AvoidableGuess { settling, .. } => match settling {
                Settling::Now(cells) => tr!("detail-settled-now", cells = cells.len()),
                Settling::Later(_) | Settling::Somehow => tr!("detail-settled-later"),
                Settling::ByCount => tr!("detail-settled-by-count"),
            },
            Finding::Blunder(_) => tr!("detail-blunder"),
            Finding::WrongFlag(_) => tr!("detail-wrong-flag"),
            Finding::MisledChord(blame, _) => tr!("detail-misled", number = blame.index + 1),
            Finding::Comment(text) => text.clone(),
        }
    }

    /// The whole of it, in sentences.
    pub fn explanation(&self) -> String {
        let cell = self.cell.map(name).unwrap_or_default();
        let lead = match &self.finding {
            Finding::Pause(pause) => match &pause.sight {
                Sight::Safe(deduction) => tr!("explain-pause", cell = name(deduction.cell)),
                Sight::NothingSafe => tr!("explain-pause-nothing"),
                Sight::TooComplex => tr!("solver-too-complex"),
            },
            Finding::Guess(guess) => guess.explanation(cell),
            Finding::AvoidableGuess { settling, .. } => {
                let (count, first) = (settling.cells().len(), settling.cells().first().copied().map(name));
                let first = first.unwrap_or_default();
                match settling {
                    Settling::Now(_) => tr!("explain-settled-now", cell = cell, count = count, first = first),
                    Settling::Later(_) => tr!("explain-settled-later", cell = cell, count = count, first = first),
                    Settling::ByCount => tr!("explain-settled-by-count", cell = cell),
                    Settling::Somehow => tr!("explain-settled-somehow", cell = cell),
                }
            }
            Finding::Blunder(_) => tr!("explain-blunder", cell = cell),
            Finding::WrongFlag(_) => tr!("explain-wrong-flag", cell = cell),
            Finding::MisledChord(blame, Some(_)) => tr!("explain-misled", flag = name(blame.flag)),
            Finding::MisledChord(blame, None) => tr!("explain-misled-unproven", flag = name(blame.flag)),
            Finding::Comment(text) => text.clone(),
        };
        match self.proof() {
            Some(proof) => tr!("sentences", first = lead, second = proof.to_string()),
            None => lead,
        }
    }
}

impl Pause {
    fn detail(&self) -> String {
        let deduction = match &self.sight {
            Sight::Safe(deduction) => deduction,
            Sight::NothingSafe => return tr!("detail-nothing-safe"),
            Sight::TooComplex => return Grade::Unknown.to_string(),
        };
        let technique = deduction.technique().to_string();
        match self.sight.near(self.place) {
            Some(_) if self.has_pointer => tr!("detail-by-pointer", technique = technique),
            Some(_) => tr!("detail-by-last-move", technique = technique),
            None => tr!("detail-far", technique = technique, cells = distance(deduction.cell, self.place)),
        }
    }
}

impl ReviewedMove {
    /// The one thing most worth saying about the move, in a few words.
    pub fn title(&self) -> String {
        let risk = self.risk().map(percent).unwrap_or_default();
        match (self.grade, self.hesitation_ms, self.waste) {
            _ if self.probe => tr!("moment-probe", risk = risk),
            _ if self.is_inaccuracy() => tr!("moment-inaccurate", risk = risk),
            _ if self.is_coin_toss() => tr!("moment-toss"),
            _ if self.wrong_flag => tr!("moment-wrong-flag"),
            (Grade::ForcedGuess, ..) => tr!("moment-forced", risk = risk),
            (Grade::EarlyGuess, ..) => tr!("moment-early", risk = risk),
            (Grade::AvoidableGuess, ..) => tr!("moment-avoidable", risk = risk),
            (Grade::Safe | Grade::Mark | Grade::Wasted, Some(ms), _) => tr!("move-hesitated", time = tenths(ms.into())),
            (.., Some(waste)) => waste.to_string(),
            _ if self.proven_flag => tr!("move-proven-mine"),
            (grade, ..) => grade.to_string(),
        }
    }

    fn detail(&self) -> String {
        match (self.grade, self.weighing) {
            _ if self.probe => tr!("detail-probe"),
            _ if self.is_coin_toss() => tr!("detail-toss"),
            (_, Some(weighing)) if self.is_inaccuracy() => match weighing.win_chances() {
                Some((best, played)) => tr!("detail-chance-fell", best = percent(best), played = percent(played)),
                None => tr!("detail-riskier", best = percent(weighing.best.guess.risk)),
            },
            (Grade::ForcedGuess, Some(_)) => tr!("detail-sound"),
            (Grade::ForcedGuess, None) => tr!("detail-nothing-safe"),
            (Grade::EarlyGuess, _) => tr!("detail-early"),
            (Grade::First, _) => tr!("detail-first"),
            _ => tr!("detail-ungraded"),
        }
    }

    fn explanation(&self, cell: String) -> String {
        let Some(gamble) = self.gamble else { return tr!("solver-too-complex") };
        let risk = percent(gamble.risk);
        let weighing = match (self.grade, self.weighing) {
            (Grade::First, _) => return tr!("summary-fatal-first"),
            _ if self.probe => return tr!("explain-probe", cell = cell, risk = risk),
            (Grade::EarlyGuess, None) => return tr!("explain-early", cell = cell, risk = risk),
            (_, None) => return tr!("explain-forced", cell = cell, risk = risk, lowest = percent(gamble.lowest_risk)),
            (_, Some(weighing)) => weighing,
        };
        let (best, best_risk) = (name(weighing.best.guess.pos), percent(weighing.best.guess.risk));
        let choice = if self.is_coin_toss() {
            tr!("explain-toss", cell = cell)
        } else if weighing.best.guess.pos == gamble.pos {
            tr!("explain-best", cell = cell, risk = risk)
        } else if self.is_inaccuracy() {
            tr!("explain-inaccurate", cell = cell, risk = risk, best = best, best_risk = best_risk)
        } else {
            tr!("explain-sound", cell = cell, risk = risk, best = best, best_risk = best_risk)
        };
        let chance = match weighing.win_chances().map(|(best, played)| (percent(best), percent(played))) {
            Some((best, played)) if best == played => tr!("explain-chance", chance = played),
            Some((best, played)) => tr!("explain-chance-fell", best = best, played = played),
            None => return choice,
        };
        tr!("sentences", first = choice, second = chance)
    }
}

fn name(pos: Pos) -> String {
    tr!("guess-cell", row = pos.row(), column = pos.column())
}

pub(super) fn percent(share: f64) -> String {
    Percent(share).to_string()
}
