use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use chrono::{DateTime, Datelike, Days, Local, NaiveDate};

use super::{DataFolder, Error};
use crate::game::{Measure, Outcome};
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
    /// Whether or not they count in the rest.
    pub false_starts: u32,
    /// The most wins in any [`Statistics::STRETCH`] games in a row, once there are that many.
    pub most_wins: Option<u32>,
    /// A bit for each of the latest games, set if it was won.
    latest: u128,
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
        self.store.each_result(filter, |game| {
            statistics.false_starts += u32::from(game.false_start);
            if !(game.false_start && filter.without_false_starts) {
                statistics.add(game, game.started_at.and_then(&mut day_of));
            }
        })?;
        Ok(statistics)
    }

    /// Those of the wins that have this measure, each with its value.
    pub fn measured(&self, wins: &[Win], measure: Measure) -> Result<Vec<(Win, f64)>, Error> {
        if measure == Measure::Time {
            return Ok(wins.iter().map(|&win| (win, f64::from(win.time_ms) / 1000.0)).collect());
        }
        let values = self.store.measure(wins.iter().map(|win| win.id), measure)?;
        Ok(wins.iter().zip(values).filter_map(|(&win, value)| Some((win, value?))).collect())
    }
}

impl Statistics {
    pub const RECENT: usize = 10;
    pub const STRETCH: u32 = 100;

    fn add(&mut self, game: GameResult, day: Option<NaiveDate>) {
        if game.outcome == Outcome::Unfinished {
            self.unfinished += 1;
            return;
        }
        let tally = Tally { games: 1, won: u32::from(game.outcome == Outcome::Won) };
        self.total.add(tally);
        self.latest = (self.latest << 1 | u128::from(tally.won)) & ((1 << Self::STRETCH) - 1);
        self.most_wins = self.most_wins.max((self.total.games >= Self::STRETCH).then(|| self.latest.count_ones()));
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

    /// The mean of the last [`Statistics::RECENT`] winning times, once there are that many.
    pub fn recent_average_ms(&self) -> Option<u32> {
        let recent = self.wins.last_chunk::<{ Self::RECENT }>()?;
        Some((recent.iter().map(|win| u64::from(win.time_ms)).sum::<u64>() / Self::RECENT as u64) as u32)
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
    use crate::game::{Deal, Move, Record, Unranked};
    use crate::testing::{flag, open, record};

    #[test]
    fn false_starts_count_only_when_asked_and_a_hundred_games_make_a_record() {
        let dir = tempfile::tempdir().unwrap();
        let mut data = DataFolder::open(dir.path()).unwrap();
        for number in 0..110 {
            let moves: &[Move] = if number % 11 == 0 { &[open(0, 0), open(2, 0)] } else { &[open(0, 0)] };
            data.keep(&Record { deal: Deal::Safe, ..record(".*.", moves) }).unwrap();
        }
        let [with, without] =
            [false, true].map(|without_false_starts| Filter { without_false_starts, ..Filter::default() });
        let figures = |filter| {
            data.statistics(filter).map(|found| (found.total.games, found.false_starts, found.streak, found.most_wins))
        };
        assert_eq!(
            [figures(&with).unwrap(), figures(&without).unwrap()],
            [(110, 100, 0, Some(10)), (10, 100, 10, None)]
        );
        assert_eq!(data.statistics(&with).unwrap().recent_average_ms(), Some(1000));
        let listed = |limit| data.matches(&without, Default::default(), limit).unwrap();
        assert_eq!((listed(None).ids.len(), listed(None).false_starts, listed(Some(3)).ids.len()), (10, 100, 3));
    }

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
        assert_eq!((all.sorted_times(), all.recent_average_ms()), (vec![1000, 2000, 2000], None));
        assert_eq!((all.weeks().len(), all.time_played_ms), (5, 6000));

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
