//! The statistics boiled down, off the UI thread, to the few hundred marks that the screen shows.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{Datelike, Days, NaiveDate};

use super::plot::{Axis, Mark, Plot, Shape};
use crate::data::{Cost, DataFolder, Error, Statistics, Tally, Win, labels};
use crate::data::{Filter, Row, SortKey};
use crate::game::Deal;
use crate::locale::seconds;
use crate::solver::Grade;
use crate::tr;

pub const RANKINGS: [SortKey; 3] = [SortKey::Time, SortKey::Speed, SortKey::Efficiency];
const LEADERS: u32 = 10;
const MOST_DOTS: usize = 400;
const WEEKS: u64 = 26;

#[derive(Debug)]
pub struct Report {
    pub total: Tally,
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

#[derive(Debug)]
pub struct Times {
    pub best: u32,
    pub median: u32,
    pub recent: u32,
    pub trend: Plot,
    pub spread: Plot,
}

impl Report {
    pub fn load(data: &DataFolder, filter: &Filter, practising: &str) -> Result<Self, Error> {
        let found = data.statistics(filter)?;
        let everyone = Filter { player: None, ..filter.clone() };
        let rankings = RANKINGS.iter().filter(|_| filter.board.is_some());
        let mut losses: Vec<_> = found.losses.iter().map(|(&grade, &count)| (grade, count)).collect();
        losses.sort_by_key(|&(grade, count)| (Reverse(count), grade.map(|grade| grade as u8)));
        Ok(Self {
            total: found.total,
            streaks: (found.streak, found.longest_streak),
            time_played_ms: found.time_played_ms,
            times: filter.board.and_then(|_| Times::of(&found)),
            weeks: weeks(&found),
            losses,
            costs: data.costs(filter)?,
            has_puzzles: data.puzzles_waiting(practising)? > 0,
            leaders: rankings.map(|&key| data.leaders(&everyone, key, LEADERS)).collect::<Result<_, _>>()?,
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

impl Times {
    fn of(found: &Statistics) -> Option<Self> {
        let sorted = found.sorted_times();
        let (best, middle) = (*sorted.first()?, sorted.len() / 2);
        // A game left running over lunch would otherwise flatten all the others.
        let slowest = sorted[(sorted.len() * 98).div_ceil(100) - 1];
        let median = sorted[middle].midpoint(sorted[sorted.len() - 1 - middle]);
        Some(Self {
            best,
            median,
            recent: found.recent_average_ms()?,
            trend: trend(found, slowest),
            spread: spread(&sorted, slowest),
        })
    }
}

fn day_number(day: NaiveDate) -> f64 {
    day.num_days_from_ce().into()
}

fn date_axis(name: String, first: f64, last: f64) -> Axis {
    let step = ((last - first) / 4.0).ceil().max(1.0);
    let format = if last - first > 300.0 { "%Y-%m" } else { "%m-%d" };
    let tick = |at: f64| Some((at, NaiveDate::from_num_days_from_ce_opt(at as i32)?.format(format).to_string()));
    let ticks = (0..=4).map(|index| first.ceil() + step * f64::from(index)).filter(|&at| at <= last).filter_map(tick);
    Axis { name, range: first..last, ticks: ticks.collect() }
}

fn trend(found: &Statistics, slowest: u32) -> Plot {
    // The wins of one day are spread evenly across that day on the axis, in the order in which they were played.
    let days = found.wins.chunk_by(|a, b| a.day == b.day);
    let placed = days.flat_map(|wins| {
        let at = move |(index, win): (usize, &Win)| {
            Some((day_number(win.day?) + (index as f64 + 0.5) / wins.len() as f64, *win))
        };
        wins.iter().enumerate().filter_map(at)
    });
    let (records, step) = (found.records(), found.wins.len().div_ceil(MOST_DOTS));
    let (mut marks, mut line) = (Vec::new(), Vec::new());
    for (index, (x, win)) in placed.enumerate() {
        let record =
            records.binary_search_by(|record| win.time_ms.cmp(&record.time_ms)).is_ok_and(|at| records[at] == win);
        let y = f64::from(win.time_ms.min(slowest)) / 1000.0;
        line.extend(record.then_some((x, y)));
        if record || index % step == 0 {
            let day = win.day.map(|day| day.to_string()).unwrap_or_default();
            marks.push(Mark { x, y, label: tr!("chart-win", day = day, time = seconds(win.time_ms)) });
        }
    }
    let (first, last) =
        (marks.first().map_or(0.0, |mark| mark.x.floor()), marks.last().map_or(1.0, |mark| mark.x.ceil()));
    let y = Axis::from_zero(tr!("axis-seconds"), f64::from(slowest) / 1000.0, |value| value.to_string());
    Plot { shape: Shape::Dots, marks, line, x: date_axis(tr!("axis-date"), first, last), y }
}

fn spread(sorted: &[u32], slowest: u32) -> Plot {
    let width = (Axis::round_step(f64::from(slowest - sorted[0]) / 18.0) as u32).max(100);
    let (first, last) = (sorted[0] / width, slowest / width);
    let in_seconds = |bin: u32| f64::from(bin) * f64::from(width) / 1000.0;
    let bar = |bin: u32| {
        let count =
            sorted.partition_point(|time| time / width <= bin) - sorted.partition_point(|time| time / width < bin);
        let label = tr!(
            "chart-spread",
            from = in_seconds(bin).to_string(),
            to = in_seconds(bin + 1).to_string(),
            count = count
        );
        Mark { x: f64::from(bin) + 0.5, y: count as f64, label }
    };
    let marks: Vec<Mark> = (first..=last).map(bar).filter(|mark| mark.y > 0.0).collect();
    let every = (last + 1 - first).div_ceil(6) as usize;
    let ticks = (first..=last + 1).step_by(every).map(|bin| (bin.into(), in_seconds(bin).to_string()));
    let x = Axis { name: tr!("axis-seconds"), range: first.into()..f64::from(last + 1), ticks: ticks.collect() };
    let y = Axis::from_zero(tr!("axis-wins"), marks.iter().map(|mark| mark.y).fold(4.0, f64::max), |value| {
        value.to_string()
    });
    Plot { shape: Shape::Bars { width: 1.0 }, marks, line: Vec::new(), x, y }
}

fn weeks(found: &Statistics) -> Plot {
    let weeks = found.weeks();
    let last = weeks.keys().next_back().copied().unwrap_or_default();
    let first = last - Days::new((WEEKS - 1) * 7);
    let bar = |(&monday, tally): (&NaiveDate, &Tally)| {
        let label = tr!(
            "chart-week",
            day = monday.to_string(),
            rate = labels::percent(tally.win_rate()),
            won = tally.won,
            games = tally.games
        );
        Mark { x: day_number(monday) + 3.5, y: tally.win_rate().unwrap_or(0.0) * 100.0, label }
    };
    let marks: Vec<Mark> = weeks.range(first..).map(bar).collect();
    let y = Axis::from_zero(tr!("win-rate"), marks.iter().map(|mark| mark.y).fold(10.0, f64::max), |value| {
        format!("{value}%")
    });
    Plot {
        shape: Shape::Bars { width: 7.0 },
        marks,
        line: Vec::new(),
        x: date_axis(tr!("axis-week"), day_number(first), day_number(last) + 7.0),
        y,
    }
}
