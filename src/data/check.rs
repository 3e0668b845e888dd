use std::{panic, thread};

use rayon::prelude::*;

use super::{DataFolder, Error, OnProgress};
use crate::game::Outcome;
use crate::store::{Filter, GameId, Packed, Place, Sort, Store, StoreError, Summary};
use crate::tr;

/// The games that are read together, and then replayed on all cores.
const BATCH: usize = 200;

/// What a check of the whole database found.
#[derive(Debug, Default)]
pub struct Checked {
    pub games: usize,
    pub faults: Vec<String>,
}

impl DataFolder {
    /// Has SQLite check the file, and meanwhile replays every game and compares the result with the stored one.
    pub fn check(&self, progress: OnProgress<'_>) -> Result<Checked, Error> {
        let file = self.folder.join(Store::FILE_NAME);
        thread::scope(|scope| {
            let of_file = scope.spawn(|| Store::open(&file)?.faults());
            let of_games = self.replay_all(progress);
            let of_file = of_file.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?;
            let Checked { games, faults } = of_games?;
            Ok(Checked { games, faults: [of_file, faults].concat() })
        })
    }

    fn replay_all(&self, progress: OnProgress<'_>) -> Result<Checked, StoreError> {
        let (ids, mut faults) = (self.store.ids(&Filter::default(), Sort::default(), None)?, Vec::new());
        for (done, batch) in (0..).step_by(BATCH).zip(ids.chunks(BATCH)) {
            if progress(done as f32 / ids.len() as f32).is_break() {
                return Err(StoreError::Cancelled);
            }
            let games = self.store.all_packed(batch.iter().map(|&id| (Place::History, id)))?;
            faults.par_extend(games.into_par_iter().zip(batch).filter_map(|(game, &id)| fault(id, game)));
        }
        Ok(Checked { games: ids.len(), faults })
    }
}

fn fault(id: GameId, game: Result<Packed, StoreError>) -> Option<String> {
    let agrees = game.and_then(|game| {
        let record = game.unpack().ok_or(StoreError::Undecodable(id))?;
        let stored = game.summary().clone().completed_by(&record);
        Ok(stored
            == if stored.outcome == Outcome::Unfinished {
                Summary::of_unfinished(&record)
            } else {
                Summary::of(&record)
            })
    });
    match agrees {
        Ok(true) | Err(StoreError::NoGame(_)) => None,
        Ok(false) => Some(tr!("check-differs", id = id.to_string())),
        Err(error) => Some(error.to_string()),
    }
}
