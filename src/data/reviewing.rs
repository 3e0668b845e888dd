//! Bringing the solver's findings up to date, which is too slow to do while a game is being saved.

use super::{DataFolder, Error};
use crate::cancel::Cancel;
use crate::game::Record;
use crate::solver::Review;
use crate::store::Findings;

const BATCH: u32 = 32;

impl DataFolder {
    /// Reviews every finished game that lacks findings, the newest first.
    pub fn review_pending(&mut self, cancel: &Cancel) -> Result<(), Error> {
        loop {
            let mut batch = Vec::new();
            for id in self.store.unreviewed(BATCH)? {
                let found = match self.store.record(id) {
                    Ok(record) => findings(&record, cancel),
                    Err(error) if error.is_about_one_game() => Some(Findings::default()),
                    Err(error) => return Err(error.into()),
                };
                let Some(found) = found else { return Ok(()) };
                batch.push((id, found));
            }
            if batch.is_empty() {
                return Ok(());
            }
            self.store.save_findings(&batch)?;
        }
    }
}

fn findings(record: &Record, cancel: &Cancel) -> Option<Findings> {
    let review = Review::of(&record.recording, cancel).ok()?;
    let end = record.recording.game_after(usize::MAX);
    let fatal_cell = end.fatal().first().map(|&pos| end.view().size().index(pos) as u16);
    Some(Findings {
        fatal_grade: review.fatal().map(|(_, step)| step.grade),
        fatal_cell,
        puzzles: review.puzzles().collect(),
    })
}
