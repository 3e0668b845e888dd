//! The statistics boiled down, off the UI thread, to the few hundred marks that the screen shows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{Days, Local, NaiveDate};

use super::plot::{Axis, Datum, Form, Plot, day_number};
use super::times::{Charts, Times};
use crate::data::{Cost, DataFolder, Error, Filter, Row, SortKey, Statistics, Tally, labels};
use crate::game::{Deal, Measure};
use crate::solver::Grade;
use crate::tr;

pub const RANKINGS: [Measure; 3] = [Measure::Time, Measure::Speed, Measure::Efficiency];
const LEADERS: u32 = 10;
const WEEKS: u64 = 26;

#[derive(Debug)]
pub struct Report {
    pub total: Tally,
    pub false_starts: u32,
    pub most_wins: Option<u32>,
    /// Today's games, if there are any, and the best time among them.
    pub today: Option<(Tally, Option<u32>)>,
    pub streaks: (u32, u32),
    pub time_played_ms: u64,
    /// Times compare only on one kind of board, so across all boards there are none.
    pub times: Option<Times>,
    pub weeks: Plot,
    pub days: BTreeMap<NaiveDate, Tally>,
    /// The commonest first.
    pub losses: Vec<(Option<Grade>, u32)>,
    pub costs: Vec<Cost>,
    pub has_puzzles: bool,
    /// For each of [`RANKINGS`], across players.
    pub leaders: Vec<Vec<Row>>,
    /// The best time on each kind of board, when no one kind is chosen.
    pub bests: Vec<Row>,
}

impl Report {
    pub fn load(data: &DataFolder, filter: &Filter, charts: Charts, practising: &str) -> Result<Self, Error> {
        let found = data.statistics(filter)?;
        let everyone = Filter { player: None, ..filter.clone() };
        let rankings = RANKINGS.iter().filter(|_| filter.board.is_some());
        let today = Local::now().date_naive();
        let best_today = found
            .wins
            .iter()
            .filter(|win| win.day == Some(today) && filter.board.is_some())
            .map(|win| win.time_ms)
            .min();
        let mut losses: Vec<_> = found.losses.iter().map(|(&grade, &count)| (grade, count)).collect();
        losses.sort_by_key(|&(grade, count)| (Reverse(count), grade.map(|grade| grade as u8)));
        Ok(Self {
            total: found.total,
            streaks: (found.streak, found.longest_streak),
            time_played_ms: found.time_played_ms,
            times: filter.board.map(|_| Times::of(data, &found, charts)).transpose()?.flatten(),
            false_starts: found.false_starts,
            most_wins: found.most_wins,
            today: found.days.get(&today).map(|&tally| (tally, best_today)),
            weeks: weeks(&found),
            losses,
            costs: data.costs(filter)?,
            has_puzzles: data.puzzles_waiting(practising)? > 0,
            leaders: rankings
                .map(|&measure| data.leaders(&everyone, SortKey::Measure(measure), LEADERS))
                .collect::<Result<_, _>>()?,
            bests: if filter.board.is_none() { bests(data, &found)? } else { Vec::new() },
            days: found.days,
        })
    }
}

/// The best time on every standard level, and then on the other kinds of board whose best is the most recent.
fn bests(data: &DataFolder, found: &Statistics) -> Result<Vec<Row>, Error> {
    let mut rows = data.rows(&found.bests.values().map(|win| win.id).collect::<Vec<_>>())?;
    let level = |row: &Row| row.summary.category.spec.level().filter(|_| row.summary.category.deal != Deal::Fixed);
    rows.sort_by_key(|row| (level(row).map_or(usize::MAX, |level| level as usize), Reverse(row.summary.started_at)));
    rows.truncate(rows.partition_point(|row| level(row).is_some()).max(LEADERS as usize));
    Ok(rows)
}

fn weeks(found: &Statistics) -> Plot {
    let weeks = found.weeks();
    let last = weeks.keys().next_back().copied().unwrap_or_default();
    let first = (last - Days::new((WEEKS - 1) * 7)).max(weeks.keys().next().copied().unwrap_or_default());
    let bar = |(&monday, tally): (&NaiveDate, &Tally)| {
        let label = tr!(
            "chart-week",
            day = monday.to_string(),
            rate = labels::percent(tally.win_rate()),
            won = tally.won,
            games = tally.games
        );
        Datum { x: day_number(monday) + 3.5, y: tally.win_rate().unwrap_or(0.0) * 100.0, label }
    };
    let marks: Vec<Datum> = weeks.range(first..).map(bar).collect();
    let y = Axis::from_zero(tr!("win-rate"), marks.iter().map(|mark| mark.y).fold(10.0, f64::max), |value| {
        format!("{value}%")
    });
    Plot {
        shape: Form::Bars { width: 7.0 },
        marks,
        line: Vec::new(),
        x: Axis::of_days(tr!("axis-week"), day_number(first), day_number(last) + 7.0),
        y,
    }
}
