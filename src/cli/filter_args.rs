use anyhow::Result;
use chrono::{DateTime, Days, Local, NaiveDate, NaiveDateTime, TimeDelta, Utc};
use clap::ValueEnum;

use super::board_args::LevelName;
use super::{Context, sources};
use crate::board::{Level, Size};
use crate::data::{Board, Filter, LayoutHash, start_of_day};
use crate::game::{ModeName, Outcome};

#[derive(Debug, Clone, Copy, ValueEnum)]
enum OutcomeName {
    Won,
    Lost,
    Abandoned,
    Unfinished,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Mode {
    Classic,
    Countdown,
    Race,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Filters")]
pub(super) struct FilterArgs {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: Option<String>,
    /// Dealt boards of this level, never hand-made ones
    #[arg(long, ignore_case = true, conflicts_with = "layout")]
    level: Option<LevelName>,
    /// Columns by rows, such as 30x16
    #[arg(long)]
    size: Option<Size>,
    /// A file, -, a share code, link or Tatham ID, or a saved layout's title
    #[arg(long)]
    layout: Option<String>,
    #[arg(long, ignore_case = true)]
    outcome: Option<OutcomeName>,
    #[arg(long, ignore_case = true)]
    mode: Option<Mode>,
    /// From this day or moment on: 2026-03-01, "2026-03-01 18:30", RFC 3339, today or yesterday
    #[arg(long, value_name = "DATE", value_parser = period)]
    since: Option<Period>,
    /// Up to and including this day or moment
    #[arg(long, value_name = "DATE", value_parser = period)]
    until: Option<Period>,
    /// Only starred games
    #[arg(long)]
    starred: bool,
    /// Only games in which no flag was placed
    #[arg(long)]
    no_flags: bool,
    /// Part of a player's name, a layout's title or a note
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    search: Option<String>,
}

impl FilterArgs {
    pub fn filter(&self, context: &Context) -> Result<Filter> {
        let layout = self.layout.as_deref().map(|argument| sources::layout(argument, context)).transpose()?;
        let level = self.level.map(|level| Board::Dealt(Level::from(level).spec()));
        Ok(Filter {
            player: self.player.clone(),
            board: layout.map(|design| Board::Layout(LayoutHash::of(&design.layout))).or(level),
            size: self.size,
            mode: self.mode.map(|mode| match mode {
                Mode::Classic => ModeName::Classic,
                Mode::Countdown => ModeName::Countdown,
                Mode::Race => ModeName::Race,
            }),
            outcome: self.outcome.map(|outcome| match outcome {
                OutcomeName::Won => Outcome::Won,
                OutcomeName::Lost => Outcome::Lost,
                OutcomeName::Abandoned => Outcome::Abandoned,
                OutcomeName::Unfinished => Outcome::Unfinished,
            }),
            since: self.since.map(|period| period.start),
            before: self.until.map(|period| period.end),
            starred: self.starred,
            no_flags: self.no_flags,
            search: self.search.clone().unwrap_or_default(),
            ..Filter::default()
        })
    }
}

/// The day, minute or second that a date names.
#[derive(Debug, Clone, Copy)]
struct Period {
    start: DateTime<Utc>,
    end: DateTime<Utc>,
}

fn period(text: &str) -> Result<Period, String> {
    let lasting = |start: DateTime<Utc>, seconds| Period { start, end: start + TimeDelta::seconds(seconds) };
    if let Ok(moment) = DateTime::parse_from_rfc3339(text.trim()) {
        return Ok(lasting(moment.to_utc(), 1));
    }
    let spaced = text.trim().replacen(['/', '.'], "-", 2).replace('T', " ");
    for (format, seconds) in [("%Y-%m-%d %H:%M:%S", 1), ("%Y-%m-%d %H:%M", 60)] {
        let local = NaiveDateTime::parse_from_str(&spaced, format).ok().filter(|_| spaced.find('-') == Some(4));
        if let Some(moment) = local.and_then(|time| time.and_local_timezone(Local).earliest()) {
            return Ok(lasting(moment.to_utc(), seconds));
        }
    }
    let today = Local::now().date_naive();
    let day: NaiveDate = match text.trim().to_lowercase().as_str() {
        "today" => today,
        "yesterday" => today - Days::new(1),
        _ => crate::locale::parse_day(text).map_err(|error| error.to_string())?,
    };
    Ok(Period { start: start_of_day(day), end: start_of_day(day + Days::new(1)) })
}
