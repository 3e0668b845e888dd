//! Reading many games.

use chrono::Utc;
use rusqlite::named_params;

use super::columns::{Name, column};
use super::error::{Result, readable};
use super::query::Conditions;
use super::sorter::Sorter;
use super::{Category, CategoryId, Filter, GameId, Place, Row, Sort, SortKey, Store, StoreError, summary};
use crate::game::{Deal, Measure, Outcome};
use crate::solver::Grade;

/// The little of a game that statistics need, all of which an index holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameResult {
    pub id: GameId,
    pub category: CategoryId,
    /// Milliseconds since 1970 UTC.
    pub started_at: Option<i64>,
    pub outcome: Outcome,
    pub time_ms: u32,
    pub ranked: bool,
    pub false_start: bool,
    pub fatal_grade: Option<Grade>,
}

/// The games that match a filter, in order.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Matches {
    pub ids: Vec<GameId>,
    /// How many more there are among the false starts, if those were left out.
    pub false_starts: usize,
}

/// Where a ranked win stands among its player's in its category.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rank {
    /// From 1.
    pub place: u32,
    pub behind_best_ms: u32,
}

/// A category that has games.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kind {
    pub id: CategoryId,
    pub category: Category,
    /// The title under which a fixed layout was last played.
    pub title: Option<String>,
}

selection! {
    struct ResultColumns {
        id: GameId,
        category_id: CategoryId,
        started_at: Option<i64>,
        outcome: Name<Outcome>,
        time_ms: u32,
        may_rank: bool = "unranked IS NULL",
        fatal_grade: Option<Name<Grade>>,
    }
}

selection! {
    struct KindColumns {
        category_id: CategoryId,
        width: u8,
        height: u8,
        mines: u16,
        deal: Name<Deal>,
        title: Option<String>,
    }
}

impl Store {
    /// Hands over the matching games' ids one by one. Tells how many false starts it passed over.
    pub fn each_id<E: From<StoreError>>(
        &self,
        filter: &Filter,
        sort: Sort,
        limit: Option<u32>,
        mut visit: impl FnMut(GameId) -> std::result::Result<(), E>,
    ) -> std::result::Result<usize, E> {
        let hidden = if filter.without_false_starts && !filter.ranked { Some(self.false_starts()?) } else { None };
        let (sort, conditions) = (sort.among(filter), filter.conditions());
        // To SQLite, a negative limit is none.
        let (mut left, mut passed) = (limit.map_or(-1, i64::from), 0);
        let most = if hidden.is_some() { -1 } else { left };
        // An index that lacks a column of the filter still finds a first page soonest, but not a whole list.
        let is_indexed =
            sort.is_indexed(filter) && (most >= 0 || sort.key == SortKey::Date || filter.is_in_every_index());
        let from = format!("FROM game {} WHERE {}", index_for(filter, sort, is_indexed), conditions.sql());
        let mut take = |ids: &mut dyn Iterator<Item = rusqlite::Result<GameId>>| {
            while left != 0
                && let Some(id) = ids.next().transpose().map_err(StoreError::from)?
            {
                if hidden.as_ref().is_some_and(|hidden| hidden.contains(id)) {
                    passed += 1;
                } else {
                    visit(id)?;
                    left -= 1;
                }
            }
            Ok::<_, E>(())
        };
        if most < 0 && !is_indexed {
            take(&mut self.sorted(&from, &conditions, sort)?.into_iter().map(Ok))?;
        } else {
            for part in self.parts(filter, sort)? {
                let mut select =
                    self.db.prepare(&format!("SELECT id {from} {part} LIMIT {most}")).map_err(StoreError::from)?;
                take(&mut select.query_map(conditions.values(), |row| row.get(0)).map_err(StoreError::from)?)?;
            }
        }
        Ok(passed)
    }

    fn sorted(&self, from: &str, conditions: &Conditions, sort: Sort) -> Result<Vec<GameId>> {
        let mut select = self.db.prepare(&format!("SELECT id, {} {from}", sort.key_sql()))?;
        let (mut rows, mut sorter) = (select.query(conditions.values())?, Sorter::default());
        while let Some(row) = rows.next()? {
            sorter.push(row.get(0)?, row.get_ref(1)?);
        }
        Ok(sorter.sorted(sort))
    }

    /// The endings of the queries that together list games in this order. No index has players by name, but one
    /// has each player's games on a kind of board, so those are listed a player at a time.
    fn parts(&self, filter: &Filter, sort: Sort) -> Result<Vec<String>> {
        if sort.key != SortKey::Player || !filter.has_one_category() {
            return Ok(vec![format!("ORDER BY {}", sort.sql())]);
        }
        let direction = sort.direction();
        let sql = format!(
            "SELECT quote(id) FROM (SELECT id, name FROM player UNION ALL SELECT NULL, NULL)
             ORDER BY name COLLATE NOCASE {direction}, id {direction}"
        );
        let part = |player: String| format!("AND player_id IS {player} ORDER BY id {direction}");
        Ok(column(&self.db, &sql, [])?.into_iter().map(part).collect())
    }

    /// The matching games in order. At four bytes a game, a list can hold them all and load any page by its ids.
    pub fn matches(&self, filter: &Filter, sort: Sort, limit: Option<u32>) -> Result<Matches> {
        let mut ids = Vec::new();
        let false_starts = self.each_id(filter, sort, limit, |id| {
            ids.push(id);
            Result::Ok(())
        })?;
        Ok(Matches { ids, false_starts })
    }

