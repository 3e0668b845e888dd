use chrono::Utc;
use rusqlite::{Connection, named_params};

use super::Store;
use super::columns::column;
use super::connection::Durability;
use super::error::Result;

/// Adds the player if they are new.
pub(super) fn id_of(db: &Connection, name: &str) -> Result<i64> {
    let add = "INSERT INTO player (name) SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM player WHERE name = ?1)";
    db.prepare_cached(add)?.execute([name])?;
    Ok(db.prepare_cached("SELECT id FROM player WHERE name = ?")?.query_row([name], |row| row.get("id"))?)
}

impl Store {
    /// Everyone who has played, by name.
    pub fn players(&self) -> Result<Vec<String>> {
        column(&self.db, "SELECT name FROM player ORDER BY fold(name)", [])
    }

    /// Gives a player's games another name, in the bin too. If someone has it already, the two become one.
    pub fn rename_player(&mut self, old: &str, new: &str) -> Result<()> {
        self.write(Durability::Full, |db| {
            let from = id_of(db, old)?;
            // Keeping the row spares every index that holds its id.
            let rename = "UPDATE OR IGNORE player SET name = :new WHERE id = :from";
            db.execute(rename, named_params! { ":new": new, ":from": from })?;
            let to = id_of(db, new)?;
            for table in ["game", "binned_game"] {
                let stamp =
                    format!("UPDATE {table} SET renamed_at = max(:now, renamed_at + 1) WHERE player_id = :from");
                db.execute(&stamp, named_params! { ":now": Utc::now().timestamp_millis(), ":from": from })?;
                let hand_over = format!("UPDATE {table} SET player_id = :to WHERE :from <> :to AND player_id = :from");
                db.execute(&hand_over, named_params! { ":from": from, ":to": to })?;
            }
            db.execute(
                "DELETE FROM player WHERE id = :from AND id <> :to",
                named_params! { ":from": from, ":to": to },
            )?;
            Ok(())
        })
    }
}
