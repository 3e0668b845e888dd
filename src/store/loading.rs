//! Reading one game.

use rusqlite::OptionalExtension;
use uuid::Uuid;

use super::error::Result;
use super::{GameId, Row, Store, StoreError, blob};
use crate::formats::MAX_BYTES;
use crate::game::{Outcome, PointerPath, Record, Recording};

impl Store {
    pub fn row(&self, id: GameId) -> Result<Row> {
        self.db.prepare_cached(Row::SELECT)?.query_row([id], Row::from_row).map_err(StoreError::reading(id))
    }

    /// A finished game. An unfinished one is refused, since it could be resumed with its mines known.
    pub fn record(&self, id: GameId) -> Result<Record> {
        match self.record_with_secrets(id)? {
            (row, _) if row.summary.outcome == Outcome::Unfinished => Err(StoreError::Unfinished(id)),
            (_, record) => Ok(record),
        }
    }

    /// Any game, with what its journal adds. An unfinished one's mines must not reach the player.
    pub fn record_with_secrets(&self, id: GameId) -> Result<(Row, Record)> {
        // One snapshot, in case the game is being played in another window.
        let _snapshot = self.db.unchecked_transaction()?;
        let row = self.row(id)?;
        let sql = "SELECT uid, inherited, layout, moves, pointer, file
                   FROM game JOIN recording ON recording.game_id = id LEFT JOIN original ON original.game_id = id
                   WHERE id = ?";
        type Stored = (Uuid, u32, Vec<u8>, Vec<u8>, Vec<u8>, Option<Vec<u8>>);
        let stored = self.db.prepare_cached(sql)?.query_row([id], |row| Stored::try_from(row)).optional();
        let stored = stored.map_err(StoreError::reading(id))?;
        let mut journal = self.db.prepare_cached("SELECT moves, pointer FROM journal WHERE game_id = ? ORDER BY id")?;
        let journal: Vec<(Vec<u8>, Vec<u8>)> =
            journal.query_map([id], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;

        let summary = row.summary.clone();
        let decode = || {
            let (uid, inherited, layout, first_moves, first_samples, original) = stored?;
            let (mut moves, mut samples) = (Vec::new(), Vec::new());
            for (more_moves, more_samples) in [(first_moves, first_samples)].iter().chain(&journal) {
                moves.extend(blob::unpack_moves(more_moves, Recording::MAX_MOVES - moves.len())?);
                samples.extend(blob::unpack_samples(more_samples, PointerPath::MAX_SAMPLES - samples.len())?);
            }
            let layout = blob::unpack_layout(&layout)?;
            Some(Record {
                uid,
                player: summary.player,
                started_at: summary.started_at,
                deal: summary.category.deal,
                mode: summary.mode,
                unranked: summary.unranked,
                title: summary.title,
                program: summary.program,
                starred: summary.starred,
                note: summary.note,
                recording: Recording::new(layout, moves, inherited as usize, summary.metrics.time_ms).ok()?,
                pointer: samples.into_iter().collect(),
                original: original.map_or(Some(None), |file| blob::unpack_bytes(&file, MAX_BYTES).map(Some))?,
            })
        };
        Ok((row, decode().ok_or(StoreError::Undecodable(id))?))
    }

    pub fn uid(&self, id: GameId) -> Result<Uuid> {
        let uid = self.db.prepare_cached("SELECT uid FROM game WHERE id = ?")?.query_row([id], |row| row.get(0));
        uid.map_err(StoreError::reading(id))
    }

    /// The unfinished games, latest first.
    pub fn unfinished(&self) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM game WHERE outcome = 'unfinished' ORDER BY id DESC", [])
    }

    /// The first column of every row.
    pub(super) fn column<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        values: impl rusqlite::Params,
    ) -> Result<Vec<T>> {
        Ok(self.db.prepare_cached(sql)?.query_map(values, |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }
}
