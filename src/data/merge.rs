//! Taking in the games and layouts of another database.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::import::Item;
use super::{DataFolder, Error, Imported, Step};
use crate::game::Outcome;
use crate::store::{Filter, GameId, Packed, Sort, Store, StoreError};

/// The games in one transaction. Each commit rewrites much of every index, so small ones would be slow.
const BATCH: usize = 2000;

impl DataFolder {
    /// Every game is decoded and measured anew, since the other database is as little trusted as any file.
    pub(super) fn merge(
        &mut self,
        other: Store,
        file: &Path,
        report: &mut Imported,
        progress: &mut impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let refusal = |cause: StoreError| Error::Reading(file.into(), std::io::Error::other(cause));
        let oldest_first = Sort { descending: false, ..Sort::default() };
        let listed = other.ids(&Filter::default(), oldest_first, None).and_then(|ids| Ok((ids, other.layouts()?)));
        let Ok((ids, layouts)) = listed.map_err(|cause| report.refused.push(refusal(cause))) else { return Ok(()) };

        let shared = Mutex::new(other);
        let other = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        // Packed as soon as it is read, so that a batch never holds more than a few games inflated.
        let repack = |id: GameId| {
            let (row, record) = other().record_with_secrets(id).map_err(refusal)?;
            let pack = if row.summary.outcome == Outcome::Unfinished { Packed::unfinished } else { Packed::finished };
            Ok(Item::Game(pack(&record).into()))
        };
        for (done, batch) in (0..).step_by(BATCH).zip(ids.chunks(BATCH)) {
            report.cancelled = report.cancelled || progress(Step { done, total: ids.len() }).is_break();
            if report.cancelled {
                return Ok(());
            }
            let mut missing = Vec::new();
            for &id in batch {
                match other().uid(id) {
                    Ok(uid) if self.store.has_finished(uid)? => report.already_there += 1,
                    _ => missing.push(id),
                }
            }
            self.add(missing.into_par_iter().map(repack).collect(), report)?;
        }
        self.add_layouts(layouts.iter().rev().map(|saved| (&saved.design, saved.face_down)).collect(), report)
    }
}
