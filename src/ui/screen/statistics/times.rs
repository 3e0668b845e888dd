//! The figures and charts of the ranked wins on one kind of board.

use std::collections::BTreeMap;

use super::plot::{Axis, Datum, Form, Plot, day_number};
use crate::data::{DataFolder, Error, Statistics, Win, labels};
use crate::game::Measure;
use crate::locale::seconds;
use crate::tr;

const MOST_DOTS: usize = 400;

/// What the two charts show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Charts {
    pub trend: Measure,
    /// The best time for each 3BV, in the place of the spread of times.
    pub by_bbbv: bool,
}

impl Default for Charts {
    fn default() -> Self {
        Self { trend: Measure::Time, by_bbbv: false }
    }
}

#[derive(Debug)]
pub struct Times {
    pub best: u32,
    pub median: u32,
    pub recent: Option<u32>,
    /// None if no win has the measure.
    pub trend: Option<Plot>,
    pub spread: Plot,
}

impl Times {
    pub fn of(data: &DataFolder, found: &Statistics, choice: Charts) -> Result<Option<Self>, Error> {
        let sorted = found.sorted_times();
        let Some(&best) = sorted.first() else { return Ok(None) };
        let median = sorted[sorted.len() / 2].midpoint(sorted[(sorted.len() - 1) / 2]);
        let spread = if choice.by_bbbv {
            best_by_bbbv(&data.measured(&found.wins, Measure::Bbbv)?)
        } else {
            spread(&sorted, sorted[usual(sorted.len()) - 1])
        };
        let trend = trend(choice.trend, &data.measured(&found.wins, choice.trend)?);
        Ok(Some(Self { best, median, recent: found.recent_average_ms(), trend, spread }))
    }
}

/// How many of so many wins an axis makes room for. A game left running over lunch would flatten all the others.
fn usual(count: usize) -> usize {
    (count * 98).div_ceil(100)
}

/// The wins as dots by date, and a line along the best so far.
fn trend(measure: Measure, wins: &[(Win, f64)]) -> Option<Plot> {
    let mut values: Vec<f64> = wins.iter().map(|&(_, value)| value).collect();
    values.sort_unstable_by(f64::total_cmp);
    let lowest = *values.first()?;
    let highest = values[if measure.is_better_low() { usual(values.len()) } else { values.len() } - 1];
    let (mut marks, mut line, mut record) = (Vec::new(), Vec::new(), None::<f64>);
    let (step, mut index) = (wins.len().div_ceil(MOST_DOTS), 0);
    for on_day in wins.chunk_by(|a, b| a.0.day == b.0.day) {
        let Some(day) = on_day[0].0.day else { continue };
        for (place, &(_, value)) in on_day.iter().enumerate() {
            // The wins of one day are spread evenly across that day, in the order in which they were played.
            let (x, y) = (day_number(day) + (place as f64 + 0.5) / on_day.len() as f64, value.min(highest));
            let is_record = record.is_none_or(|best| if measure.is_better_low() { value < best } else { value > best });
            if is_record {
                record = Some(value);
                line.push((x, y));
            }
            if is_record || index % step == 0 {
                let value = labels::measure_value(measure, Some(value));
                marks.push(Datum { x, y, label: tr!("chart-win", day = day.to_string(), value = value) });
            }
            index += 1;
        }
    }
    let x = Axis::of_days(tr!("axis-date"), marks.first()?.x.floor(), marks.last()?.x.ceil());
    let tick = |value| labels::measure_value(measure, Some(value)).trim_end_matches(".00").to_owned();
    Some(Plot {
        shape: Form::Dots,
        marks,
        line,
        x,
        y: Axis::around(labels::measure_name(measure), lowest, highest, tick),
    })
}

fn best_by_bbbv(wins: &[(Win, f64)]) -> Plot {
    let mut bests = BTreeMap::new();
    for &(win, bbbv) in wins {
        bests.entry(bbbv as u32).and_modify(|best| *best = win.time_ms.min(*best)).or_insert(win.time_ms);
    }
    let mark = |(&bbbv, &ms): (&u32, &u32)| Datum {
        x: bbbv.into(),
        y: f64::from(ms) / 1000.0,
        label: tr!("chart-bbbv", bbbv = bbbv, time = seconds(ms)),
    };
    let marks: Vec<Datum> = bests.iter().map(mark).collect();
    let (first, last) = (marks.first().map_or(0.0, |mark| mark.x), marks.last().map_or(0.0, |mark| mark.x));
    let x = Axis::around(tr!("metric-bbbv"), (first - 2.0).max(0.0), last + 2.0, |value| format!("{value:.0}"));
    let y = Axis::from_zero(tr!("axis-seconds"), marks.iter().map(|mark| mark.y).fold(0.0, f64::max), |value| {
        value.to_string()
    });
    Plot { shape: Form::Dots, marks, line: Vec::new(), x, y }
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
        Datum { x: f64::from(bin) + 0.5, y: count as f64, label }
    };
    let marks: Vec<Datum> = (first..=last).map(bar).filter(|mark| mark.y > 0.0).collect();
    let every = (last + 1 - first).div_ceil(6) as usize;
    let ticks = (first..=last + 1).step_by(every).map(|bin| (bin.into(), in_seconds(bin).to_string()));
    let x = Axis { name: tr!("axis-seconds"), range: first.into()..f64::from(last + 1), ticks: ticks.collect() };
    let y = Axis::from_zero(tr!("axis-wins"), marks.iter().map(|mark| mark.y).fold(4.0, f64::max), |value| {
        value.to_string()
    });
    Plot { shape: Form::Bars { width: 1.0 }, marks, line: Vec::new(), x, y }
}
