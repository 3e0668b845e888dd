//! Puzzles made of the places where a player erred or paused.

use std::collections::BTreeSet;
use std::sync::Arc;

use chrono::{DateTime, Utc};

use super::{Cost, DataFolder, Error, Filter};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Attempt, Mark, Record, View};
use crate::solver::{Chance, Probabilities, Proof, Review, Stumble, Technique};
use crate::store::Puzzle;

/// A position from one of the player's games, and the few cells in it among which to find the answer.
#[derive(Debug, Clone)]
pub struct Exercise {
    pub puzzle: Puzzle,
    pub game: Arc<Record>,
    pub stumble: Stumble,
    /// Whether the player's move there was a mistake, and not only slow.
    pub erred: bool,
    pub view: View,
    pub choices: BTreeSet<Pos>,
    /// How many puzzles wait, this one included, counted up to [`Exercise::MOST_COUNTED`].
    pub waiting: u32,
    probabilities: Probabilities,
}

impl Exercise {
    pub const MOST_COUNTED: u32 = 1000;

    /// None if the work is cancelled, or if a review no longer finds a puzzle there.
    fn of(puzzle: Puzzle, game: Record, waiting: u32, cancel: &Cancel) -> Option<Self> {
        let review = Review::unexplained(&game, cancel).ok()?;
        let stumble = review.stumbles().iter().find(|stumble| stumble.index == puzzle.index as usize)?.clone();
        let erred = review.of_move(stumble.index).is_some_and(|step| step.is_mistake() || step.wrong_flag);
        let mut view = game.recording.game_after(stumble.index).view().clone();
        let probabilities = Probabilities::of(&view, cancel).ok()?;
        // A flag that was wrong or only a hunch would mislead, or would stand on the answer.
        for pos in view.size().positions().filter(|&pos| probabilities[pos] != Chance::Mine) {
            view.set_mark(pos, Mark::Blank);
        }
        let mut choices = stumble.deduction.choices(&view);
        choices.retain(|&pos| view[pos].can_open());
        Some(Self { puzzle, game: game.into(), stumble, erred, view, choices, waiting, probabilities })
    }

    pub fn chance(&self, pos: Pos) -> Chance {
        self.probabilities[pos]
    }

    pub fn is_right(&self, chosen: Pos) -> bool {
        let wanted = if self.stumble.deduction.asks_for_mine() { Chance::Mine } else { Chance::Safe };
        self.choices.contains(&chosen) && self.chance(chosen) == wanted
    }

    /// What choosing this cell, or none, makes of the player's progress.
    pub fn attempt(&self, chosen: Option<Pos>, now: DateTime<Utc>) -> Attempt {
        let earlier = self.game.practice.get(&self.puzzle.index).map_or(0, |last| last.streak());
        if chosen.is_some_and(|pos| self.is_right(pos)) { Attempt::right(earlier, now) } else { Attempt::Missed(now) }
    }

    /// The proof of the chosen cell if that is right, and else of the puzzle's own answer.
    pub fn proof(&self, chosen: Pos, cancel: &Cancel) -> Proof {
        let own = &self.stumble.deduction.proof;
        let is_other = self.is_right(chosen) && !own.safe.contains(&chosen) && !own.mines.contains(&chosen);
        is_other.then(|| Proof::of_cell(&self.view, chosen, cancel).ok()?).flatten().unwrap_or_else(|| own.clone())
    }
}

impl DataFolder {
    /// The first puzzle in the player's queue whose game can be read, of one technique or of any.
    pub fn next_exercise(
        &self,
        player: &str,
        technique: Option<Technique>,
        cancel: &Cancel,
    ) -> Result<Option<Exercise>, Error> {
        let queue = self.store.puzzle_queue(player, technique, Utc::now(), Exercise::MOST_COUNTED)?;
        for (passed, &puzzle) in queue.iter().enumerate().take_while(|_| !cancel.is_cancelled()) {
            let game = match self.store.record(puzzle.game) {
                Err(error) if error.is_about_one_game() => continue,
                game => game?,
            };
            if let Some(exercise) = Exercise::of(puzzle, game, (queue.len() - passed) as u32, cancel) {
                return Ok(Some(exercise));
            }
        }
        Ok(None)
    }

    /// Counted up to [`Exercise::MOST_COUNTED`].
    pub fn puzzles_waiting(&self, player: &str) -> Result<u32, Error> {
        Ok(self.store.puzzle_queue(player, None, Utc::now(), Exercise::MOST_COUNTED)?.len() as u32)
    }

    /// Sends a puzzle to the back of the queue if it was missed, and else lets it rest.
    pub fn answer_puzzle(&mut self, puzzle: Puzzle, attempt: Attempt) -> Result<(), Error> {
        Ok(self.store.answer_puzzle(puzzle, attempt)?)
    }

    /// What each technique cost in the latest matching games, the costliest first.
    pub fn costs(&self, filter: &Filter) -> Result<Vec<Cost>, Error> {
        Ok(self.store.costs(filter)?)
    }
}
