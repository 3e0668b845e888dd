//! Deleting, which goes by way of a bin.

use chrono::{DateTime, Utc};

use super::{DataFolder, Deleted, DeletedAt, Deletion, Error, GameId, LayoutUid, starters};

impl DataFolder {
    /// Moves the finished ones of these games to the bin. Tells how many that was.
    pub fn delete_games(&mut self, ids: &[GameId]) -> Result<(DeletedAt, usize), Error> {
        Ok(self.store.delete_games(ids)?)
    }

    pub fn delete_layout(&mut self, uid: LayoutUid) -> Result<DeletedAt, Error> {
        Ok(self.store.delete_layout(uid)?)
    }

    /// What is in the bin, the latest first.
    pub fn deletions(&self) -> Result<Vec<Deletion>, Error> {
        let mut deletions = self.store.deletions()?;
        for deletion in &mut deletions {
            if let Deleted::Layout { title, .. } | Deleted::Pack { title } = &mut deletion.what {
                *title = starters::in_current_language(starters::AUTHOR, title);
            }
        }
        Ok(deletions)
    }

    /// Takes back the latest of the deletions that `wanted` accepts. Tells what it held.
    pub fn restore(&mut self, wanted: impl Fn(&Deletion) -> bool) -> Result<Option<Deleted>, Error> {
        let Some(deletion) = self.deletions()?.into_iter().find(wanted) else { return Ok(None) };
        self.store.restore(deletion.at)?;
        Ok(Some(deletion.what))
    }

    /// Erases for good this deletion and all earlier ones.
    pub fn empty_bin(&mut self, until: DeletedAt) -> Result<(), Error> {
        Ok(self.store.empty_bin(until)?)
    }

    /// Erases what has been in the bin for [`Deletion::KEPT_DAYS`].
    pub fn expire_bin(&mut self, now: DateTime<Utc>) -> Result<(), Error> {
        Ok(self.store.expire_bin(now)?)
    }
}
