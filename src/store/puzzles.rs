//! The positions to practise, and how the player has done on them.

use std::collections::BTreeMap;

use chrono::DateTime;
use rusqlite::{Connection, named_params};

use super::error::Result;
use super::{GameId, Place, Store};
use crate::game::{Attempt, player_name};

/// The position in a game just before one of its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    pub game: GameId,
    pub index: u32,
}

impl Store {
    /// The first of the puzzles that wait for this player: untried ones, and then those missed longest ago.
    pub fn puzzle_queue(&self, player: &str, limit: u32) -> Result<Vec<Puzzle>> {
        let mut select = self.db.prepare_cached(
            "SELECT game_id, move FROM puzzle CROSS JOIN game ON game.id = game_id
             WHERE missed_at IS NOT NULL AND player_id = (SELECT id FROM player WHERE name = :player)
             ORDER BY missed_at, game_id DESC LIMIT :limit",
        )?;
        let puzzle = |row: &rusqlite::Row<'_>| Ok(Puzzle { game: row.get("game_id")?, index: row.get("move")? });
        let values = named_params! { ":player": player_name(player), ":limit": limit };
        Ok(select.query_map(values, puzzle)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Sends a puzzle to the back of the queue if it was missed, and retires it if it was solved.
    pub fn answer_puzzle(&mut self, puzzle: Puzzle, attempt: Attempt) -> Result<()> {
        self.execute(
            "UPDATE puzzle SET missed_at = :missed_at WHERE game_id = :game AND move = :move",
            named_params! { ":missed_at": missed_at(attempt), ":game": puzzle.game, ":move": puzzle.index },
        )
    }
}

fn missed_at(attempt: Attempt) -> Option<i64> {
    match attempt {
        Attempt::Missed(time) => Some(time.timestamp_millis()),
        Attempt::Solved => None,
    }
}

/// The puzzles of a game that have been tried.
pub(super) fn attempts(db: &Connection, place: Place, id: GameId) -> Result<BTreeMap<u32, Attempt>> {
    let sql = format!("SELECT move, missed_at FROM {place}puzzle WHERE game_id = ? AND missed_at IS NOT 0");
    let attempt = |row: &rusqlite::Row<'_>| {
        let missed = |ms| Attempt::Missed(DateTime::from_timestamp_millis(ms).unwrap_or_default());
        Ok((row.get("move")?, row.get::<_, Option<i64>>("missed_at")?.map_or(Attempt::Solved, missed)))
    };
    Ok(db.prepare_cached(&sql)?.query_map([id], attempt)?.collect::<rusqlite::Result<_>>()?)
}

pub(super) fn write_attempts(db: &Connection, id: GameId, attempts: &BTreeMap<u32, Attempt>) -> Result<()> {
    for (index, &attempt) in attempts {
        db.prepare_cached(
            "INSERT INTO puzzle (game_id, move, missed_at) VALUES (:game, :move, :missed_at)
             ON CONFLICT DO UPDATE SET missed_at = :missed_at",
        )?
        .execute(named_params! { ":game": id, ":move": index, ":missed_at": missed_at(attempt) })?;
    }
    Ok(())
}

/// Makes these the game's puzzles. Those that it had already keep their progress.
pub(super) fn replace(db: &Connection, id: GameId, moves: &[usize]) -> Result<()> {
    let values = named_params! { ":game": id, ":moves": serde_json::Value::from(moves).to_string() };
    db.prepare_cached(
        "DELETE FROM puzzle WHERE game_id = :game AND move NOT IN (SELECT value FROM json_each(:moves))",
    )?
    .execute(values)?;
    db.prepare_cached(
        "INSERT OR IGNORE INTO puzzle (game_id, move, missed_at) SELECT :game, value, 0 FROM json_each(:moves)",
    )?
    .execute(values)?;
    Ok(())
}
