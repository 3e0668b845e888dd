use super::{DataFolder, Error};
use crate::game::Outcome;
use crate::store::{Filter, Sort, StoreError, Summary};
use crate::tr;

/// What a check of the whole database found.
#[derive(Debug, Default)]
pub struct Checked {
    pub games: usize,
    pub faults: Vec<String>,
}

impl DataFolder {
    /// Has SQLite check the file, then replays every game and compares the result with the stored one.
    pub fn check(&self, mut progress: impl FnMut(usize, usize)) -> Result<Checked, Error> {
        let mut faults = self.store.faults()?;
        let ids = self.store.ids(&Filter::default(), Sort::default(), None)?;
        for (done, &id) in ids.iter().enumerate() {
            progress(done, ids.len());
            match self.store.record_with_secrets(id) {
                Ok((row, record)) => {
                    let agrees = match row.summary.outcome {
                        Outcome::Unfinished => row.summary == Summary::of_unfinished(&record),
                        _ => row.summary == Summary::of(&record),
                    };
                    faults.extend((!agrees).then(|| tr!("check-differs", id = id.to_string())));
                }
                Err(StoreError::NoGame(_)) => {}
                Err(error) => faults.push(error.to_string()),
            }
        }
        Ok(Checked { games: ids.len(), faults })
    }
}
