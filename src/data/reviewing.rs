//! Reviewing games, and bringing their derived values up to date, which is too slow to do as they are saved.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use uuid::Uuid;

use super::{DataFolder, Error, Summary};
use crate::cancel::Cancel;
use crate::formats::replay::fingerprint;
use crate::game::Record;
use crate::solver::{Cancelled, Review};
use crate::store::{Derived, PuzzleSource};

const BATCH: u32 = 32;

/// A game's uid and fingerprint, since two endings of one game may have one uid.
type Key = (Uuid, Uuid);
type Slot = Arc<Mutex<Option<Arc<Review>>>>;

/// The latest few reviews. The result of a game, its replay and its derived values all want the same one at about
/// the same time: the first to ask makes it, and the others wait for that. Clones share them.
#[derive(Debug, Clone, Default)]
pub struct Reviews(Arc<Mutex<VecDeque<(Key, Slot)>>>);

impl Reviews {
    const KEPT: usize = 4;

    pub fn of(&self, record: &Record, cancel: &Cancel) -> Result<Arc<Review>, Cancelled> {
        self.refined(record, cancel, |review| {
            if review.is_explained() {
                return Ok(review.clone());
            }
            Review::clone(review).explained(record, cancel).map(Arc::new)
        })
    }

    /// A review that may lack its explanations, which no derived value needs.
    fn unexplained(&self, record: &Record, cancel: &Cancel) -> Result<Arc<Review>, Cancelled> {
        self.refined(record, cancel, |review| Ok(review.clone()))
    }

    fn refined(
        &self,
        record: &Record,
        cancel: &Cancel,
        refine: impl FnOnce(&Arc<Review>) -> Result<Arc<Review>, Cancelled>,
    ) -> Result<Arc<Review>, Cancelled> {
        let slot = self.slot((record.uid, fingerprint(&record.recording)));
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let review = slot.take().map_or_else(|| Review::unexplained(record, cancel).map(Arc::new), Ok)?;
        let refined = refine(slot.insert(review))?;
        Ok(slot.insert(refined).clone())
    }

    fn slot(&self, key: Key) -> Slot {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = slots.iter().position(|(other, _)| *other == key).and_then(|place| slots.remove(place));
        let slot = kept.map_or_else(Slot::default, |(_, slot)| slot);
        slots.push_front((key, slot.clone()));
        slots.truncate(Self::KEPT);
        slot
    }
}

impl DataFolder {
    /// Works out the derived values of every game that lacks them or has those of an earlier release, the newest
    /// first. What is done by the time of a `cancel` is kept. Tells how many games that was.
    pub fn derive_stale(&mut self, reviews: &Reviews, cancel: &Cancel) -> Result<usize, Error> {
        let mut done = 0;
        loop {
            let mut batch = Vec::new();
            for id in self.store.stale_games(BATCH)? {
                let derived = match self.store.record(id) {
                    Ok(record) => reviews.unexplained(&record, cancel).map(|review| derived(&record, &review)),
                    Err(error) if error.is_about_one_game() => Ok(Derived::default()),
                    Err(error) => return Err(error.into()),
                };
                let Ok(derived) = derived else { break };
                batch.push((id, derived));
            }
            if !batch.is_empty() {
                self.store.save_derived(&batch)?;
                done += batch.len();
            }
            if batch.is_empty() || cancel.is_cancelled() {
                return Ok(done);
            }
        }
    }
}

fn derived(record: &Record, review: &Review) -> Derived {
    let end = record.recording.game_after(usize::MAX);
    Derived {
        summary: Some(Summary::of(record)),
        fatal_grade: review.fatal().map(|(_, step)| step.grade),
        fatal_cell: end.fatal().first().map(|&pos| end.view().size().index(pos) as u16),
        puzzles: review.stumbles().iter().map(PuzzleSource::from).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{open, record};

    #[test]
    fn a_game_is_reviewed_once_for_all_who_ask() {
        let (reviews, game) = (Reviews::default(), record(".*.", &[open(0, 0)]));
        let other_ending = Record { uid: game.uid, ..record(".*.", &[open(0, 0), open(1, 0)]) };
        let [first, other, again] = [&game, &other_ending, &game].map(|game| reviews.of(game, &Cancel::new()).unwrap());
        assert!(Arc::ptr_eq(&first, &again) && first != other);
    }
}
