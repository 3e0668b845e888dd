//! The positions to practise, what each cost the player, and how they have done on it since.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use chrono::{DateTime, Utc};
use rusqlite::{Connection, named_params};

use super::columns::Name;
use super::error::Result;
use super::{Filter, GameId, Place, Sort, Store};
use crate::game::{Attempt, player_name};
use crate::solver::{Stumble, Technique};

/// The position in a game just before one of its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    pub game: GameId,
    pub index: u32,
}

/// What is stored of a [`Stumble`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PuzzleSource {
    pub index: u32,
    pub technique: Technique,
    pub pause_ms: u32,
    pub is_fatal: bool,
}

impl From<&Stumble> for PuzzleSource {
    fn from(Stumble { index, deduction, pause_ms, is_fatal }: &Stumble) -> Self {
        Self { index: *index as u32, technique: deduction.technique(), pause_ms: *pause_ms, is_fatal: *is_fatal }
    }
}

/// What not seeing a technique has cost over some games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cost {
    pub technique: Technique,
    pub paused_ms: i64,
    pub losses: u32,
}

impl Cost {
    /// Only this many of the latest games count, as it is today's weaknesses that are worth knowing.
    pub const GAMES: u32 = 500;
}

impl Store {
    /// The first of the puzzles that wait for this player: those whose rest is over, then untried ones from the newest
    /// game on, and then those missed longest ago.
    pub fn puzzle_queue(
        &self,
        player: &str,
        technique: Option<Technique>,
        now: DateTime<Utc>,
        limit: u32,
    ) -> Result<Vec<Puzzle>> {
        let mut queue = Vec::new();
        for (has_rested, due) in [(true, 1..=now.timestamp_millis()), (false, i64::MIN..=i64::MAX)] {
            let mut select = self.db.prepare_cached(
                "SELECT game_id, move FROM puzzle CROSS JOIN game ON game.id = game_id
                 WHERE due_at BETWEEN :from AND :until AND (streak > 0) = :has_rested
                   AND technique = coalesce(:technique, technique)
                   AND player_id = (SELECT id FROM player WHERE name = :player)
                 ORDER BY due_at, game_id DESC LIMIT :limit",
            )?;
            let values = named_params! {
                ":from": due.start(),
                ":until": due.end(),
                ":has_rested": has_rested,
                ":technique": technique.map(Name),
                ":player": player_name(player),
                ":limit": limit - queue.len() as u32,
            };
            let puzzles =
                select.query_map(values, |row| Ok(Puzzle { game: row.get("game_id")?, index: row.get("move")? }))?;
            queue.extend(puzzles.collect::<rusqlite::Result<Vec<_>>>()?);
        }
        Ok(queue)
    }

    pub fn answer_puzzle(&mut self, puzzle: Puzzle, attempt: Attempt) -> Result<()> {
        self.execute(
            "UPDATE puzzle SET due_at = :due_at, streak = :streak WHERE game_id = :game AND move = :move",
            named_params! {
                ":due_at": due_at(attempt), ":streak": attempt.streak(), ":game": puzzle.game, ":move": puzzle.index,
            },
        )
    }

    /// What each technique cost in the latest [`Cost::GAMES`] matching games: most losses first, and then most time.
    pub fn costs(&self, filter: &Filter) -> Result<Vec<Cost>> {
        let games = self.ids(filter, Sort::default(), Some(Cost::GAMES))?;
        let mut select = self.db.prepare_cached(
            "SELECT technique, sum(pause_ms) AS paused_ms, sum(fatal) AS losses FROM puzzle
             WHERE game_id IN (SELECT value FROM json_each(?)) AND technique IS NOT NULL AND pause_ms + fatal > 0
             GROUP BY technique ORDER BY losses DESC, paused_ms DESC",
        )?;
        let cost = |row: &rusqlite::Row<'_>| {
            let Name(technique) = row.get("technique")?;
            Ok(Cost { technique, paused_ms: row.get("paused_ms")?, losses: row.get("losses")? })
        };
        let games = serde_json::Value::from_iter(games.iter().map(|id| id.0)).to_string();
        Ok(select.query_map([games], cost)?.collect::<rusqlite::Result<_>>()?)
    }
}

fn due_at(attempt: Attempt) -> Option<i64> {
    Some(attempt.time()?.timestamp_millis() + Attempt::rest(attempt.streak()).num_milliseconds())
}

/// The puzzles of a game that have been tried.
pub(super) fn attempts(db: &Connection, place: Place, id: GameId) -> Result<BTreeMap<u32, Attempt>> {
    let sql = format!("SELECT move, due_at, streak FROM {place}puzzle WHERE game_id = ? AND due_at IS NOT 0");
    let attempt = |row: &rusqlite::Row<'_>| {
        let streak: u8 = row.get("streak")?;
        let tried = |due_at: i64| {
            let ms = due_at.saturating_sub(Attempt::rest(streak).num_milliseconds());
            let at = DateTime::from_timestamp_millis(ms).unwrap_or_default();
            NonZeroU8::new(streak).map_or(Attempt::Missed(at), |streak| Attempt::Passed { at, streak })
        };
        Ok((row.get("move")?, row.get::<_, Option<i64>>("due_at")?.map_or(Attempt::Solved, tried)))
    };
    Ok(db.prepare_cached(&sql)?.query_map([id], attempt)?.collect::<rusqlite::Result<_>>()?)
}

pub(super) fn write_attempts(db: &Connection, id: GameId, attempts: &BTreeMap<u32, Attempt>) -> Result<()> {
    for (index, &attempt) in attempts {
        db.prepare_cached(
            "INSERT INTO puzzle (game_id, move, due_at, streak) VALUES (:game, :move, :due_at, :streak)
             ON CONFLICT DO UPDATE SET due_at = :due_at, streak = :streak",
        )?
        .execute(
            named_params! { ":game": id, ":move": index, ":due_at": due_at(attempt), ":streak": attempt.streak() },
        )?;
    }
    Ok(())
}

/// Makes these the game's puzzles. Progress is the player's own, so it stays even on a position that is one no longer.
pub(super) fn replace(db: &Connection, id: GameId, sources: &[PuzzleSource]) -> Result<()> {
    db.prepare_cached("DELETE FROM puzzle WHERE game_id = ? AND due_at = 0")?.execute([id])?;
    db.prepare_cached("UPDATE puzzle SET technique = NULL WHERE game_id = ?")?.execute([id])?;
    for source in sources {
        db.prepare_cached(
            "INSERT INTO puzzle (game_id, move, due_at, technique, pause_ms, fatal)
             VALUES (:game, :move, 0, :technique, :pause_ms, :fatal)
             ON CONFLICT DO UPDATE SET technique = :technique, pause_ms = :pause_ms, fatal = :fatal",
        )?
        .execute(named_params! {
            ":game": id,
            ":move": source.index,
            ":technique": Name(source.technique),
            ":pause_ms": source.pause_ms,
            ":fatal": source.is_fatal,
        })?;
    }
    Ok(())
}
