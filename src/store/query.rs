//! Which games, in what order, as SQL. Users' text is only ever a bound value.

use chrono::{DateTime, Local, NaiveDate, NaiveTime, TimeDelta, Utc};
use rusqlite::ToSql;

use super::columns::Name;
use super::{Category, CategoryId, LayoutHash, LayoutUid};
use crate::board::{Size, Spec};
use crate::game::{Measure, ModeName, Outcome, player_name};
use crate::solver::Grade;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Board {
    Category(CategoryId),
    /// The one category of boards dealt this way.
    Like(Category),
    /// Boards dealt in any way, but not fixed ones.
    Dealt(Spec),
    Layout(LayoutHash),
    /// Every version of a saved layout.
    Saved(LayoutUid),
}

/// The least and the most that a value may be.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Limits {
    pub least: Option<u32>,
    pub most: Option<u32>,
}

/// Games that match every part that is set.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    pub player: Option<String>,
    pub board: Option<Board>,
    pub size: Option<Size>,
    pub mode: Option<ModeName>,
    pub outcome: Option<Outcome>,
    /// `Some(None)` is a game without one: it ran out of time, or awaits its review.
    pub fatal_grade: Option<Option<Grade>>,
    pub since: Option<DateTime<Utc>>,
    /// The first moment that is left out.
    pub before: Option<DateTime<Utc>>,
    pub starred: bool,
    pub ranked: bool,
    pub no_flags: bool,
    pub without_false_starts: bool,
    pub bbbv: Limits,
    pub time_ms: Limits,
    /// Part of a player's name, a layout's title, a note or a comment, in any case.
    pub search: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SortKey {
    #[default]
    Date,
    Player,
    Board,
    Size,
    Outcome,
    Measure(Measure),
}

impl SortKey {
    pub const TIME: Self = Self::Measure(Measure::Time);
}

/// A measure in SQL, or anything that orders games as it does.
fn measure_sql(measure: Measure) -> &'static str {
    match measure {
        Measure::Time => "time_ms",
        Measure::EstimatedTime => "1.0 * time_ms * (bbbv - bbbv_given) / (bbbv_solved - bbbv_given)",
        Measure::Progress => "1.0 * bbbv_solved / bbbv",
        Measure::Bbbv => "bbbv",
        Measure::Speed => "speed",
        Measure::Efficiency => "efficiency",
        Measure::Clicks => "lefts + rights + chords",
        Measure::ClicksPerSecond => "1.0 * (lefts + rights + chords) / time_ms",
        Measure::Correctness => "1.0 * effective / (lefts + rights + chords)",
        Measure::Throughput => "1.0 * (bbbv_solved - bbbv_given) / effective",
        Measure::Rqp => "1.0 * time_ms * time_ms / (bbbv_solved - bbbv_given)",
        Measure::Stnb => "stnb",
        Measure::Path => "path",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sort {
    pub key: SortKey,
    pub descending: bool,
}

impl Default for Sort {
    fn default() -> Self {
        Self::by(SortKey::Date)
    }
}

impl Sort {
    /// The order that people want first: the newest, the fastest, the highest, or from A to Z.
    pub fn by(key: SortKey) -> Self {
        let descending = match key {
            SortKey::Measure(measure) => !measure.is_better_low(),
            _ => !matches!(key, SortKey::Player | SortKey::Board),
        };
        Self { key, descending }
    }

    /// The same order for these games, less a key that they all share, which would keep SQLite from any index.
    pub(super) fn among(self, filter: &Filter) -> Self {
        let shared = match self.key {
            SortKey::Board | SortKey::Size => filter.has_one_category(),
            SortKey::Player => filter.player.is_some(),
            _ => false,
        };
        if shared { Self { key: SortKey::Date, ..self } } else { self }
    }

    pub(super) fn direction(self) -> &'static str {
        if self.descending { "DESC" } else { "ASC" }
    }

    /// What games are ordered by: a number, text in which the case of ASCII letters does not count, or null.
    pub(super) fn key_sql(self) -> &'static str {
        match self.key {
            SortKey::Date => "started_at",
            SortKey::Player => "(SELECT name FROM player WHERE id = player_id) COLLATE NOCASE",
            // Numbers come before text, so boards without a title come first. Those of one title go by their category.
            SortKey::Board => {
                "iif(title IS NULL, category_id, title || char(1) || format('%010d', category_id)) COLLATE NOCASE"
            }
            SortKey::Size => "(SELECT width * height * 65536 + mines FROM category WHERE id = category_id)",
            SortKey::Outcome => "outcome",
            SortKey::Measure(measure) => measure_sql(measure),
        }
    }

    /// SQLite takes null for the lowest value, where a game without the measure would pass for the best.
    pub(super) fn puts_nulls_last(self) -> bool {
        self.descending || matches!(self.key, SortKey::Measure(Measure::EstimatedTime | Measure::Rqp | Measure::Path))
    }

    /// Whether an index has these games in this order.
    pub(super) fn is_indexed(self, filter: &Filter) -> bool {
        use Measure::{Bbbv, Efficiency, Speed, Time};
        match self.key {
            SortKey::Date => true,
            SortKey::Player | SortKey::Outcome | SortKey::Measure(Time | Speed | Efficiency | Bbbv) => {
                filter.has_one_category()
            }
            _ => false,
        }
    }

    pub(super) fn sql(self) -> String {
        let (direction, nulls) = (self.direction(), if self.puts_nulls_last() { "LAST" } else { "FIRST" });
        format!("{} {direction} NULLS {nulls}, id {direction}", self.key_sql())
    }
}

