//! The bin, where deleted games, layouts and packs wait to be restored.

use std::fmt;

use chrono::{DateTime, TimeDelta, Utc};
use rusqlite::{Connection, ToSql, named_params};

use super::columns::column;
use super::connection::Durability;
use super::error::Result;
use super::{GameId, LayoutUid, PackUid, Store, Summary, summary};

/// The tables that hold the rest of a finished game, by `game_id`. Each has a twin whose name starts with `binned_`.
pub(super) const GAME_PARTS: [&str; 4] = ["recording", "original", "puzzle", "comment"];

/// The tables whose rows stay where they are in the bin, with a `deleted_at`.
const MARKED: [&str; 2] = ["layout", "pack"];
const DELETIONS: &str = "SELECT deleted_at FROM binned_game UNION ALL SELECT deleted_at FROM layout
                         UNION ALL SELECT deleted_at FROM pack";

/// Where a game is. In SQL it is written before the name of one of a game's tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    History,
    Bin,
}

impl Place {
    pub const ALL: [Self; 2] = [Self::History, Self::Bin];
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Bin { "binned_" } else { "" })
    }
}

/// The moment of a deletion, which also stands for all that was deleted in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct DeletedAt(pub(super) i64);

impl DeletedAt {
    pub fn time(self) -> Option<DateTime<Utc>> {
        DateTime::from_timestamp_millis(self.0)
    }

    /// For two copies of one thing: it stays in the bin only if both were there.
    pub(super) fn of_both(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        Some(one?.max(other?))
    }
}

/// What went into the bin together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deletion {
    pub at: DeletedAt,
    pub what: Deleted,
}

impl Deletion {
    pub const KEPT_DAYS: i64 = 30;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Deleted {
    Game(Box<Summary>),
    Games { count: u32 },
    Layout { uid: LayoutUid, title: String },
    Pack { title: String },
}

impl Store {
    /// Moves the finished ones of these games to the bin. Tells how many that was.
    pub fn delete_games(&mut self, ids: &[GameId]) -> Result<(DeletedAt, usize)> {
        let ids = serde_json::Value::from_iter(ids.iter().map(|id| id.0)).to_string();
        self.write(Durability::Full, |db| {
            let (at, chosen) = (now(db)?, "id IN (SELECT value FROM json_each(:chosen)) AND outcome <> 'unfinished'");
            Ok((at, move_games(db, Some(at), chosen, &ids)?))
        })
    }

    pub fn delete_layout(&mut self, uid: LayoutUid) -> Result<DeletedAt> {
        self.mark_deleted("layout", uid)
    }

    /// Its layouts stay in the library.
    pub fn delete_pack(&mut self, uid: PackUid) -> Result<DeletedAt> {
        self.mark_deleted("pack", uid)
    }

    fn mark_deleted(&mut self, table: &str, uid: impl ToSql) -> Result<DeletedAt> {
        self.write(Durability::Full, |db| {
            let (at, sql) = (now(db)?, format!("UPDATE {table} SET deleted_at = :at WHERE uid = :uid"));
            db.execute(&sql, named_params! { ":at": at, ":uid": uid })?;
            Ok(at)
        })
    }

    /// Takes a deletion back. Games keep their ids. Tells how many things it held.
    pub fn restore(&mut self, at: DeletedAt) -> Result<usize> {
        self.write(Durability::Full, |db| {
            let mut count = move_games(db, None, "deleted_at = :chosen", &at)?;
            for table in MARKED {
                count += db.execute(&format!("UPDATE {table} SET deleted_at = NULL WHERE deleted_at = ?"), [at])?;
            }
            Ok(count)
        })
    }

