use std::fmt;

use chrono::{DateTime, Utc};

use super::ModeName;
use super::columns::{Name, invalid};
use crate::board::{Measures, Size, Spec};
use crate::game::{Clicks, Deal, Metrics, Mode, Outcome, Record, Unranked};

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
    /// From the columns `width, height, mines, deal`, starting at `first`.
    pub(super) fn from_row(row: &rusqlite::Row<'_>, first: usize) -> rusqlite::Result<Self> {
        let number = |offset| row.get::<_, u16>(first + offset).map(usize::from);
        let spec = Spec::new(Size::new(number(0)?, number(1)?).map_err(invalid)?, number(2)?).map_err(invalid)?;
        Ok(Self { spec, deal: row.get::<_, Name<_>>(first + 3)?.0 })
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
    pub program: Option<String>,
    pub starred: bool,
    pub note: String,
}

impl Summary {
    /// The summary of a game that is over.
    pub fn of(record: &Record) -> Self {
        let measures = Some(Measures::of(record.recording.layout()));
        Self { outcome: record.outcome(), metrics: record.recording.metrics(), measures, ..Self::of_unfinished(record) }
    }

    /// The summary of a game that may go on, which tells nothing about its mines.
    pub fn of_unfinished(record: &Record) -> Self {
        let Metrics { time_ms, clicks, .. } = record.recording.metrics();
        Self {
            player: record.player.clone(),
            started_at: record.started_at,
            category: Category { spec: record.recording.layout().spec(), deal: record.deal },
            title: record.title.clone(),
            mode: record.mode,
            outcome: Outcome::Unfinished,
            unranked: record.unranked,
            metrics: Metrics { time_ms, clicks, ..Metrics::default() },
            measures: None,
            program: record.program.clone(),
            starred: record.starred,
            note: record.note.clone(),
        }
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

impl Row {
    pub(super) const SELECT: &str = "
        SELECT game.id, category_id, width, height, mines, deal, name, started_at, title, mode, limit_ms, outcome,
               unranked, time_ms, lefts, rights, chords, bbbv, bbbv_solved, bbbv_given, openings, islands, zini,
               program, starred, note,
               CASE WHEN outcome = 'won' AND unranked IS NULL THEN game.id = (
                   SELECT id FROM game AS other INDEXED BY personal_best
                   WHERE category_id = game.category_id AND player_id IS game.player_id
                     AND outcome = 'won' AND unranked IS NULL
                   ORDER BY time_ms, id LIMIT 1
               ) ELSE FALSE END
        FROM game CROSS JOIN category ON category.id = category_id LEFT JOIN player ON player.id = player_id
        WHERE game.id = ?";

    pub(super) fn from_row(row: &rusqlite::Row<'_>) -> rusqlite::Result<Self> {
        let number = |index| row.get::<_, Option<u32>>(index).map(Option::unwrap_or_default);
        let outcome = row.get::<_, Name<Outcome>>(11)?.0;
        let measures = Measures { bbbv: number(17)?, openings: number(20)?, islands: number(21)?, zini: number(22)? };
        let summary = Summary {
            category: Category::from_row(row, 2)?,
            player: row.get(6)?,
            started_at: row.get::<_, Option<i64>>(7)?.and_then(DateTime::from_timestamp_millis),
            title: row.get(8)?,
            mode: match row.get::<_, Name<ModeName>>(9)?.0 {
                ModeName::Classic => Mode::Classic,
                ModeName::Countdown => Mode::Countdown { limit_ms: number(10)? },
                ModeName::Race => Mode::Race,
            },
            outcome,
            unranked: row.get::<_, Option<Name<_>>>(12)?.map(|name| name.0),
            metrics: Metrics {
                time_ms: number(13)?,
                clicks: Clicks { left: number(14)?, right: number(15)?, chord: number(16)? },
                bbbv: measures.bbbv,
                bbbv_solved: number(18)?,
                bbbv_given: number(19)?,
            },
            measures: (outcome != Outcome::Unfinished).then_some(measures),
            program: row.get(23)?,
            starred: row.get(24)?,
            note: row.get(25)?,
        };
        Ok(Self { id: row.get(0)?, category_id: row.get(1)?, best: row.get(26)?, summary })
    }
}
