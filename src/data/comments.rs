//! Comments on the moves of a game that is being watched.

use std::collections::BTreeMap;

use super::{DataFolder, Error, GameId};
use crate::game::Record;

impl DataFolder {
    /// The game in the history that a record was saved as, or read from.
    pub fn id_of(&self, record: &Record) -> Result<Option<GameId>, Error> {
        Ok(self.store.id_of(record)?)
    }

    /// A game's comments as they are now, by the index of the move.
    pub fn comments(&self, id: GameId) -> Result<BTreeMap<u32, String>, Error> {
        Ok(self.store.comments(id)?)
    }

    /// Changes the comment on a move from `seen` to `typed`, and keeps whatever another window has written there since.
    pub fn edit_comment(&mut self, id: GameId, index: u32, seen: &str, typed: &str) -> Result<(), Error> {
        Ok(self.store.edit_comment(id, index, seen, typed)?)
    }
}