    /// What is in the bin, the latest first.
    pub fn deletions(&self) -> Result<Vec<Deletion>> {
        selection! {
            struct DeletedGames {
                deleted_at: DeletedAt,
                count: u32 = "count(*)",
                id: GameId = "min(id)",
            }
        }
        let mut found = Vec::new();
        let sql = format!("SELECT {} FROM binned_game GROUP BY deleted_at", DeletedGames::COLUMNS);
        for games in self.db.prepare(&sql)?.query_map([], DeletedGames::read)? {
            let DeletedGames { deleted_at, count, id } = games?;
            let only = (count == 1).then(|| summary::read(&self.db, Place::Bin, id).ok()).flatten();
            let what = only.map_or(Deleted::Games { count }, |(_, summary)| Deleted::Game(summary.into()));
            found.push(Deletion { at: deleted_at, what });
        }
        let layout = |row: &rusqlite::Row<'_>| {
            Ok(Deletion {
                at: row.get("deleted_at")?,
                what: Deleted::Layout { uid: row.get("uid")?, title: row.get("title")? },
            })
        };
        let mut layouts = self.db.prepare("SELECT deleted_at, uid, title FROM layout WHERE deleted_at IS NOT NULL")?;
        found.extend(layouts.query_map([], layout)?.collect::<rusqlite::Result<Vec<_>>>()?);
        let pack = |row: &rusqlite::Row<'_>| {
            Ok(Deletion { at: row.get("deleted_at")?, what: Deleted::Pack { title: row.get("title")? } })
        };
        let mut packs = self.db.prepare("SELECT deleted_at, title FROM pack WHERE deleted_at IS NOT NULL")?;
        found.extend(packs.query_map([], pack)?.collect::<rusqlite::Result<Vec<_>>>()?);
        found.sort_by_key(|deletion| std::cmp::Reverse(deletion.at));
        Ok(found)
    }

    pub fn binned_games(&self) -> Result<Vec<GameId>> {
        column(&self.db, "SELECT id FROM binned_game ORDER BY id", [])
    }

    /// Erases for good this deletion and all earlier ones. Later ones, which another window may have made, stay.
    pub fn empty_bin(&mut self, until: DeletedAt) -> Result<()> {
        self.write(Durability::Full, |db| {
            for table in MARKED {
                db.execute(&format!("DELETE FROM {table} WHERE deleted_at <= ?"), [until])?;
            }
            erase_games(db, Place::Bin, "deleted_at <= :chosen", &until).map(drop)
        })
    }

    /// Erases what has been in the bin for [`Deletion::KEPT_DAYS`].
    pub fn expire_bin(&mut self, now: DateTime<Utc>) -> Result<()> {
        let until = DeletedAt((now - TimeDelta::days(Deletion::KEPT_DAYS)).timestamp_millis());
        let any = format!("SELECT 1 FROM ({DELETIONS}) WHERE deleted_at <= ?");
        if self.db.prepare_cached(&any)?.exists([until])? { self.empty_bin(until) } else { Ok(()) }
    }
}

/// This moment, or the next that no deletion has.
pub(super) fn now(db: &Connection) -> Result<DeletedAt> {
    let latest: i64 =
        db.query_row(&format!("SELECT coalesce(max(deleted_at), 0) FROM ({DELETIONS})"), [], |row| row.get(0))?;
    Ok(DeletedAt(Utc::now().timestamp_millis().max(latest.saturating_add(1))))
}

/// Moves a game to the bin, if it has a time of deletion.
pub(super) fn put_game(db: &Connection, id: GameId, at: Option<DeletedAt>) -> Result<()> {
    at.map_or(Ok(()), |at| move_games(db, Some(at), "id = :chosen", &id).map(drop))
}

/// Moves a game to the history, if it is in the bin.
pub(super) fn take_game(db: &Connection, id: GameId) -> Result<()> {
    let is_binned = db.prepare_cached("SELECT 1 FROM binned_game WHERE id = ?")?.exists([id])?;
    if is_binned { move_games(db, None, "id = :chosen", &id).map(drop) } else { Ok(()) }
}

/// Moves the games that meet `condition` into the bin, or without a time of deletion out of it. Tells how many.
fn move_games(db: &Connection, at: Option<DeletedAt>, condition: &str, chosen: &dyn ToSql) -> Result<usize> {
    let (from, to) = if at.is_some() { (Place::History, Place::Bin) } else { (Place::Bin, Place::History) };
    let ids = format!("SELECT id FROM {from}game WHERE {condition}");
    for (table, key) in [("game", "id")].into_iter().chain(GAME_PARTS.map(|part| (part, "game_id"))) {
        let columns = column::<String>(db, "SELECT name FROM pragma_table_info(?)", [table])?.join(", ");
        let (also, value) = match at {
            Some(DeletedAt(at)) if table == "game" => (", deleted_at", format!(", {at}")),
            _ => ("", String::new()),
        };
        let rows = format!("SELECT {columns}{value} FROM {from}{table} WHERE {key} IN ({ids})");
        db.execute(&format!("INSERT INTO {to}{table} ({columns}{also}) {rows}"), named_params! { ":chosen": chosen })?;
    }
    erase_games(db, from, condition, chosen)
}

fn erase_games(db: &Connection, place: Place, condition: &str, chosen: &dyn ToSql) -> Result<usize> {
    for part in GAME_PARTS {
        let sql = format!("DELETE FROM {place}{part} WHERE game_id IN (SELECT id FROM {place}game WHERE {condition})");
        db.execute(&sql, named_params! { ":chosen": chosen })?;
    }
    Ok(db.execute(&format!("DELETE FROM {place}game WHERE {condition}"), named_params! { ":chosen": chosen })?)
}
