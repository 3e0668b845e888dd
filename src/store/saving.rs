//! Writing games: whole, or move by move through the journal.

use flate2::Compression;
use rusqlite::{Connection, OptionalExtension, params};
use uuid::Uuid;

use super::columns::Name;
use super::connection::Durability;
use super::error::Result;
use super::{CategoryId, GameId, LayoutHash, ModeName, Store, Summary, blob, players};
use crate::formats::replay::fingerprint;
use crate::game::{Clicks, Deal, Mode, Outcome, Record, Sample, TimedMove, Unranked};

/// A game measured and compressed, so that the work is done before the database is locked, and on any thread.
#[derive(Debug)]
pub struct Packed {
    uid: Uuid,
    fingerprint: Option<Uuid>,
    summary: Summary,
    layout_hash: LayoutHash,
    inherited: u32,
    layout: Vec<u8>,
    moves: Vec<u8>,
    pointer: Vec<u8>,
    original: Option<Vec<u8>>,
}

impl Packed {
    pub fn finished(record: &Record) -> Self {
        Self::new(record, Summary::of(record), Some(fingerprint(&record.recording)))
    }

    pub fn unfinished(record: &Record) -> Self {
        Self::new(record, Summary::of_unfinished(record), None)
    }

    fn new(record: &Record, summary: Summary, fingerprint: Option<Uuid>) -> Self {
        let recording = &record.recording;
        Self {
            uid: record.uid,
            fingerprint,
            summary,
            layout_hash: LayoutHash::of(recording.layout()),
            inherited: recording.inherited() as u32,
            layout: blob::pack_layout(recording.layout()),
            moves: blob::pack_moves(recording.moves()),
            pointer: blob::pack_samples(record.pointer.samples()),
            original: record.original.as_ref().map(|file| blob::pack_bytes(file, Compression::new(2))),
        }
    }
}

/// What a running game has done since it was last written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    pub uid: Uuid,
    pub moves: Vec<TimedMove>,
    pub samples: Vec<Sample>,
    pub time_ms: u32,
    pub unranked: Option<Unranked>,
}

impl Store {
    /// Stores a game, or replaces its unfinished self. Saving a finished game again changes nothing.
    pub fn save(&mut self, game: &Packed) -> Result<GameId> {
        let durability = if game.fingerprint.is_some() { Durability::Full } else { Durability::Normal };
        self.write(durability, |db| {
            let id = match find_finished(db, game.uid)? {
                Some(id) => id,
                None => upsert(db, game)?,
            };
            // A layout that was only begun may yet be played in earnest.
            if matches!(game.summary.outcome, Outcome::Won | Outcome::Lost) {
                let turn_up = "UPDATE layout SET face_down = FALSE WHERE hash = ? AND face_down";
                db.prepare_cached(turn_up)?.execute([game.layout_hash.0])?;
            }
            Ok(id)
        })
    }

    /// Stores those of the games that are new, all or none. Tells each one's id, and whether it was added.
    pub fn add_new(&mut self, games: &[Packed]) -> Result<Vec<(GameId, bool)>> {
        // A file from another program has its fingerprint for a uid, and may be an export of a game played here.
        let sql = "SELECT id FROM game
                   WHERE (uid IN (?1, ?2) OR (?1 = ?2 AND fingerprint = ?2)) AND (outcome <> 'unfinished' OR ?2 IS NULL)";
        self.write(Durability::Full, |db| {
            let add = |game: &Packed| {
                let twin = db.prepare_cached(sql)?.query_row((game.uid, game.fingerprint), |row| row.get(0));
                Ok(match twin.optional()? {
                    Some(id) => (id, false),
                    None => (upsert(db, game)?, true),
                })
            };
            games.iter().map(add).collect()
        })
    }

    pub fn has_finished(&self, uid: Uuid) -> Result<bool> {
        Ok(find_finished(&self.db, uid)?.is_some())
    }

    /// Appends to an unfinished game.
    pub fn journal(&mut self, progress: &Progress) -> Result<()> {
        let mut clicks = Clicks::default();
        progress.moves.iter().for_each(|step| clicks.count(step.action));
        let blobs = (blob::pack_moves(&progress.moves), blob::pack_samples(&progress.samples));
        self.write(Durability::Normal, |db| {
            db.prepare_cached(
                "INSERT INTO journal (game_id, moves, pointer)
                 SELECT id, ?, ? FROM game WHERE uid = ? AND outcome = 'unfinished'",
            )?
            .execute((blobs.0, blobs.1, progress.uid))?;
            db.prepare_cached(
                "UPDATE game SET time_ms = ?, unranked = ?, lefts = lefts + ?, rights = rights + ?, chords = chords + ?
                 WHERE uid = ? AND outcome = 'unfinished'",
            )?
            .execute((
                progress.time_ms,
                progress.unranked.map(Name),
                clicks.left,
                clicks.right,
                clicks.chord,
                progress.uid,
            ))?;
            Ok(())
        })
    }

