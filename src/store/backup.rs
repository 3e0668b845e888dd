//! Copying the whole database.

use std::path::Path;

use rusqlite::Connection;
use rusqlite::backup::{Backup, StepResult};

use super::columns::Name;
use super::error::Result;
use super::{OnProgress, Store, StoreError};
use crate::game::Unranked;

const PAGES_IN_A_STEP: i32 = 4096;

impl Store {
    /// Writes a checked copy over `file`, whatever else is writing meanwhile.
    pub fn back_up(&self, file: &Path, progress: OnProgress<'_>) -> Result<()> {
        let copy = self.copy_to(file, progress)?;
        // Pages are copied unread, and a damaged copy must not take the place of a sound one.
        if copy.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(StoreError::Damaged(Self::FILE_NAME.into()));
        }
        let unrank = "UPDATE game SET unranked = ? WHERE outcome = 'unfinished' AND unranked IS NULL";
        Ok(copy.execute(unrank, [Name(Unranked::Restored)]).map(drop)?)
    }

    /// Copies every page as it is at this moment. The caller syncs the file, and removes it if this fails.
    pub(super) fn copy_to(&self, file: &Path, progress: OnProgress<'_>) -> Result<Connection> {
        let mut copy = Connection::open(file)?;
        copy.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
        // Outside a read transaction, the copying would start again at every move of a running game.
        let snapshot = self.db.unchecked_transaction()?;
        snapshot.query_row("SELECT count(*) FROM sqlite_schema", [], |_| Ok(()))?;
        let backup = Backup::new(&snapshot, &mut copy)?;
        while backup.step(PAGES_IN_A_STEP)? != StepResult::Done {
            let pages = backup.progress();
            if progress(1.0 - pages.remaining as f32 / pages.pagecount.max(1) as f32).is_break() {
                return Err(StoreError::Cancelled);
            }
        }
        drop(backup);
        // Without a write-ahead log it is one file, which can be read from a read-only disk.
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        Ok(copy)
    }
}
