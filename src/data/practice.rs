//! Puzzles made of a player's own mistakes.

use super::{DataFolder, Error};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Mark, View};
use crate::solver::{Chance, Probabilities, Proof};
use crate::store::{Puzzle, StoreError};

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
        let distance = |pos: &Pos| pos.x.abs_diff(chosen.x).max(pos.y.abs_diff(chosen.y));
        let nearest = self.probabilities.safe_cells().min_by_key(distance);
        [chosen].into_iter().chain(nearest).find_map(|pos| Proof::of_cell(&self.view, pos, cancel).ok()?)
    }
}

impl DataFolder {
    pub fn next_exercise(&mut self, player: &str, cancel: &Cancel) -> Result<Option<Exercise>, Error> {
        while let Some(puzzle) = self.store.next_puzzle(player)? {
            let record = match self.store.record(puzzle.game) {
                Err(StoreError::Undecodable(_)) => {
                    self.store.answer_puzzle(puzzle, None)?;
                    continue;
                }
                record => record?,
            };
            let mut view = record.recording.game_after(puzzle.index as usize).view().clone();
            let Ok(probabilities) = Probabilities::of(&view, cancel) else { break };
            // A flag that was wrong or only a hunch would mislead, or would stand on the answer.
            for pos in view.size().positions().filter(|&pos| probabilities[pos] != Chance::Mine) {
                view.set_mark(pos, Mark::Blank);
            }
            let waiting = self.store.puzzles_left(player, Exercise::MOST_COUNTED)?;
            return Ok(Some(Exercise { puzzle, view, waiting, probabilities }));
        }
        Ok(None)
    }
}