    pub fn annotate(&mut self, id: GameId, starred: bool, note: &str) -> Result<()> {
        self.execute("UPDATE game SET starred = ?, note = ? WHERE id = ?", (starred, note, id))
    }

    /// Runs one small statement.
    pub(super) fn execute(&mut self, sql: &str, values: impl rusqlite::Params) -> Result<()> {
        self.write(Durability::Normal, |db| Ok(db.prepare_cached(sql)?.execute(values).map(drop)?))
    }
}

fn find_finished(db: &Connection, uid: Uuid) -> Result<Option<GameId>> {
    let mut find = db.prepare_cached("SELECT id FROM game WHERE uid = ? AND outcome <> 'unfinished'")?;
    Ok(find.query_row([uid], |row| row.get(0)).optional()?)
}

fn category_id(db: &Connection, game: &Packed) -> Result<CategoryId> {
    let (spec, deal) = (game.summary.category.spec, game.summary.category.deal);
    let hash: &[u8] = if deal == Deal::Fixed { &game.layout_hash.0 } else { &[] };
    let values = (spec.size().width(), spec.size().height(), spec.mines() as u32, Name(deal), hash);
    let mut find = db.prepare_cached(
        "INSERT INTO category (width, height, mines, deal, layout_hash) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET deal = deal RETURNING id",
    )?;
    Ok(find.query_row(values, |row| row.get(0))?)
}

fn upsert(db: &Connection, game: &Packed) -> Result<GameId> {
    let Summary { metrics, measures, outcome, .. } = game.summary;
    let summary = &game.summary;
    let over = (outcome != Outcome::Unfinished).then_some(metrics);
    // An unfinished row keeps its player, star and note, which may have been changed in the history meanwhile.
    // Its id is given so that the clash does not use up a new one.
    let mut insert = db.prepare_cached(
        "INSERT INTO game (id, uid, player_id, category_id, started_at, mode, limit_ms, title, program, starred, note,
                           outcome, time_ms, unranked, lefts, rights, chords, bbbv, bbbv_solved, bbbv_given,
                           openings, islands, zini, speed, efficiency, fingerprint)
         VALUES ((SELECT id FROM game WHERE uid = ?1), ?1,
                 ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET
             outcome = excluded.outcome, time_ms = excluded.time_ms, unranked = excluded.unranked,
             lefts = excluded.lefts, rights = excluded.rights, chords = excluded.chords, bbbv = excluded.bbbv,
             bbbv_solved = excluded.bbbv_solved, bbbv_given = excluded.bbbv_given, openings = excluded.openings,
             islands = excluded.islands, zini = excluded.zini, speed = excluded.speed,
             efficiency = excluded.efficiency, fingerprint = excluded.fingerprint
         RETURNING id",
    )?;
    let values = params![
        game.uid,
        summary.player.as_deref().map(|name| players::id_of(db, name)).transpose()?,
        category_id(db, game)?,
        summary.started_at.map(|time| time.timestamp_millis()),
        Name(ModeName::from(summary.mode)),
        if let Mode::Countdown { limit_ms } = summary.mode { Some(limit_ms) } else { None },
        summary.title,
        summary.program,
        summary.starred,
        summary.note,
        Name(outcome),
        metrics.time_ms,
        summary.unranked.map(Name),
        metrics.clicks.left,
        metrics.clicks.right,
        metrics.clicks.chord,
        over.map(|metrics| metrics.bbbv),
        over.map(|metrics| metrics.bbbv_solved),
        over.map(|metrics| metrics.bbbv_given),
        measures.map(|measures| measures.openings),
        measures.map(|measures| measures.islands),
        measures.map(|measures| measures.zini),
        over.and_then(|metrics| metrics.speed()),
        over.and_then(|metrics| metrics.efficiency()),
        game.fingerprint,
    ];
    let id: GameId = insert.query_row(values, |row| row.get(0))?;
    db.prepare_cached("REPLACE INTO recording (game_id, inherited, layout, moves, pointer) VALUES (?, ?, ?, ?, ?)")?
        .execute((id, game.inherited, &game.layout, &game.moves, &game.pointer))?;
    if let Some(file) = &game.original {
        db.prepare_cached("REPLACE INTO original (game_id, file) VALUES (?, ?)")?.execute((id, file))?;
    }
    db.prepare_cached("DELETE FROM journal WHERE game_id = ?")?.execute([id])?;
    Ok(id)
}
