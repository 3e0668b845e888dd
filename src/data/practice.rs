//! Puzzles made of a player's own mistakes.

use super::{DataFolder, Error};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Attempt, Mark, View};
use crate::round::proof_near;
use crate::solver::{Chance, Probabilities, Proof};
use crate::store::Puzzle;

/// A position in which some cell is provably safe.
#[derive(Debug, Clone)]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub view: View,
    /// How many puzzles wait, this one included, counted up to [`Exercise::MOST_COUNTED`].
    pub waiting: u32,
    probabilities: Probabilities,
}

impl Exercise {
    pub const MOST_COUNTED: u32 = 1000;

    pub fn chance(&self, pos: Pos) -> Chance {
        self.probabilities[pos]
    }

    /// The proof that the chosen cell is safe or a mine, or else that the safe cell nearest to it is safe.
    pub fn proof(&self, chosen: Pos, cancel: &Cancel) -> Option<Proof> {
        proof_near(&self.view, &self.probabilities, chosen, cancel)
    }
}

impl DataFolder {
    /// The first puzzle in the player's queue whose game can be read.
    pub fn next_exercise(&self, player: &str, cancel: &Cancel) -> Result<Option<Exercise>, Error> {
        let queue = self.store.puzzle_queue(player, Exercise::MOST_COUNTED)?;
        for (passed, &puzzle) in queue.iter().enumerate() {
            let record = match self.store.record(puzzle.game) {
                Err(error) if error.is_about_one_game() => continue,
                record => record?,
            };
            let mut view = record.recording.game_after(puzzle.index as usize).view().clone();
            let Ok(probabilities) = Probabilities::of(&view, cancel) else { break };
            // A flag that was wrong or only a hunch would mislead, or would stand on the answer.
            for pos in view.size().positions().filter(|&pos| probabilities[pos] != Chance::Mine) {
                view.set_mark(pos, Mark::Blank);
            }
            let waiting = (queue.len() - passed) as u32;
            return Ok(Some(Exercise { puzzle, view, waiting, probabilities }));
        }
        Ok(None)
    }

    /// Counted up to [`Exercise::MOST_COUNTED`].
    pub fn puzzles_waiting(&self, player: &str) -> Result<u32, Error> {
        Ok(self.store.puzzle_queue(player, Exercise::MOST_COUNTED)?.len() as u32)
    }

    /// Sends a puzzle to the back of the queue if it was missed, and retires it if it was solved.
    pub fn answer_puzzle(&mut self, puzzle: Puzzle, attempt: Attempt) -> Result<(), Error> {
        Ok(self.store.answer_puzzle(puzzle, attempt)?)
    }
}
