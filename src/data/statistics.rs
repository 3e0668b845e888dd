use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use chrono::{DateTime, Datelike, Days, Local, NaiveDate};

use super::{DataFolder, Error};
use crate::game::Outcome;
use crate::solver::Grade;
use crate::store::{CategoryId, Filter, GameId, GameResult};

/// A count of finished games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub won: u32,
}

impl Tally {
    pub fn win_rate(self) -> Option<f64> {
        (self.games > 0).then(|| f64::from(self.won) / f64::from(self.games))
    }

    fn add(&mut self, other: Self) {
        self.games += other.games;
        self.won += other.won;
    }
}

/// A ranked win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Win {
    pub id: GameId,
    pub day: Option<NaiveDate>,
    pub time_ms: u32,
}

/// What some games add up to. Days are the user's own, not those of UTC.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Statistics {
    pub total: Tally,
    pub lost: u32,
    pub unfinished: u32,
    pub time_played_ms: u64,
    pub streak: u32,
    pub longest_streak: u32,
    /// Oldest first.
    pub wins: Vec<Win>,
    pub bests: BTreeMap<CategoryId, Win>,
    pub days: BTreeMap<NaiveDate, Tally>,
    /// Losses by the fatal move's grade. One that ran out of time, or awaits its review, has none.
    pub losses: HashMap<Option<Grade>, u32>,
}

impl DataFolder {
    pub fn statistics(&self, filter: &Filter) -> Result<Statistics, Error> {
        let (mut statistics, mut calendar) = (Statistics::default(), Calendar::default());
        // A game dated in the future would stretch every chart to that day, and so counts as undated.
        let today = Local::now().date_naive();
        let mut day_of = |ms| calendar.day_of(ms).filter(|&day| day <= today);
        self.store.each_result(filter, |game| statistics.add(game, game.started_at.and_then(&mut day_of)))?;
        Ok(statistics)
    }
}

impl Statistics {
    pub const RECENT: usize = 10;

    fn add(&mut self, game: GameResult, day: Option<NaiveDate>) {
        if game.outcome == Outcome::Unfinished {
            self.unfinished += 1;
            return;
        }
        let tally = Tally { games: 1, won: u32::from(game.outcome == Outcome::Won) };
        self.total.add(tally);
        if let Some(day) = day {
            self.days.entry(day).or_default().add(tally);
        }
        self.time_played_ms += u64::from(game.time_ms);
        self.streak = (self.streak + 1) * tally.won;
        self.longest_streak = self.longest_streak.max(self.streak);
        if game.outcome == Outcome::Lost {
            self.lost += 1;
            *self.losses.entry(game.fatal_grade).or_default() += 1;
        }
        if game.ranked {
            let win = Win { id: game.id, day, time_ms: game.time_ms };
            let best = self.bests.entry(game.category).or_insert(win);
            *best = std::cmp::min_by_key(*best, win, |win| (win.time_ms, win.id));
            self.wins.push(win);
        }
    }

    /// The winning times from the fastest to the slowest.
    pub fn sorted_times(&self) -> Vec<u32> {
        let mut times: Vec<u32> = self.wins.iter().map(|win| win.time_ms).collect();
        times.sort_unstable();
        times
    }

    /// The mean of the last [`Statistics::RECENT`] winning times.
    pub fn recent_average_ms(&self) -> Option<u32> {
        let recent = &self.wins[self.wins.len().saturating_sub(Self::RECENT)..];
        recent
            .iter()
            .map(|win| u64::from(win.time_ms))
            .sum::<u64>()
            .checked_div(recent.len() as u64)
            .map(|ms| ms as u32)
    }

    /// The wins that were a best time when they were played.
    pub fn records(&self) -> Vec<Win> {
        let mut records: Vec<Win> = Vec::new();
        for &win in &self.wins {
            if records.last().is_none_or(|record| win.time_ms < record.time_ms) {
                records.push(win);
            }
        }
        records
    }

    /// The games of each week, under its Monday.
    pub fn weeks(&self) -> BTreeMap<NaiveDate, Tally> {
        let mut weeks = BTreeMap::<_, Tally>::new();
        for (&day, &tally) in &self.days {
            weeks.entry(day - Days::new(day.weekday().num_days_from_monday().into())).or_default().add(tally);
        }
        weeks
    }
}

/// Finds local days. Asking the time zone is slow, so the answer is kept for the quarter hour that it holds.
#[derive(Default)]
struct Calendar {
    quarter: Range<i64>,
    day: Option<NaiveDate>,
}

impl Calendar {
    fn day_of(&mut self, ms: i64) -> Option<NaiveDate> {
        const QUARTER_MS: i64 = 15 * 60 * 1000;
        if !self.quarter.contains(&ms) {
            let start = ms.saturating_sub(ms.rem_euclid(QUARTER_MS));
            self.quarter = start..start.saturating_add(QUARTER_MS);
            self.day = DateTime::from_timestamp_millis(ms).map(|time| time.with_timezone(&Local).date_naive());
        }
        self.day
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Move, Record, Unranked};
    use crate::testing::{flag, open, record};

    #[test]
    fn streaks_count_every_win_times_only_ranked_ones_and_days_only_past_ones() {
        let dir = tempfile::tempdir().unwrap();
        let mut data = DataFolder::open(dir.path()).unwrap();
        let (fast, slow, lost) = ([open(0, 0), open(2, 0)], [open(0, 0), flag(1, 0), open(2, 0)], [open(1, 0)]);
        let games: [(&[Move], _); 5] =
            [(&slow, None), (&fast, Some(Unranked::Hint)), (&slow, None), (&lost, None), (&fast, None)];
        for (week, (moves, unranked)) in (0..).zip(games) {
            let started_at = DateTime::from_timestamp(week * 7 * 86_400, 0);
            data.keep(&Record { unranked, started_at, ..record(".*.", moves) }).unwrap();
        }
        let all = data.statistics(&Filter::default()).unwrap();
        assert_eq!((all.total, all.lost, all.streak, all.longest_streak), (Tally { games: 5, won: 4 }, 1, 1, 3));
        assert_eq!((all.sorted_times(), all.recent_average_ms()), (vec![1000, 2000, 2000], Some(1666)));
        assert_eq!((all.records().len(), all.weeks().len(), all.time_played_ms), (2, 5, 6000));

        let (last, kind) = (data.last_game().unwrap(), data.kinds(1).unwrap());
        data.keep(&Record {
            started_at: Some("2999-01-01T00:00:00Z".parse().unwrap()),
            ..record("*..", &[open(2, 0)])
        })
        .unwrap();
        let with_future = data.statistics(&Filter::default()).unwrap();
        assert_eq!((with_future.total.games, with_future.days), (6, all.days));
        assert_eq!((data.last_game().unwrap(), data.kinds(1).unwrap()), (last, kind));
    }
}
