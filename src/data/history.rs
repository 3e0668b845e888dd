//! Finding past games, and the player's own marks on them.

use chrono::{TimeDelta, Utc};

use super::{Arrival, DataFolder, Error, Filter, GameId, Kind, Matches, Rank, Row, Sort, SortKey, StoreError, Summary};
use crate::game::{Record, player_name};
use crate::store::{Packed, Place};

impl DataFolder {
    /// The matching games in order.
    pub fn game_ids(&self, filter: &Filter, sort: Sort, limit: Option<u32>) -> Result<Vec<GameId>, Error> {
        Ok(self.store.ids(filter, sort, limit)?)
    }

    /// The game that was played last. One dated in the future, by a clock that was wrong, counts only if no other does.
    pub fn last_game(&self) -> Result<Option<GameId>, Error> {
        let latest = |before| self.game_ids(&Filter { before, ..Filter::default() }, Sort::default(), Some(1));
        Ok(latest(Some(Utc::now() + TimeDelta::seconds(1)))?.pop().or(latest(None)?.pop()))
    }

    /// Hands over the matching games one by one, so that a list of any length takes little memory.
    pub fn each_row<E: From<StoreError>>(
        &self,
        filter: &Filter,
        sort: Sort,
        limit: Option<u32>,
        mut visit: impl FnMut(Result<Row, StoreError>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.store.each_id(filter, sort, limit, |id| visit(self.store.row(id).map(|row| self.completed(row)))).map(drop)
    }

    pub fn row(&self, id: GameId) -> Result<Row, Error> {
        Ok(self.completed(self.store.row(id)?))
    }

    /// The rows of these games, less any that are gone or cannot be read.
    pub fn rows(&self, ids: &[GameId]) -> Result<Vec<Row>, Error> {
        Ok(self.store.rows(ids)?.into_iter().map(|row| self.completed(row)).collect())
    }

    /// A game from an earlier release gets its newer measures here, until the background work has stored them.
    fn completed(&self, row: Row) -> Row {
        match row.summary.lacks_measures().then(|| self.store.record(row.id)) {
            Some(Ok(record)) => Row { summary: row.summary.completed_by(&record), ..row },
            Some(Err(_)) | None => row,
        }
    }

    /// The matching games in order, and how many false starts were left out.
    pub fn matches(&self, filter: &Filter, sort: Sort, limit: Option<u32>) -> Result<Matches, Error> {
        Ok(self.store.matches(filter, sort, limit)?)
    }

    /// Where a game stands among its player's wins on its kind of board, if it ranks.
    pub fn rank(&self, id: GameId) -> Result<Option<Rank>, Error> {
        Ok(self.store.rank(id)?)
    }

    /// The best ranked wins among the matches.
    pub fn leaders(&self, filter: &Filter, key: SortKey, count: u32) -> Result<Vec<Row>, Error> {
        Ok(self.store.leaders(filter, key, count)?)
    }

    /// A finished game. An unfinished one is refused, since it could be resumed with its mines known.
    pub fn record(&self, id: GameId) -> Result<Record, Error> {
        Ok(self.store.record(id)?)
    }

    /// Any game. An unfinished one's mines must not reach the player.
    pub fn record_with_secrets(&self, id: GameId) -> Result<(Summary, Record), Error> {
        let packed = self.store.packed(Place::History, id)?;
        let (summary, record) = (packed.summary().clone(), packed.unpack().ok_or(StoreError::Undecodable(id))?);
        Ok((summary.completed_by(&record), record))
    }

    /// Everyone who has played, by name.
    pub fn players(&self) -> Result<Vec<String>, Error> {
        Ok(self.store.players()?)
    }

    /// The kinds of board that have games, the most recently played first.
    pub fn kinds(&self, limit: u32) -> Result<Vec<Kind>, Error> {
        Ok(self.store.kinds(limit)?)
    }

    /// Keeps a game that was opened from a file.
    pub fn keep(&mut self, record: &Record) -> Result<(GameId, Arrival), Error> {
        Ok(self.store.add_games(&[Packed::finished(record)])?[0])
    }

    pub fn set_star(&mut self, id: GameId, starred: bool) -> Result<(), Error> {
        Ok(self.store.set_star(id, starred)?)
    }

    /// Changes a game's note from `seen` to `typed`, and keeps whatever another window has written there since.
    pub fn edit_note(&mut self, id: GameId, seen: &str, typed: &str) -> Result<(), Error> {
        Ok(self.store.edit_note(id, seen, typed)?)
    }

    /// Gives a player's games another name. If someone has it already, the two become one.
    pub fn rename_player(&mut self, old: &str, new: &str) -> Result<(), Error> {
        let Some((old, new)) = player_name(old).zip(player_name(new)) else { return Ok(()) };
        Ok(self.store.rename_player(&old, &new)?)
    }
}
