//! Writing games: whole, or move by move through the journal.

use rusqlite::{Connection, OptionalExtension, named_params};
use uuid::Uuid;

use super::columns::{Name, put_row};
use super::connection::Durability;
use super::error::Result;
use super::{CategoryId, GameId, Packed, Store, Summary, blob, comments, derived, notes, players, puzzles};
use crate::game::{Clicks, ModeName, Progress};

impl Store {
    /// Appends to an unfinished game.
    pub fn journal(&mut self, progress: &Progress) -> Result<()> {
        let Progress { uid, moves, samples, time_ms, unranked, paused } = progress;
        let clicks: Clicks = moves.iter().map(|step| step.action).collect();
        let is_only_time = moves.is_empty() && samples.is_empty();
        let blobs = (!is_only_time).then(|| (blob::pack_moves(moves), blob::pack_samples(samples)));
        self.write(Durability::Normal, |db| {
            if let Some((moves, pointer)) = blobs {
                db.prepare_cached(
                    "INSERT INTO journal (game_id, moves, pointer)
                     SELECT id, :moves, :pointer FROM game WHERE uid = :uid AND outcome = 'unfinished'",
                )?
                .execute(named_params! { ":moves": moves, ":pointer": pointer, ":uid": uid })?;
            }
            db.prepare_cached(
                "UPDATE game SET time_ms = :time_ms, unranked = :unranked, paused = :paused,
                     lefts = lefts + :lefts, rights = rights + :rights, chords = chords + :chords
                 WHERE uid = :uid AND outcome = 'unfinished'",
            )?
            .execute(named_params! {
                ":time_ms": time_ms,
                ":unranked": unranked.map(Name),
                ":paused": paused,
                ":lefts": clicks.left,
                ":rights": clicks.right,
                ":chords": clicks.chord,
                ":uid": uid,
            })?;
            Ok(())
        })
    }

    pub fn set_star(&mut self, id: GameId, starred: bool) -> Result<()> {
        self.execute(
            "UPDATE game SET starred = :starred WHERE id = :id",
            named_params! { ":starred": starred, ":id": id },
        )
    }

    /// Changes a game's note from `seen` to `typed`, and keeps whatever another window has written there since.
    pub fn edit_note(&mut self, id: GameId, seen: &str, typed: &str) -> Result<()> {
        self.write(Durability::Normal, |db| {
            // The other window may even have deleted the game.
            for table in ["game", "binned_game"] {
                let mut read = db.prepare_cached(&format!("SELECT note FROM {table} WHERE id = ?"))?;
                if let Some(stored) = read.query_row([id], |row| row.get::<_, String>("note")).optional()? {
                    db.prepare_cached(&format!("UPDATE {table} SET note = :note WHERE id = :id"))?
                        .execute(named_params! { ":note": notes::edited(&stored, seen, typed), ":id": id })?;
                }
            }
            Ok(())
        })
    }
}

fn category_id(db: &Connection, game: &Packed) -> Result<CategoryId> {
    let category = game.summary().category;
    let values = named_params! {
        ":width": category.spec.size().width(),
        ":height": category.spec.size().height(),
        ":mines": category.spec.mines() as u32,
        ":deal": Name(category.deal),
        ":layout_hash": game.layout_hash,
    };
    let find = "SELECT id FROM category WHERE (width, height, mines, deal, layout_hash)
                = (:width, :height, :mines, :deal, coalesce(:layout_hash, x''))";
    let add = "INSERT INTO category (width, height, mines, deal, layout_hash)
               VALUES (:width, :height, :mines, :deal, coalesce(:layout_hash, x'')) RETURNING id";
    let id = |sql| db.prepare_cached(sql)?.query_row(values, |row| row.get("id"));
    Ok(id(find).optional()?.map_or_else(|| id(add), Ok)?)
}

/// Writes a game into the history under `uid`: as a new row, or over the row `id`.
pub(super) fn write(db: &Connection, id: Option<GameId>, uid: Uuid, game: &Packed) -> Result<GameId> {
    if let Some(id) = id {
        for table in ["recording", "original", "journal"] {
            db.prepare_cached(&format!("DELETE FROM {table} WHERE game_id = ?"))?.execute([id])?;
        }
    }
    let id = write_row(db, id, uid, game)?;
    let (first, journal) = game.stretches.split_first().expect("a game has a recording");
    db.prepare_cached(
        "INSERT INTO recording (game_id, inherited, layout, moves, pointer)
         VALUES (:id, :inherited, :layout, :moves, :pointer)",
    )?
    .execute(named_params! {
        ":id": id,
        ":inherited": game.inherited,
        ":layout": game.layout,
        ":moves": first.moves,
        ":pointer": first.pointer,
    })?;
    for entry in journal {
        db.prepare_cached("INSERT INTO journal (game_id, moves, pointer) VALUES (:id, :moves, :pointer)")?
            .execute(named_params! { ":id": id, ":moves": entry.moves, ":pointer": entry.pointer })?;
    }
    if let Some(file) = &game.original {
        db.prepare_cached("INSERT INTO original (game_id, file) VALUES (:id, :file)")?
            .execute(named_params! { ":id": id, ":file": file })?;
    }
    comments::write(db, id, &game.facts.comments)?;
    puzzles::write_attempts(db, id, &game.facts.practice)?;
    Ok(id)
}

fn write_row(db: &Connection, id: Option<GameId>, uid: Uuid, game: &Packed) -> Result<GameId> {
    let summary @ Summary { metrics, .. } = game.summary();
    let player_id = summary.player.as_deref().map(|name| players::id_of(db, name)).transpose()?;
    let (category_id, started_at) = (category_id(db, game)?, summary.started_at.map(|time| time.timestamp_millis()));
    let measures = derived::MeasureColumns::of(summary);
    let own = named_params! {
        ":id": id,
        ":uid": uid,
        ":fingerprint": game.facts.fingerprint,
        ":player_id": player_id,
        ":renamed_at": game.facts.renamed_at,
        ":category_id": category_id,
        ":started_at": started_at,
        ":mode": Name(ModeName::from(summary.mode)),
        ":limit_ms": summary.mode.limit_ms(),
        ":title": summary.title,
        ":program": summary.program,
        ":paused": summary.paused,
        ":starred": summary.starred,
        ":note": summary.note,
        ":outcome": Name(summary.outcome),
        ":time_ms": metrics.time_ms,
        ":unranked": summary.unranked.map(Name),
        ":lefts": metrics.clicks.left,
        ":rights": metrics.clicks.right,
        ":chords": metrics.clicks.chord,
        ":derived_by": 0,
    };
    put_row(db, "game", id.is_some(), &[own, &measures.values()].concat())
}
