//! Where the time, the clicks and the luck of a game went, given what the player could see.

mod blame;
mod conclusion;
mod grade;
mod ledger;
mod moment;
mod pause;
mod reviewed;
mod reviewer;
mod settling;
mod stumble;
mod technique;
#[cfg(test)]
mod tests;
mod waste;
mod weighing;
mod wording;

use std::collections::BTreeMap;

pub use self::blame::Blame;
pub use self::conclusion::Conclusion;
pub use self::grade::Grade;
use self::ledger::Ledger;
pub use self::moment::{Finding, Moment};
pub use self::pause::Pause;
pub use self::reviewed::{Gamble, ReviewedMove, Weighing};
use self::reviewer::Reviewer;
pub use self::settling::Settling;
pub use self::stumble::{Deduction, Stumble};
pub use self::technique::Technique;
pub use self::waste::Waste;
use super::error::Cancelled;
use crate::cancel::Cancel;
use crate::game::{Deal, Game, Mark, Move, Record, Recording, Status};

/// Every move of a game graded, and the few that mattered explained.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    moves: Ledger,
    status: Status,
    blame: Option<Blame>,
    pauses: Vec<Pause>,
    stumbles: Vec<Stumble>,
    /// None until the review is explained.
    moments: Option<Vec<Moment>>,
}

impl Review {
    pub fn of(record: &Record, cancel: &Cancel) -> Result<Self, Cancelled> {
        Self::unexplained(record, cancel)?.explained(record, cancel)
    }

    /// The part that is stored with every game: grades, pauses and puzzles. It has no moments, and no guess is weighed
    /// against the engine's, which is what takes most of a review's time.
    pub fn unexplained(record: &Record, cancel: &Cancel) -> Result<Self, Cancelled> {
        let recording = &record.recording;
        let mut moves = grade_moves(record, cancel)?;
        waste::find(recording, |index, waste| moves.set_waste(index, waste));
        let waits = pause::long_waits(recording);
        moves.hesitations_ms.extend(waits.iter().copied());
        let mut review = Self {
            moves,
            status: recording.status(),
            blame: Blame::of(record, cancel)?,
            pauses: Pause::longest(record, &waits, cancel)?,
            stumbles: Vec::new(),
            moments: None,
        };
        if !record.is_false_start() {
            review.stumbles = Stumble::all(&review, recording, cancel)?;
        }
        Ok(review)
    }

    /// Completes a review of this record.
    pub fn explained(mut self, record: &Record, cancel: &Cancel) -> Result<Self, Cancelled> {
        self.moves.weighings = weighing::weigh_guesses(&self, record, cancel)?.into_iter().collect();
        self.moments = Some(Moment::all(&self, record, cancel)?);
        Ok(self)
    }

    pub fn is_explained(&self) -> bool {
        self.moments.is_some()
    }

    /// The findings on the move with this index in the recording. An inherited move has none.
    pub fn of_move(&self, index: usize) -> Option<ReviewedMove> {
        self.moves.get(index)
    }

    /// The player's own moves, with their indices in the recording.
    pub fn graded(&self) -> impl DoubleEndedIterator<Item = (usize, ReviewedMove)> {
        (0..self.moves.len()).filter_map(|index| Some((index, self.of_move(index)?)))
    }

    /// How many of the player's moves pass a test.
    pub fn count(&self, test: impl Fn(&ReviewedMove) -> bool) -> usize {
        self.graded().filter(|(_, reviewed)| test(reviewed)).count()
    }

    /// The move that opened a mine, and its index.
    pub fn fatal(&self) -> Option<(usize, ReviewedMove)> {
        self.graded().next_back().filter(|_| self.status == Status::Lost)
    }

    /// The places that are worth practising, in the order of the game.
    pub fn stumbles(&self) -> &[Stumble] {
        &self.stumbles
    }

    /// The moments that mattered and the comments on these moves of the recording, in the order of the game.
    pub fn moments(&self, recording: &Recording, comments: &BTreeMap<u32, String>) -> Vec<Moment> {
        let mut moments = self.moments.clone().unwrap_or_default();
        moments
            .extend(comments.iter().filter_map(|(&index, text)| Moment::of_comment(recording, index as usize, text)));
        moments.sort_by_key(|moment| moment.index);
        moments
    }

    pub fn conclusion(&self) -> Conclusion {
        Conclusion::of(self)
    }
}

fn grade_moves(record: &Record, cancel: &Cancel) -> Result<Ledger, Cancelled> {
    let recording = &record.recording;
    let (inherited, own) = recording.moves().split_at(recording.inherited());
    let mut reviewer = Reviewer::new(recording.game_after(inherited.len()), cancel);
    let mut moves = Ledger::after_inherited(inherited.len());
    // On a board that needs no guess, or that someone made, there is no opening to fish for.
    let mut is_fishing = matches!(record.deal, Deal::Safe | Deal::Opening) && inherited.is_empty();
    for step in own {
        if moves.len() + 1 == recording.moves().len() {
            reviewer.renew_budget(cancel);
        }
        let reviewed = reviewer.play(step.action)?;
        let flags = reviewed.grade == Grade::Mark && matches!(step.action, Move::SetMark(_, Mark::Flag));
        is_fishing &= reviewed.grade != Grade::Safe && !flags;
        moves.push(ReviewedMove { probe: is_fishing && reviewed.grade.is_guess(), ..reviewed });
    }
    Ok(moves)
}

/// A game that is played forward to one move after another, so that visiting several costs no more than one.
struct Walk<'a> {
    recording: &'a Recording,
    game: Game,
    played: usize,
}

impl<'a> Walk<'a> {
    fn new(recording: &'a Recording) -> Self {
        Self { recording, game: recording.game_after(0), played: 0 }
    }

    /// The game just before a move, which is no earlier than the one asked for last.
    fn before(&mut self, index: usize) -> &Game {
        for step in &self.recording.moves()[std::mem::replace(&mut self.played, index)..index] {
            self.game.apply(step.action);
        }
        &self.game
    }
}