/// A `WHERE` clause on `game`, and the values for it.
#[derive(Default)]
pub(super) struct Conditions {
    clauses: Vec<&'static str>,
    values: Vec<Box<dyn ToSql>>,
}

impl Conditions {
    fn add(&mut self, clause: &'static str) -> &mut Self {
        self.clauses.push(clause);
        self
    }

    fn bind(&mut self, value: impl ToSql + 'static) -> &mut Self {
        self.values.push(Box::new(value));
        self
    }

    fn bind_spec(&mut self, spec: Spec) -> &mut Self {
        self.bind(spec.size().width()).bind(spec.size().height()).bind(spec.mines() as u32)
    }

    fn add_if(&mut self, clause: &'static str, value: Option<impl ToSql + 'static>) {
        if let Some(value) = value {
            self.add(clause).bind(value);
        }
    }

    pub fn sql(&self) -> String {
        if self.clauses.is_empty() { "TRUE".into() } else { self.clauses.join(" AND ") }
    }

    pub fn values(&self) -> impl rusqlite::Params {
        rusqlite::params_from_iter(&self.values)
    }
}

impl Filter {
    pub(super) fn has_one_category(&self) -> bool {
        self.board.is_some_and(|board| !matches!(board, Board::Dealt(_) | Board::Saved(_)))
    }

    /// Whether it asks only for columns that a kind of board's indexes have in any order.
    pub(super) fn is_in_every_index(&self) -> bool {
        let has_limits = [self.bbbv, self.time_ms] != [Limits::default(); 2] || self.since.or(self.before).is_some();
        !has_limits && !self.no_flags && self.mode.is_none() && self.fatal_grade.is_none()
    }

    /// All but `without_false_starts`, which no index could serve.
    pub(super) fn conditions(&self) -> Conditions {
        let mut all = Conditions::default();
        // A unary plus keeps SQLite from an index that would find the rows but lose their order.
        match self.board {
            None => &mut all,
            Some(Board::Category(id)) => all.add("category_id = ?").bind(id),
            Some(Board::Layout(hash)) => {
                all.add("category_id = (SELECT id FROM category WHERE layout_hash = ?)").bind(hash)
            }
            Some(Board::Saved(uid)) => all
                .add(
                    "category_id IN (SELECT category.id FROM layout JOIN layout_version ON layout_id = layout.id
                                     JOIN category ON layout_hash = layout_version.hash WHERE layout.uid = ?)",
                )
                .bind(uid),
            Some(Board::Like(Category { spec, deal })) => all
                .add(
                    "category_id = (SELECT id FROM category
                                    WHERE layout_hash = x'' AND width = ? AND height = ? AND mines = ? AND deal = ?)",
                )
                .bind_spec(spec)
                .bind(Name(deal)),
            Some(Board::Dealt(spec)) => all
                .add(
                    "+category_id IN (SELECT id FROM category
                                      WHERE layout_hash = x'' AND width = ? AND height = ? AND mines = ?)",
                )
                .bind_spec(spec),
        };
        if let Some(size) = self.size {
            all.add("+category_id IN (SELECT id FROM category WHERE width = ? AND height = ?)");
            all.bind(size.width()).bind(size.height());
        }
        all.add_if("player_id = (SELECT id FROM player WHERE name = ?)", self.player.as_deref().map(player_name));
        all.add_if("mode = ?", self.mode.map(Name));
        all.add_if("+outcome = ?", self.outcome.map(Name));
        all.add_if("fatal_grade IS ?", self.fatal_grade.map(|grade| grade.map(Name)));
        all.add_if("started_at >= ?", self.since.map(|time| time.timestamp_millis()));
        all.add_if("started_at < ?", self.before.map(|time| time.timestamp_millis()));
        all.add_if("+bbbv >= ?", self.bbbv.least);
        all.add_if("+bbbv <= ?", self.bbbv.most);
        all.add_if("+time_ms >= ?", self.time_ms.least);
        all.add_if("+time_ms <= ?", self.time_ms.most);
        if self.no_flags {
            // Until an older game is derived, its right clicks stand in for its flags.
            all.add("coalesce(no_flags, rights = 0)");
        }
        if self.starred {
            all.add("starred");
        }
        if self.ranked {
            all.add("outcome = 'won' AND unranked IS NULL");
        }
        let search = self.search.trim().to_lowercase();
        if !search.is_empty() {
            all.add(
                "(+player_id IN (SELECT id FROM player WHERE instr(fold(name), ?))
                  OR +id IN (SELECT id FROM game WHERE (title IS NOT NULL OR note <> '')
                                                   AND (instr(fold(title), ?) OR instr(fold(note), ?)))
                  OR +id IN (SELECT game_id FROM comment WHERE instr(fold(text), ?)))",
            );
            all.bind(search.clone()).bind(search.clone()).bind(search.clone()).bind(search);
        }
        all
    }
}

/// The first moment of a local day, for the ends of a [`Filter`]'s period.
pub fn start_of_day(day: NaiveDate) -> DateTime<Utc> {
    let midnight = day.and_time(NaiveTime::MIN);
    // Where summer time begins at midnight, the day starts at one.
    let hours = (0..24).map(|hour| midnight + TimeDelta::hours(hour));
    hours
        .filter_map(|time| time.and_local_timezone(Local).earliest())
        .next()
        .map_or(midnight.and_utc(), |time| time.to_utc())
}
