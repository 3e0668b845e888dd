//! Taking in the games and layouts of another database.

use std::path::Path;

use rayon::prelude::*;

use super::import::Item;
use super::{DataFolder, Error, Filter, GameId, Imported, OnProgress, Sort, StoreError, files};
use crate::store::{Lineage, Pack, Packed, Place, Store};

/// The games in one transaction. Each commit rewrites much of every index, so small ones would be slow.
const BATCH: usize = 2000;

impl DataFolder {
    /// A fault of the other database goes into the report. Only one of this database is an error.
    pub(super) fn merge(&mut self, file: &Path, report: &mut Imported, progress: OnProgress<'_>) -> Result<(), Error> {
        let refusal = |cause: StoreError| Error::Reading(file.into(), std::io::Error::other(cause));
        let scratch = files::scratch_in(&self.folder)?;
        let opened = Store::open_other(file, &scratch, progress).map_err(Error::from);
        let (other, (games, layouts, packs)) =
            match opened.and_then(|other| Ok((contents(&other).map_err(refusal)?, other))) {
                Ok((contents, other)) => (other, contents),
                Err(error) => {
                    match error {
                        Error::Store(StoreError::Cancelled) => report.cancelled = true,
                        error => report.refused.push(error),
                    }
                    return Ok(());
                }
            };
        let vetted = |(packed, (_, id)): (Result<Packed, StoreError>, _)| {
            let vetted = packed.and_then(|packed| packed.vetted().ok_or(StoreError::Undecodable(id)));
            Ok(Item::Game(vetted.map_err(refusal)?.into()))
        };
        for (done, batch) in (0..).step_by(BATCH).zip(games.chunks(BATCH)) {
            if report.stops_at(done as f32 / games.len() as f32, progress) {
                return Ok(());
            }
            let news = self.store.lacking(&other, batch)?;
            report.already_there += batch.len() - news.len();
            let packed = other.all_packed(news.iter().copied())?;
            self.add(packed.into_par_iter().zip(news).map(vetted).collect(), report)?;
        }
        report.layouts += report.count_old(&self.store.add_layouts(&layouts)?);
        report.packs += report.count_old(&self.store.add_packs(&packs)?);
        Ok(())
    }
}

type Contents = (Vec<(Place, GameId)>, Vec<Lineage>, Vec<Pack>);

/// The games, oldest first and then those in the bin, the layouts and the packs.
fn contents(store: &Store) -> Result<Contents, StoreError> {
    let kept = store.ids(&Filter::default(), Sort { descending: false, ..Sort::default() }, None)?;
    let binned = store.binned_games()?.into_iter().map(|id| (Place::Bin, id));
    Ok((kept.into_iter().map(|id| (Place::History, id)).chain(binned).collect(), store.lineages()?, store.all_packs()?))
}
