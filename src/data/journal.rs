//! Writing live games, and taking up the ones that were interrupted.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use uuid::Uuid;

use super::{DataFolder, Error};
use crate::game::{Outcome, Record};
use crate::round::Entry;
use crate::store::{GameId, Packed};

impl DataFolder {
    /// Writes one entry of a live game. Gives the game's id when that finished it.
    pub(super) fn write(&mut self, entry: &Entry) -> Result<Option<GameId>, Error> {
        match entry {
            Entry::Begin(record) => {
                self.lock(record.uid)?;
                self.store.save(&Packed::unfinished(record))?;
            }
            Entry::Progress(progress) => self.store.journal(progress)?,
            Entry::Finish(record) => {
                let id = self.store.save(&Packed::finished(record))?;
                self.release(record.uid);
                return Ok(Some(id));
            }
        }
        Ok(None)
    }

    /// Takes over an unfinished game that no program is playing: the one with this id, or else the latest.
    pub fn recover(&mut self, wanted: Option<GameId>) -> Result<Option<Record>, Error> {
        for id in self.store.unfinished()?.into_iter().filter(|&id| wanted.is_none_or(|wanted| wanted == id)) {
            let uid = match self.store.uid(id) {
                Err(error) if error.is_about_one_game() => continue,
                uid => uid?,
            };
            if self.live.contains_key(&uid) || !self.lock(uid)? {
                continue;
            }
            // Read only under the lock, since its last owner may have finished it a moment ago.
            match self.record_with_secrets(id) {
                Ok((summary, record)) if summary.outcome == Outcome::Unfinished => return Ok(Some(record)),
                Err(error) if !error.is_about_one_game() => return Err(error),
                _ => self.release(uid),
            }
        }
        Ok(None)
    }

    /// Lets other programs take over a game, if it is still unfinished.
    pub fn release(&mut self, uid: Uuid) {
        if let Some(_lock) = self.live.remove(&uid) {
            // A file that stays behind is only clutter: it is the lock on it that counts.
            std::fs::remove_file(self.lock_file(uid)).ok();
        }
    }

    /// Tells whether the game is now ours. The system drops the lock if we crash.
    fn lock(&mut self, uid: Uuid) -> Result<bool, Error> {
        if !self.live.contains_key(&uid) {
            let path = self.lock_file(uid);
            let file = File::create(&path).map_err(Error::writing(&path))?;
            match file.try_lock() {
                Ok(()) => self.live.insert(uid, file),
                Err(TryLockError::WouldBlock) => return Ok(false),
                Err(TryLockError::Error(cause)) => return Err(Error::Writing(path, cause)),
            };
        }
        Ok(true)
    }

    fn lock_file(&self, uid: Uuid) -> PathBuf {
        self.folder.join(format!("game-{}.lock", uid.simple()))
    }
}
