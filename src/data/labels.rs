//! The words and figures by which games are shown, wherever that is.

use chrono::{DateTime, Local, Utc};

use crate::board::{Level, Spec};
use crate::game::{Deal, Mark, Measure, ModeName, Move, Outcome, Record, Unranked, player_name};
use crate::locale::{seconds, shorten};
use crate::solver::{Difficulty, Verdict};
use crate::store::Category;
use crate::tr;

/// Stands for a figure that there is none of.
pub const NONE: &str = "–";

pub fn level(level: Level) -> String {
    match level {
        Level::Beginner => tr!("level-beginner"),
        Level::Beginner8 => tr!("level-beginner-8"),
        Level::Intermediate => tr!("level-intermediate"),
        Level::Expert => tr!("level-expert"),
    }
}

pub fn spec(spec: Spec) -> String {
    format!("{} · {}", spec.size(), spec.mines())
}

/// A layout's title, a level, or else that the board is a custom or a fixed one.
pub fn board(category: Category, title: Option<&str>) -> String {
    match (title, category.deal, category.spec.level()) {
        (Some(title), ..) => shorten(title, 40),
        (None, Deal::Fixed, _) => tr!("board-fixed"),
        (None, _, Some(standard)) => level(standard),
        (None, _, None) => tr!("board-custom"),
    }
}

/// A category, in enough words to tell it from the others.
pub fn category(category: Category, title: Option<&str>) -> String {
    let name = match category.spec.level() {
        Some(standard) if category.deal != Deal::Fixed => level(standard),
        _ => format!("{} {}/{}", board(category, title), category.spec.size(), category.spec.mines()),
    };
    let graded =
        |name, difficulty: Difficulty| tr!("category-graded", board = name, difficulty = difficulty.to_string());
    match category.deal {
        Deal::Opening | Deal::Fixed => name,
        Deal::Safe => tr!("category-safe", board = name),
        Deal::NoGuess => tr!("category-no-guess", board = name),
        Deal::Repaired => tr!("category-repaired", board = name),
        Deal::NoGuessEasy => graded(name, Difficulty::Easy),
        Deal::NoGuessMedium => graded(name, Difficulty::Medium),
        Deal::NoGuessHard => graded(name, Difficulty::Hard),
        Deal::NoGuessEvil => graded(name, Difficulty::Evil),
    }
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => tr!("outcome-won"),
        Outcome::Lost => tr!("outcome-lost"),
        Outcome::Abandoned => tr!("outcome-abandoned"),
        Outcome::Unfinished => tr!("outcome-unfinished"),
    }
}

pub fn mode(mode: ModeName) -> String {
    match mode {
        ModeName::Classic => tr!("mode-classic"),
        ModeName::Countdown => tr!("mode-countdown"),
        ModeName::Race => tr!("mode-race"),
    }
}

pub fn unranked(reason: Unranked) -> String {
    match reason {
        Unranked::Hint => tr!("unranked-hint"),
        Unranked::Probabilities => tr!("unranked-probabilities"),
        Unranked::Seeded => tr!("unranked-seeded"),
        Unranked::Piped => tr!("unranked-piped"),
        Unranked::PlayedOn => tr!("unranked-played-on"),
        Unranked::Aided => tr!("unranked-aided"),
        Unranked::OtherRules => tr!("unranked-other-rules"),
        Unranked::Restored => tr!("unranked-restored"),
    }
}

pub fn player(name: Option<&str>) -> String {
    name.map_or_else(|| tr!("player-unknown"), |name| shorten(name, 24))
}

pub fn date(time: Option<DateTime<Utc>>) -> String {
    time.map_or_else(|| tr!("date-unknown"), |time| time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string())
}

pub fn speed(speed: Option<f64>) -> String {
    speed.map_or(NONE.into(), |speed| format!("{speed:.2}"))
}

/// A share, where 1 is 100%.
pub fn percent(share: Option<f64>) -> String {
    share.map_or(NONE.into(), |share| format!("{:.0}%", share * 100.0))
}

pub fn density(mines: usize, cells: usize) -> String {
    format!("{:.1}%", mines as f64 * 100.0 / cells as f64)
}

