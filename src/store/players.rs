use rusqlite::Connection;

use super::Store;
use super::connection::Durability;
use super::error::Result;

/// Adds the player if they are new.
pub(super) fn id_of(db: &Connection, name: &str) -> Result<i64> {
    let add = "INSERT INTO player (name) SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM player WHERE name = ?1)";
    db.prepare_cached(add)?.execute([name])?;
    Ok(db.prepare_cached("SELECT id FROM player WHERE name = ?")?.query_row([name], |row| row.get(0))?)
}

impl Store {
    /// Everyone who has played, by name.
    pub fn players(&self) -> Result<Vec<String>> {
        self.column("SELECT name FROM player ORDER BY fold(name)", [])
    }

    /// Gives a player's games another name. If someone has it already, the two become one.
    pub fn rename_player(&mut self, old: &str, new: &str) -> Result<()> {
        self.write(Durability::Full, |db| {
            if db.execute("UPDATE OR IGNORE player SET name = ?2 WHERE name = ?1", [old, new])? == 0 {
                let (from, to) = (id_of(db, old)?, id_of(db, new)?);
                db.execute("UPDATE game SET player_id = ?2 WHERE player_id = ?1", [from, to])?;
                db.execute("DELETE FROM player WHERE id = ?1 AND id <> ?2", [from, to])?;
            }
            Ok(())
        })
    }
}
