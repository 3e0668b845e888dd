//! Reading one game.

use rusqlite::{Connection, OptionalExtension};
use uuid::Uuid;

use super::columns::column;
use super::error::Result;
use super::packed::{Facts, Stretch};
use super::{DeletedAt, GameId, LayoutHash, Packed, Place, Row, Store, StoreError, comments, puzzles, summary};
use crate::game::Record;

selection! {
    struct IdentityColumns {
        uid: Uuid,
        fingerprint: Option<Uuid>,
        renamed_at: i64,
    }
}

selection! {
    struct RecordingColumns {
        inherited: u32,
        layout: Vec<u8>,
        moves: Vec<u8>,
        pointer: Vec<u8>,
        file: Option<Vec<u8>>,
        layout_hash: Option<LayoutHash> = "nullif(layout_hash, x'')",
    }
}

impl Store {
    pub fn row(&self, id: GameId) -> Result<Row> {
        const IS_BEST: &str = "
            SELECT id = (
                SELECT id FROM game AS other INDEXED BY personal_best
                WHERE category_id = game.category_id AND player_id IS game.player_id
                  AND outcome = 'won' AND unranked IS NULL
                ORDER BY time_ms, id LIMIT 1
            ) FROM game WHERE id = ?";
        let (category_id, summary) = summary::read(&self.db, Place::History, id)?;
        let best = summary.is_ranked() && column::<bool>(&self.db, IS_BEST, [id])? == [true];
        Ok(Row { id, category_id, best, summary })
    }

    /// A finished game. An unfinished one is refused, since it could be resumed with its mines known.
    pub fn record(&self, id: GameId) -> Result<Record> {
        let packed = self.packed(Place::History, id)?;
        if !packed.facts.is_finished() {
            return Err(StoreError::Unfinished(id));
        }
        packed.unpack().ok_or(StoreError::Undecodable(id))
    }

    /// Any game, with what its journal adds. An unfinished one's mines must not reach the player.
    pub fn packed(&self, place: Place, id: GameId) -> Result<Packed> {
        // One snapshot, in case the game is being played in another window.
        packed(&*self.db.unchecked_transaction()?, place, id)
    }

    /// The game in the history with this uid, if there is one that can be read.
    pub fn packed_with_uid(&self, uid: Uuid) -> Result<Option<Packed>> {
        let found = column(&self.db, "SELECT id FROM game WHERE uid = ?", [uid])?;
        Ok(found.first().and_then(|&id| self.packed(Place::History, id).ok()))
    }

    /// As [`Self::packed`] for several games, which is quicker than one by one.
    pub fn all_packed(&self, games: impl IntoIterator<Item = (Place, GameId)>) -> Result<Vec<Result<Packed>>> {
        let snapshot = self.db.unchecked_transaction()?;
        Ok(games.into_iter().map(|(place, id)| packed(&snapshot, place, id)).collect())
    }

    /// Those of another database's games that are not here already, or may have something to add.
    pub fn lacking(&self, other: &Self, games: &[(Place, GameId)]) -> Result<Vec<(Place, GameId)>> {
        let _snapshots = (self.db.unchecked_transaction()?, other.db.unchecked_transaction()?);
        let lacked = |&(place, id): &_| self.holds(other, place, id).map(|held| (!held).then_some((place, id)));
        games.iter().map(lacked).filter_map(Result::transpose).collect()
    }

    fn holds(&self, other: &Self, place: Place, id: GameId) -> Result<bool> {
        let uid = column::<Uuid>(&other.db, &format!("SELECT uid FROM {place}game WHERE id = ?"), [id]);
        // Whatever cannot be read there is reported once the game itself is read.
        let Ok(&[uid]) = uid.as_deref() else { return Ok(false) };
        let ours = column(&self.db, &format!("SELECT id FROM {place}game WHERE uid = ?"), [uid])?;
        let ours = ours.first().and_then(|&ours| facts(&self.db, place, ours).ok());
        Ok(ours.is_some_and(|ours| facts(&other.db, place, id).is_ok_and(|theirs| ours == theirs)))
    }

    pub fn uid(&self, id: GameId) -> Result<Uuid> {
        Ok(facts(&self.db, Place::History, id)?.uid)
    }

    /// The unfinished games, latest first.
    pub fn unfinished(&self) -> Result<Vec<GameId>> {
        column(&self.db, "SELECT id FROM game WHERE outcome = 'unfinished' ORDER BY id DESC", [])
    }
}

fn facts(db: &Connection, place: Place, id: GameId) -> Result<Facts> {
    let sql = format!("SELECT {} FROM {place}game WHERE id = ?", IdentityColumns::COLUMNS);
    let found = db.prepare_cached(&sql)?.query_row([id], IdentityColumns::read).map_err(StoreError::reading(id))?;
    let deleted_at = match place {
        Place::History => None,
        Place::Bin => column::<DeletedAt>(db, "SELECT deleted_at FROM binned_game WHERE id = ?", [id])?.pop(),
    };
    let IdentityColumns { uid, fingerprint, renamed_at } = found;
    let (summary, practice) = (summary::read(db, place, id)?.1, puzzles::attempts(db, place, id)?);
    let comments = comments::read(db, place, id)?;
    Ok(Facts { uid, fingerprint, summary, comments, practice, renamed_at, deleted_at })
}

pub(super) fn packed(db: &Connection, place: Place, id: GameId) -> Result<Packed> {
    let facts = facts(db, place, id)?;
    let sql = format!(
        "SELECT {} FROM {place}game AS game JOIN category ON category.id = category_id
         JOIN {place}recording AS recording ON recording.game_id = game.id
         LEFT JOIN {place}original AS original ON original.game_id = game.id WHERE game.id = ?",
        RecordingColumns::COLUMNS
    );
    let found = db.prepare_cached(&sql)?.query_row([id], RecordingColumns::read).optional();
    let RecordingColumns { inherited, layout, moves, pointer, file, layout_hash } =
        found.map_err(StoreError::reading(id))?.ok_or(StoreError::Undecodable(id))?;
    let mut stretches = vec![Stretch { moves, pointer }];
    let mut journal = db.prepare_cached("SELECT moves, pointer FROM journal WHERE game_id = ? ORDER BY id")?;
    for entry in
        journal.query_map([id], |row| Ok(Stretch { moves: row.get("moves")?, pointer: row.get("pointer")? }))?
    {
        stretches.push(entry?);
    }
    Ok(Packed { facts, layout_hash, inherited, layout, stretches, original: file })
}