/// The line under a picture of a game.
pub fn caption(who: Option<&str>, when: Option<DateTime<Utc>>, board: &str, result: Outcome) -> String {
    let result = if result == Outcome::Unfinished { tr!("outcome-in-progress") } else { outcome(result) };
    [player(who), date(when), board.to_owned(), result].join(" · ")
}

pub fn board_of(record: &Record) -> String {
    board(Category { spec: record.recording.layout().spec(), deal: record.deal }, record.title.as_deref())
}

pub fn caption_of(record: &Record) -> String {
    let metrics = record.recording.metrics();
    let game = caption(record.player.as_deref(), record.started_at, &board_of(record), record.outcome());
    let bbbv = match record.outcome() {
        Outcome::Won => metrics.bbbv.to_string(),
        // The board may be someone's puzzle, and its 3BV depends on the mines that are still hidden.
        _ if record.deal == Deal::Fixed => return game,
        _ => format!("{}/{}", metrics.bbbv_solved, metrics.bbbv),
    };
    [game, tr!("caption-measures", bbbv = bbbv, speed = speed(metrics.speed()))].join(" · ")
}

/// The name that games are played under until the user gives another.
pub fn system_player() -> String {
    whoami::username().ok().as_deref().and_then(player_name).unwrap_or_else(|| tr!("player-guest"))
}

/// A long time, to the minute.
pub fn duration(ms: u64) -> String {
    match ms / 1000 {
        seconds @ ..60 => tr!("duration-seconds", seconds = seconds),
        seconds @ ..3600 => tr!("duration-minutes", minutes = seconds / 60),
        seconds => tr!("duration-hours", hours = seconds / 3600, minutes = seconds / 60 % 60),
    }
}

pub fn action(action: Move) -> String {
    match action {
        Move::Open(_) => tr!("move-open"),
        Move::Chord(_) => tr!("move-chord"),
        Move::SetMark(_, Mark::Flag) => tr!("move-flag"),
        Move::SetMark(_, Mark::Question) => tr!("move-question"),
        Move::SetMark(_, Mark::Blank) => tr!("move-clear"),
    }
}

/// A verdict in a word or two, for a list.
pub fn rating(verdict: &Verdict) -> String {
    match verdict {
        Verdict::NoGuess { rating, .. } => rating.difficulty.to_string(),
        Verdict::NeedsGuess(_) => tr!("headline-needs-guess"),
        Verdict::NoStart => tr!("headline-no-start"),
        Verdict::Cleared => tr!("headline-cleared"),
        Verdict::TooComplex => tr!("headline-too-complex"),
    }
}

pub fn measure_name(measure: Measure) -> String {
    match measure {
        Measure::Time => tr!("metric-time"),
        Measure::EstimatedTime => tr!("metric-estimated"),
        Measure::Progress => tr!("metric-progress"),
        Measure::Bbbv => tr!("metric-bbbv"),
        Measure::Speed => tr!("metric-speed"),
        Measure::Efficiency => tr!("metric-efficiency"),
        Measure::Clicks => tr!("metric-clicks"),
        Measure::ClicksPerSecond => tr!("metric-click-rate"),
        Measure::Correctness => tr!("metric-correctness"),
        Measure::Throughput => tr!("metric-throughput"),
        Measure::Rqp => tr!("metric-rqp"),
        Measure::Stnb => tr!("metric-stnb"),
        Measure::Path => tr!("metric-path"),
    }
}

pub fn measure_value(measure: Measure, value: Option<f64>) -> String {
    value.map_or(NONE.into(), |value| match measure {
        Measure::Time | Measure::EstimatedTime => seconds((value * 1000.0).round() as u32),
        // Cut, so that a loss on the last cell never reads 100%.
        Measure::Progress => format!("{}%", (value * 100.0 + 1e-9).floor()),
        Measure::Efficiency | Measure::Correctness => percent(Some(value)),
        Measure::Bbbv | Measure::Clicks | Measure::Path => format!("{value:.0}"),
        Measure::Speed | Measure::ClicksPerSecond | Measure::Throughput | Measure::Rqp | Measure::Stnb => {
            format!("{value:.2}")
        }
    })
}
