//! Deleting games so that it can be undone.
//!
//! The rows wait in temporary tables of this connection. They are gone when it closes, and no query has to skip them.

use super::connection::Durability;
use super::error::Result;
use super::{GameId, Store};

/// The tables that hold a finished game, parents first, each with the column that names the game.
const TABLES: [(&str, &str); 4] =
    [("game", "id"), ("recording", "game_id"), ("original", "game_id"), ("puzzle", "game_id")];

impl Store {
    /// Deletes the finished ones of these games, in place of the last deletion as the one to undo. Tells how many.
    pub fn delete(&mut self, ids: &[GameId]) -> Result<usize> {
        let ids = serde_json::Value::from_iter(ids.iter().map(|id| id.0)).to_string();
        self.write(Durability::Full, |db| {
            let chosen = "SELECT id FROM game WHERE id IN (SELECT value FROM json_each(?)) AND outcome <> 'unfinished'";
            for (table, key) in TABLES {
                db.execute(&format!("DROP TABLE IF EXISTS temp.deleted_{table}"), [])?;
                let keep =
                    format!("CREATE TEMP TABLE deleted_{table} AS SELECT * FROM {table} WHERE {key} IN ({chosen})");
                db.execute(&keep, [&ids])?;
            }
            db.execute_batch(
                "DROP TABLE IF EXISTS temp.deleted_player;
                 CREATE TEMP TABLE deleted_player AS SELECT * FROM player WHERE id IN (SELECT player_id FROM deleted_game)",
            )?;
            Ok(db.execute("DELETE FROM game WHERE id IN (SELECT id FROM deleted_game)", [])?)
        })
    }

    /// Brings back the games of the last deletion, under their old ids.
    pub fn undelete(&mut self) -> Result<()> {
        self.write(Durability::Full, |db| {
            if !db.table_exists(Some("temp"), "deleted_game")? {
                return Ok(());
            }
            // Meanwhile a game may have been imported again, or its player merged into another.
            db.execute_batch(
                "DELETE FROM deleted_game WHERE uid IN (SELECT uid FROM game);
                 DELETE FROM deleted_player WHERE id IN (SELECT id FROM player);
                 INSERT OR IGNORE INTO player (name) SELECT name FROM deleted_player;
                 UPDATE deleted_game SET player_id = player.id
                 FROM deleted_player JOIN player USING (name) WHERE deleted_player.id = player_id",
            )?;
            for (table, key) in TABLES {
                let rows = format!("SELECT * FROM deleted_{table} WHERE {key} IN (SELECT id FROM deleted_game)");
                db.execute(&format!("INSERT INTO {table} {rows}"), [])?;
            }
            Ok(())
        })
    }
}
