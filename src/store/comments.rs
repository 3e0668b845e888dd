//! What people have written on the moves of a game.

use std::collections::BTreeMap;

use rusqlite::{Connection, named_params};

use super::connection::Durability;
use super::error::Result;
use super::{GameId, Place, Store, notes};

impl Store {
    pub fn comments(&self, id: GameId) -> Result<BTreeMap<u32, String>> {
        read(&self.db, Place::History, id)
    }

    /// Changes the comment on a move from `seen` to `typed`, and keeps whatever another window has written there since.
    pub fn edit_comment(&mut self, id: GameId, index: u32, seen: &str, typed: &str) -> Result<()> {
        self.write(Durability::Normal, |db| {
            // The other window may even have deleted the game.
            for place in Place::ALL {
                if db.prepare_cached(&format!("SELECT 1 FROM {place}game WHERE id = ?"))?.exists([id])? {
                    let stored = read(db, place, id)?.remove(&index).unwrap_or_default();
                    put(db, place, id, index, &notes::edited(&stored, seen, typed))?;
                }
            }
            Ok(())
        })
    }
}

pub(super) fn read(db: &Connection, place: Place, id: GameId) -> Result<BTreeMap<u32, String>> {
    let mut select = db.prepare_cached(&format!("SELECT move, text FROM {place}comment WHERE game_id = ?"))?;
    let comments = select.query_map([id], |row| Ok((row.get("move")?, row.get("text")?)))?;
    Ok(comments.collect::<rusqlite::Result<_>>()?)
}

pub(super) fn write(db: &Connection, id: GameId, comments: &BTreeMap<u32, String>) -> Result<()> {
    comments.iter().try_for_each(|(&index, text)| put(db, Place::History, id, index, text))
}

/// An empty text removes the comment.
fn put(db: &Connection, place: Place, id: GameId, index: u32, text: &str) -> Result<()> {
    db.prepare_cached(&format!("DELETE FROM {place}comment WHERE game_id = :game AND move = :move"))?
        .execute(named_params! { ":game": id, ":move": index })?;
    if !text.is_empty() {
        db.prepare_cached(&format!("INSERT INTO {place}comment (game_id, move, text) VALUES (:game, :move, :text)"))?
            .execute(named_params! { ":game": id, ":move": index, ":text": text })?;
    }
    Ok(())
}
