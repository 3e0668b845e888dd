//! What the window and the command line both do with a data folder.

pub mod files;
pub mod labels;
pub mod paths;
pub mod pictures;

mod check;
mod error;
mod export;
mod import;
mod journal;
mod merge;
mod practice;
mod recorder;
mod reviewing;
pub mod starters;
mod statistics;

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};

pub use check::Checked;
pub use error::Error;
pub use export::{GameFields, ListFormat, ListWriter};
pub use import::{Imported, Step};
pub use practice::Exercise;
pub use recorder::Recorder;
pub use statistics::{Statistics, Tally, Win};
use uuid::Uuid;

use crate::store::Store;

/// An open data folder.
#[derive(Debug)]
pub struct DataFolder {
    pub store: Store,
    folder: PathBuf,
    /// The locks on the games that this program is journalling.
    live: HashMap<Uuid, File>,
}

impl DataFolder {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        std::fs::create_dir_all(folder).map_err(Error::writing(folder))?;
        let mut store = Store::open(&folder.join(Store::FILE_NAME))?;
        if !store.has_had_layouts()? {
            // Saved last to first, as the library lists the newest on top.
            store.add_new_layouts(starters::all().iter().rev().map(|design| (design, true)))?;
        }
        Ok(Self { store, folder: folder.to_owned(), live: HashMap::new() })
    }

    /// Writes a consistent copy of the database.
    pub fn back_up(&self, file: &Path, replace: files::Replace) -> Result<(), Error> {
        files::refuse_database(file, &self.folder)?;
        files::create(file, replace, |scratch| Ok(self.store.back_up(scratch.path())?))
    }
}
