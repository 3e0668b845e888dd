//! What is in the editor, kept aside so that it outlasts closing and a crash. Each window has a file of its own.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{self, Replace};
use super::{DataFolder, Error, LayoutStamp, LayoutUid, SavedLayout};
use crate::board::{Cell, Grid, Layout, Size};
use crate::formats::layout::Design;
use crate::tr;

/// What `draft.json` holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptDraft {
    /// The saved layout that it is an edit of, and how that was when the edit began.
    pub uid: Option<LayoutUid>,
    pub seen: Option<LayoutStamp>,
    pub face_down: bool,
    pub unsaved: bool,
    pub title: String,
    pub author: String,
    pub note: String,
    pub size: Size,
    /// Places in reading order.
    pub mines: Vec<usize>,
    pub starts: Vec<usize>,
}

impl KeptDraft {
    /// Gives `None` if a place lies outside the board.
    pub fn cells(&self) -> Option<Grid<Cell>> {
        let mut cells = vec![Cell::Safe; self.size.area()];
        for (places, cell) in [(&self.mines, Cell::Mine), (&self.starts, Cell::Start)] {
            for &place in places {
                *cells.get_mut(place)? = cell;
            }
        }
        Grid::from_vec(self.size, cells)
    }
}

/// One of `draft.json`, `draft-2.json` and so on, which is this program's for as long as the value lives.
#[derive(Debug)]
pub struct DraftFile {
    file: PathBuf,
    _lock: File,
    /// What it held when it was claimed.
    pub found: Option<KeptDraft>,
}

impl DraftFile {
    /// Claims a file that no other window has: one with unsaved work, if there is any.
    pub fn claim(folder: &Path) -> Result<Self, Error> {
        Self::claim_first(folder, |file| !file.has_unsaved_work())
    }

    /// Claims a file whose content is of no value, for a window that could not claim one when it opened.
    pub(super) fn claim_spare(folder: &Path) -> Result<Self, Error> {
        Self::claim_first(folder, Self::has_unsaved_work)
    }

    /// The first free file, with those that `is_second_best` after all others.
    fn claim_first(folder: &Path, is_second_best: impl Fn(&Self) -> bool) -> Result<Self, Error> {
        Ok(Self::all_free(folder)?.into_iter().min_by_key(is_second_best).expect("the last has no unsaved work"))
    }

    /// Every file that no window has, and new ones until there is one without unsaved work.
    fn all_free(folder: &Path) -> Result<Vec<Self>, Error> {
        std::fs::create_dir_all(folder).map_err(Error::writing(folder))?;
        let mut free: Vec<Self> = Vec::new();
        for number in 1.. {
            let file = folder.join(if number == 1 { "draft.json".into() } else { format!("draft-{number}.json") });
            let lock_file = file.with_extension("lock");
            if !lock_file.exists() && free.iter().any(|file| !file.has_unsaved_work()) {
                break;
            }
            let lock = File::create(&lock_file).map_err(Error::writing(&lock_file))?;
            match lock.try_lock() {
                Ok(()) => free.push(Self { found: read(&file), file, _lock: lock }),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(cause)) => return Err(Error::Writing(lock_file, cause)),
            }
        }
        Ok(free)
    }

    fn has_unsaved_work(&self) -> bool {
        self.found.as_ref().is_some_and(|draft| draft.unsaved)
    }

    pub(super) fn write(&self, draft: &KeptDraft) -> Result<(), Error> {
        files::write_bytes(&self.file, Replace::Yes, &serde_json::to_vec(draft).expect("plain data"))
    }

    pub(super) fn is_one(name: &str) -> bool {
        name == "draft.json"
            || name
                .strip_prefix("draft-")
                .and_then(|rest| rest.strip_suffix(".json"))
                .is_some_and(|number| number.parse::<u16>().is_ok())
    }
}

fn read(file: &Path) -> Option<KeptDraft> {
    let bytes = file.exists().then(|| files::read(file))?.inspect_err(|error| error.log("reading a draft")).ok()?;
    let draft = serde_json::from_slice::<KeptDraft>(&bytes).ok().filter(|draft| draft.cells().is_some());
    if draft.is_none() {
        log::warn!("{} is damaged", file.display());
    }
    draft
}

impl DataFolder {
    /// Saves the unsaved work that closed windows have left and no open one has taken up. Tells how many layouts.
    pub fn recover_drafts(&mut self) -> Result<usize, Error> {
        let mut recovered = 0;
        for file in DraftFile::all_free(&self.folder)? {
            let Some(draft) = file.found.clone().filter(|draft| draft.unsaved) else { continue };
            // One that is all mines is no layout, and waits for a window to take it up.
            let Some(layout) = draft.cells().and_then(|cells| Layout::new(cells).ok()) else { continue };
            let title = if draft.title.trim().is_empty() { tr!("untitled") } else { draft.title.trim().to_owned() };
            let (title, author, note) =
                (tr!("recovered-title", title = title), draft.author.clone(), draft.note.clone());
            let design = Design { layout, title, author, note };
            self.save_layout(&SavedLayout { uid: LayoutUid::random(), design, face_down: draft.face_down }, None)?;
            file.write(&KeptDraft { unsaved: false, ..draft })?;
            recovered += 1;
        }
        Ok(recovered)
    }
}
