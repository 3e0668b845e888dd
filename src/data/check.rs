use super::{DataFolder, Error, OnProgress};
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
    pub fn check(&self, progress: OnProgress<'_>) -> Result<Checked, Error> {
        let mut faults = self.store.faults()?;
        let ids = self.store.ids(&Filter::default(), Sort::default(), None)?;
        for (done, &id) in ids.iter().enumerate() {
            if progress(done as f32 / ids.len() as f32).is_break() {
                return Err(StoreError::Cancelled.into());
            }
            match self.record_with_secrets(id) {
                Ok((summary, record)) => {
                    let agrees = match summary.outcome {
                        Outcome::Unfinished => summary == Summary::of_unfinished(&record),
                        _ => summary == Summary::of(&record),
                    };
                    faults.extend((!agrees).then(|| tr!("check-differs", id = id.to_string())));
                }
                Err(Error::Store(StoreError::NoGame(_))) => {}
                Err(error) => faults.push(error.to_string()),
            }
        }
        Ok(Checked { games: ids.len(), faults })
    }
}
