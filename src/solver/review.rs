//! How good each move of a game was, given what the player could see.

mod conclusion;
mod grade;
mod reviewer;

pub use self::conclusion::Conclusion;
pub use self::grade::{Gamble, Grade, ReviewedMove};
use self::reviewer::Reviewer;
use super::error::Cancelled;
use crate::cancel::Cancel;
use crate::game::{Recording, Status, TimedMove};

/// Every move of a game, graded.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    moves: Vec<Option<ReviewedMove>>,
    status: Status,
}

impl Review {
    pub fn of(recording: &Recording, cancel: &Cancel) -> Result<Self, Cancelled> {
        let (inherited, own) = recording.moves().split_at(recording.inherited());
        let mut reviewer = Reviewer::new(recording.game_after(inherited.len()), cancel);
        let mut moves = vec![None; inherited.len()];
        for (step, hesitation_ms) in own.iter().zip(hesitations(own)) {
            if moves.len() + 1 == recording.moves().len() {
                reviewer.renew_budget(cancel);
            }
            moves.push(Some(ReviewedMove { hesitation_ms, ..reviewer.play(step.action)? }));
        }
        Ok(Self { moves, status: recording.status() })
    }

    /// One entry for each move of the recording. Inherited moves have no grade.
    pub fn moves(&self) -> &[Option<ReviewedMove>] {
        &self.moves
    }

    /// The player's own moves, with their indices in the recording.
    pub fn graded(&self) -> impl DoubleEndedIterator<Item = (usize, &ReviewedMove)> {
        self.moves.iter().enumerate().filter_map(|(index, reviewed)| Some((index, reviewed.as_ref()?)))
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.graded().filter(|(_, reviewed)| reviewed.grade == grade).count()
    }

    /// The move that opened a mine, and its index.
    pub fn fatal(&self) -> Option<(usize, &ReviewedMove)> {
        self.graded().next_back().filter(|_| self.status == Status::Lost)
    }

    /// The indices of the mistakes that were made while some cell was provably safe.
    pub fn puzzles(&self) -> impl Iterator<Item = usize> {
        let is_puzzle =
            |step: &ReviewedMove| step.grade.is_mistake() && step.gamble.is_some_and(|gamble| gamble.safe_cells > 0);
        self.graded().filter_map(move |(index, reviewed)| is_puzzle(reviewed).then_some(index))
    }

    pub fn conclusion(&self) -> Conclusion {
        Conclusion::of(self, self.status)
    }
}

/// For each move, the wait before it if that was long both by the clock and for this player's pace.
fn hesitations(moves: &[TimedMove]) -> impl Iterator<Item = Option<u32>> {
    const SHORTEST_MS: u32 = 2000;
    const TIMES_USUAL: u32 = 4;

    let waits = moves.windows(2).map(|pair| pair[1].ms - pair[0].ms);
    let mut sorted: Vec<u32> = waits.clone().collect();
    sorted.sort_unstable();
    let usual = sorted.get(sorted.len() / 2).copied().unwrap_or_default();
    let long = SHORTEST_MS.max(usual.saturating_mul(TIMES_USUAL));
    std::iter::once(None).chain(waits.map(move |wait| (wait >= long).then_some(wait)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Move;
    use crate::testing::{chord, flag, open, record};

    fn review(rows: &str, moves: &[Move]) -> Review {
        Review::of(&record(rows, moves).recording, &Cancel::new()).unwrap()
    }

    fn grades(review: &Review) -> Vec<Grade> {
        review.graded().map(|(_, reviewed)| reviewed.grade).collect()
    }

    #[test]
    fn the_best_guess_on_offer_is_never_a_mistake() {
        let review = review("..* ...", &[open(0, 0), open(0, 0), open(2, 0)]);
        assert_eq!(grades(&review), [Grade::First, Grade::Wasted, Grade::ForcedGuess]);
        assert_eq!(review.puzzles().count(), 0);
        assert_eq!(review.conclusion().sentence(), "Nothing was safe, and move 3 took the lowest risk on offer, 50%.");
    }

    #[test]
    fn a_chord_is_graded_by_its_riskiest_cell_and_a_blunder_makes_a_puzzle() {
        let review = review("*.* ... S..", &[flag(1, 0), chord(0, 1)]);
        assert_eq!(grades(&review), [Grade::Mark, Grade::Blunder]);
        assert_eq!(review.puzzles().collect::<Vec<_>>(), [1]);
        assert_eq!(review.conclusion().headline(), "Lost on a blunder");
    }

    #[test]
    fn inherited_moves_have_no_grade() {
        let played = record("*.* ... ...", &[open(0, 2), open(1, 0)]).recording;
        let recording = Recording::new(played.layout().clone(), played.moves().to_vec(), 1, 0).unwrap();
        let review = Review::of(&recording, &Cancel::new()).unwrap();
        assert_eq!((review.moves()[0], grades(&review)), (None, vec![Grade::Safe]));
        assert_eq!(review.conclusion().headline(), "Won by logic alone");
    }

    #[test]
    fn a_hesitation_is_long_for_the_player() {
        let long =
            |times: [u32; 5]| hesitations(&times.map(|ms| TimedMove { ms, action: open(0, 0) })).flatten().count();
        assert_eq!([long([0, 300, 600, 3000, 3300]), long([0, 3000, 6000, 9000, 13_000])], [1, 0]);
    }
}