    pub fn ids(&self, filter: &Filter, sort: Sort, limit: Option<u32>) -> Result<Vec<GameId>> {
        Ok(self.matches(filter, sort, limit)?.ids)
    }

    /// There is none unless the game is a ranked win.
    pub fn rank(&self, id: GameId) -> Result<Option<Rank>> {
        let mut select = self.db.prepare_cached(
            "SELECT count(*) AS place, game.time_ms - min(other.time_ms) AS behind
             FROM game JOIN game AS other INDEXED BY personal_best
               ON other.category_id = game.category_id AND other.player_id IS game.player_id
              AND other.outcome = 'won' AND other.unranked IS NULL
              AND other.time_ms <= game.time_ms AND (other.time_ms < game.time_ms OR other.id <= game.id)
             WHERE game.id = ? AND game.outcome = 'won' AND game.unranked IS NULL",
        )?;
        let (place, behind): (u32, Option<u32>) =
            select.query_row([id], |row| Ok((row.get("place")?, row.get("behind")?)))?;
        Ok(behind.map(|behind_best_ms| Rank { place, behind_best_ms }))
    }

    /// The rows of these games, less any that are gone or cannot be read.
    pub fn rows(&self, ids: &[GameId]) -> Result<Vec<Row>> {
        let rows = ids.iter().map(|&id| self.row(id));
        rows.filter(|row| !row.as_ref().is_err_and(StoreError::is_about_one_game)).collect()
    }

    /// The value of a measure in each of these games, where it has one.
    pub fn measure(&self, ids: impl Iterator<Item = GameId>, measure: Measure) -> Result<Vec<Option<f64>>> {
        let _snapshot = self.db.unchecked_transaction()?;
        let value = |id| match summary::read(&self.db, Place::History, id) {
            Err(error) if error.is_about_one_game() => Ok(None),
            read => Ok(read?.1.measure(measure)),
        };
        ids.map(value).collect()
    }

    /// The best ranked wins among the matches.
    pub fn leaders(&self, filter: &Filter, key: SortKey, count: u32) -> Result<Vec<Row>> {
        self.rows(&self.ids(&Filter { ranked: true, ..filter.clone() }, Sort::by(key), Some(count))?)
    }

    /// Visits the matching games from the oldest to the newest, with the false starts whatever the filter says.
    pub fn each_result(&self, filter: &Filter, mut visit: impl FnMut(GameResult)) -> Result<()> {
        let (conditions, false_starts) = (filter.conditions(), self.false_starts()?);
        let sql =
            format!("SELECT {} FROM game WHERE {} ORDER BY started_at, id", ResultColumns::COLUMNS, conditions.sql());
        let mut select = self.db.prepare_cached(&sql)?;
        let results = select.query_map(conditions.values(), |row| {
            let ResultColumns { id, category_id, started_at, outcome: Name(outcome), time_ms, may_rank, fatal_grade } =
                ResultColumns::read(row)?;
            let (ranked, fatal_grade) = (outcome == Outcome::Won && may_rank, fatal_grade.map(|name| name.0));
            Ok(GameResult {
                id,
                category: category_id,
                started_at,
                outcome,
                time_ms,
                ranked,
                false_start: false_starts.contains(id),
                fatal_grade,
            })
        })?;
        readable(results).try_for_each(|result| result.map(&mut visit))
    }

    /// The kinds of board that have games, the most recently played first. A date in the future is no date.
    pub fn kinds(&self, limit: u32) -> Result<Vec<Kind>> {
        let mut select = self.db.prepare_cached(&format!(
            "SELECT {} FROM category JOIN game ON game.id = coalesce(
                 (SELECT id FROM game WHERE category_id = category.id AND started_at <= :now
                  ORDER BY started_at DESC, id DESC LIMIT 1),
                 (SELECT id FROM game WHERE category_id = category.id ORDER BY started_at DESC, id DESC LIMIT 1)
             )
             ORDER BY iif(started_at <= :now, started_at, NULL) DESC, game.id DESC LIMIT :limit",
            KindColumns::COLUMNS
        ))?;
        let kind = |row: &rusqlite::Row<'_>| {
            let KindColumns { category_id, width, height, mines, deal, title } = KindColumns::read(row)?;
            Ok(Kind { id: category_id, category: Category::of_columns(width, height, mines, deal)?, title })
        };
        readable(select.query_map(named_params! { ":now": Utc::now().timestamp_millis(), ":limit": limit }, kind)?)
            .collect()
    }
}

/// The index to read, where SQLite would choose badly.
fn index_for(filter: &Filter, sort: Sort, is_indexed: bool) -> &'static str {
    match (filter.has_one_category(), filter.ranked && sort.key == SortKey::TIME, &filter.player) {
        // It would take category_by_time, and wade through the quick losses at its front.
        (true, true, Some(_)) => "INDEXED BY personal_best",
        (true, true, None) => "INDEXED BY ranked_by_time",
        // Every game's row has to be read, and in this order they lie next to each other.
        (true, ..) if !is_indexed => "INDEXED BY category_by_date",
        _ => "",
    }
}
