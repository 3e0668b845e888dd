//! The data folder, and what the window and the command line both do with it. They reach the database only here.

pub mod files;
pub mod labels;
pub mod logging;
pub mod paths;
pub mod pictures;
pub mod settings;
pub mod starters;

mod bin;
mod check;
mod comments;
mod drafts;
mod error;
mod export;
mod history;
mod import;
mod journal;
mod library;
mod merge;
mod outbox;
mod packs;
mod practice;
mod results;
mod reviewing;
mod statistics;
mod transcript;

use std::collections::HashMap;
use std::fs::File;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub use check::Checked;
pub use drafts::{DraftFile, KeptDraft};
pub use error::Error;
pub use export::{GameFields, ListFormat, ListWriter};
pub use import::Imported;
pub use outbox::{Change, Outbox, Ticket, Unsaved};
pub use packs::{Course, Run, Standing};
pub use practice::Exercise;
pub use results::Results;
pub use reviewing::Reviews;
pub use statistics::{Statistics, Tally, Win};
pub use transcript::{Openable, Transcript};
use uuid::Uuid;

use crate::cancel::Cancel;
use crate::store::Store;
pub use crate::store::{
    Arrival, Board, Category, Cost, Deleted, DeletedAt, Deletion, Filter, GameId, Kind, LayoutHash, LayoutStamp,
    LayoutUid, Limits, Matches, OnProgress, Pack, PackEdit, PackUid, Rank, Row, SavedLayout, Sort, SortKey, StoreError,
    Summary, Version, start_of_day,
};

/// An open data folder. Whatever writes to it takes `&mut self`.
#[derive(Debug)]
pub struct DataFolder {
    store: Store,
    folder: PathBuf,
    /// The locks on the games that this program is journalling.
    live: HashMap<Uuid, File>,
}

impl DataFolder {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        Self::open_with_progress(folder, &mut |_| ControlFlow::Continue(()))
    }

    /// `progress` is called only if the database has to be upgraded from an earlier release.
    pub fn open_with_progress(folder: &Path, progress: OnProgress<'_>) -> Result<Self, Error> {
        std::fs::create_dir_all(folder).map_err(Error::writing(folder))?;
        let mut store = Store::open_with_progress(&folder.join(Store::FILE_NAME), progress)?;
        if !store.has_had_packs()? {
            store.add_packs(&starters::packs())?;
        }
        Ok(Self { store, folder: folder.to_owned(), live: HashMap::new() })
    }

    /// Makes later queries stop with an error once `cancel` is raised.
    pub fn interrupt_on(&mut self, cancel: Cancel) -> Result<(), Error> {
        Ok(self.store.interrupt_on(cancel)?)
    }

    /// Writes a consistent copy of the database.
    pub fn back_up(&self, file: &Path, replace: files::Replace, progress: OnProgress<'_>) -> Result<(), Error> {
        files::refuse_database(file, &self.folder)?;
        file.parent().into_iter().for_each(files::sweep);
        files::create(file, replace, |scratch| Ok(self.store.back_up(scratch.path(), progress)?))
    }
}
