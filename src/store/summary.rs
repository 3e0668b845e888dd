use std::fmt;

use chrono::{DateTime, SubsecRound, Utc};
use rusqlite::Connection;

use super::columns::{Name, invalid};
use super::error::Result;
use super::{Place, StoreError};
use crate::board::{Measures, Size, Spec};
use crate::game::{Clicks, Deal, Measure, Metrics, Mode, ModeName, Outcome, Record, Unranked, player_name};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u32);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CategoryId(pub(super) u32);

/// What games have in common when their times compare. Those of a fixed deal also share their layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Category {
    pub spec: Spec,
    pub deal: Deal,
}

impl Category {
    pub(super) fn of_columns(width: u8, height: u8, mines: u16, Name(deal): Name<Deal>) -> rusqlite::Result<Self> {
        let size = Size::new(width.into(), height.into()).map_err(invalid)?;
        Ok(Self { spec: Spec::new(size, mines.into()).map_err(invalid)?, deal })
    }
}

/// What a list shows of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub player: Option<String>,
    pub started_at: Option<DateTime<Utc>>,
    pub category: Category,
    pub title: Option<String>,
    pub mode: Mode,
    pub outcome: Outcome,
    pub unranked: Option<Unranked>,
    /// Of an unfinished game, only the time and the clicks.
    pub metrics: Metrics,
    /// None for an unfinished game.
    pub measures: Option<Measures>,
    pub paused: bool,
    pub false_start: bool,
    pub program: Option<String>,
    pub starred: bool,
    pub note: String,
}

impl Summary {
    /// The summary of a game that is over.
    pub fn of(record: &Record) -> Self {
        let measures = Some(Measures::of(record.recording.layout()));
        Self {
            outcome: record.outcome(),
            metrics: record.metrics(),
            false_start: record.is_false_start(),
            measures,
            ..Self::of_unfinished(record)
        }
    }

    /// The summary of a game that may go on, which tells nothing about its mines.
    pub fn of_unfinished(record: &Record) -> Self {
        let Metrics { time_ms, clicks, .. } = record.recording.metrics();
        Self {
            player: record.player.as_deref().and_then(player_name),
            started_at: record.started_at.map(|time| time.trunc_subsecs(3)),
            category: Category { spec: record.recording.layout().spec(), deal: record.deal },
            title: record.title.clone(),
            mode: record.mode,
            outcome: Outcome::Unfinished,
            unranked: record.unranked,
            metrics: Metrics { time_ms, clicks, ..Metrics::default() },
            measures: None,
            paused: record.paused,
            false_start: false,
            program: record.program.clone(),
            starred: record.starred,
            note: record.note.clone(),
        }
    }

    pub fn measure(&self, measure: Measure) -> Option<f64> {
        measure.of(&self.metrics, self.category.spec, self.category.deal)
    }

    /// Whether it is of a game from an earlier release, whose newer measures have not been derived yet.
    pub fn lacks_measures(&self) -> bool {
        self.outcome != Outcome::Unfinished && self.metrics.effective.is_none()
    }

    /// It with the newer measures of its game's record, if it lacks its own.
    pub fn completed_by(self, record: &Record) -> Self {
        if !self.lacks_measures() {
            return self;
        }
        let Metrics { effective, no_flags, path, .. } = record.metrics();
        let metrics = Metrics { effective, no_flags, path, ..self.metrics };
        Self { metrics, false_start: record.is_false_start(), ..self }
    }

    pub fn is_ranked(&self) -> bool {
        self.outcome == Outcome::Won && self.unranked.is_none()
    }
}

/// A stored game's summary.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    pub id: GameId,
    pub category_id: CategoryId,
    /// It is its player's best time in its category.
    pub best: bool,
    pub summary: Summary,
}

selection! {
    /// The measures are null while a game is unfinished.
    struct SummaryColumns {
        category_id: CategoryId,
        width: u8,
        height: u8,
        mines: u16,
        deal: Name<Deal>,
        name: Option<String>,
        started_at: Option<i64>,
        title: Option<String>,
        mode: Name<ModeName>,
        limit_ms: Option<u32>,
        outcome: Name<Outcome>,
        unranked: Option<Name<Unranked>>,
        time_ms: u32,
        lefts: u32,
        rights: u32,
        chords: u32,
        bbbv: Option<u32>,
        bbbv_solved: Option<u32>,
        bbbv_given: Option<u32>,
        openings: Option<u32>,
        islands: Option<u32>,
        zini: Option<u32>,
        effective: Option<u32>,
        no_flags: Option<bool>,
        path: Option<u32>,
        false_start: Option<bool>,
        paused: bool,
        program: Option<String>,
        starred: bool,
        note: String,
    }
}

/// A stored game's category and summary.
pub(super) fn read(db: &Connection, place: Place, id: GameId) -> Result<(CategoryId, Summary)> {
    let sql = format!(
        "SELECT {} FROM {place}game AS game CROSS JOIN category ON category.id = category_id
         LEFT JOIN player ON player.id = player_id WHERE game.id = ?",
        SummaryColumns::COLUMNS
    );
    let found = db.prepare_cached(&sql)?.query_row([id], SummaryColumns::read);
    found.and_then(|found| Ok((found.category_id, found.summary()?))).map_err(StoreError::reading(id))
}

impl SummaryColumns {
    fn summary(self) -> rusqlite::Result<Summary> {
        let [bbbv, bbbv_solved, bbbv_given, openings, islands, zini] =
            [self.bbbv, self.bbbv_solved, self.bbbv_given, self.openings, self.islands, self.zini]
                .map(Option::unwrap_or_default);
        let clicks = Clicks { left: self.lefts, right: self.rights, chord: self.chords };
        Ok(Summary {
            category: Category::of_columns(self.width, self.height, self.mines, self.deal)?,
            player: self.name,
            started_at: self.started_at.and_then(DateTime::from_timestamp_millis),
            title: self.title,
            mode: self.mode.0.with_limit(self.limit_ms.unwrap_or_default()),
            outcome: self.outcome.0,
            unranked: self.unranked.map(|name| name.0),
            metrics: Metrics {
                time_ms: self.time_ms,
                clicks,
                bbbv,
                bbbv_solved,
                bbbv_given,
                effective: self.effective,
                no_flags: self.no_flags,
                path: self.path,
            },
            paused: self.paused,
            false_start: self.false_start.unwrap_or_default(),
            measures: (self.outcome.0 != Outcome::Unfinished).then_some(Measures { bbbv, openings, islands, zini }),
            program: self.program,
            starred: self.starred,
            note: self.note,
        })
    }
}
