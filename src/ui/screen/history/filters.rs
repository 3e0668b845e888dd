//! The controls that choose which games are listed.

use chrono::{DateTime, Days, Local, Utc};
use iced::Task;
use iced::widget::{Row, row};

use crate::data::{Filter, Limits, labels, start_of_day};
use crate::game::{ModeName, Outcome};
use crate::locale::parse_day;
use crate::tr;
use crate::ui::context::Context;
use crate::ui::part::choices::{self, Choices};
use crate::ui::part::figures;
use crate::ui::theme::Emphasis;
use crate::ui::widget::controls::{Icon, Item, control, field, icon, item, label, lit, menu, segmented, tip};
use crate::ui::{Element, Theme};

pub const SEARCH_FIELD: &str = "search-games";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Period {
    #[default]
    AnyTime,
    /// Today and the days before it.
    LastDays(u16),
    Between,
}

impl Period {
    const ALL: [Self; 6] =
        [Self::AnyTime, Self::LastDays(1), Self::LastDays(7), Self::LastDays(30), Self::LastDays(365), Self::Between];

    fn name(self) -> String {
        match self {
            Self::AnyTime => tr!("period-any"),
            Self::LastDays(1) => tr!("period-today"),
            Self::LastDays(days) => tr!("period-days", days = days),
            Self::Between => tr!("period-between"),
        }
    }
}

#[derive(Debug)]
pub struct Filters {
    filter: Filter,
    period: Period,
    /// The first and last day, as typed.
    days: [String; 2],
    /// The least and most 3BV, and the least and most seconds, as typed. None while their fields are not shown.
    limits: Option<[String; 4]>,
    choices: Choices,
}

impl Default for Filters {
    fn default() -> Self {
        let (period, days, limits, choices) = Default::default();
        Self { filter: Self::none(), period, days, limits, choices }
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Set(Box<Filter>),
    Search(String),
    Period(Period),
    Day(usize, String),
    ToggleLimits,
    Limit(usize, String),
    Clear,
    FindPlayer,
    Choices(choices::Loaded),
}

impl Filters {
    /// What the list shows until the player narrows it.
    pub fn none() -> Filter {
        Filter { without_false_starts: true, ..Filter::default() }
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    pub fn set(&mut self, filter: Filter) {
        (self.filter, self.period, self.limits) = (filter, Period::AnyTime, None);
    }

    pub fn set_player(&mut self, name: String) {
        self.filter.player = Some(name);
    }

    pub fn load(&mut self, context: &Context) -> Task<Message> {
        self.choices.load(context).map(Message::Choices)
    }

    pub fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Set(filter) => self.filter = *filter,
            Message::Search(text) => self.filter.search = text,
            Message::Period(period) => self.period = period,
            Message::Day(end, text) => self.days[end] = text,
            Message::FindPlayer => {}
            Message::ToggleLimits => self.limits = self.limits.is_none().then(Default::default),
            Message::Limit(field, text) => self.limits.get_or_insert_default()[field] = text,
            Message::Clear => self.set(Self::none()),
            Message::Choices(loaded) => return self.choices.accept(loaded, context),
        }
        let limit =
            |field: usize, unit: f64| Some((parse_number(&self.limits.as_ref()?[field])? * unit).round() as u32);
        self.filter.bbbv = Limits { least: limit(0, 1.0), most: limit(1, 1.0) };
        self.filter.time_ms = Limits { least: limit(2, 1000.0), most: limit(3, 1000.0) };
        let typed = |end: usize| -> Option<DateTime<Utc>> {
            Some(start_of_day(parse_day(&self.days[end]).ok()? + Days::new(end as u64)))
        };
        (self.filter.since, self.filter.before) = match self.period {
            Period::AnyTime => (None, None),
            Period::LastDays(days) => {
                (Some(start_of_day(Local::now().date_naive() - Days::new(u64::from(days) - 1))), None)
            }
            Period::Between => (typed(0), typed(1)),
        };
    }

    pub fn view(&self, compact: bool) -> Row<'_, Message, Theme> {
        let filter = &self.filter;
        let with = move |change: &dyn Fn(&mut Filter)| {
            let mut changed = filter.clone();
            change(&mut changed);
            Message::Set(changed.into())
        };
        let search = field(&tr!("search-games"), &filter.search, Message::Search).id(SEARCH_FIELD).width(if compact {
            190
        } else {
            200
        });
        let periods = move || {
            Period::ALL.map(|period| item(period.name(), Message::Period(period)).checked(period == self.period)).into()
        };
        let outcomes = [None, Some(Outcome::Won), Some(Outcome::Lost)].map(|outcome| {
            let name = outcome.map_or_else(|| tr!("outcome-any"), labels::outcome);
            (name, filter.outcome == outcome, with(&|filter| (filter.outcome, filter.fatal_grade) = (outcome, None)))
        });
        let rarer = move || {
            let outcome = |outcome| {
                let chosen = filter.outcome == Some(outcome);
                item(labels::outcome(outcome), with(&|filter| filter.outcome = (!chosen).then_some(outcome)))
                    .checked(chosen)
            };
            let mode = |mode: Option<ModeName>| {
                item(mode.map_or_else(|| tr!("mode-any"), labels::mode), with(&|filter| filter.mode = mode))
                    .checked(filter.mode == mode)
            };
            let modes = [None].into_iter().chain(ModeName::ALL.map(Some)).map(mode);
            let rest = [
                Item::divider(),
                outcome(Outcome::Abandoned),
                outcome(Outcome::Unfinished),
                Item::divider(),
                item(tr!("no-flags"), with(&|filter| filter.no_flags ^= true)).checked(filter.no_flags),
                item(tr!("filter-limits"), Message::ToggleLimits).checked(self.limits.is_some()),
                Item::divider(),
                item(tr!("clear-filters"), Message::Clear),
            ];
            modes.chain(rest).collect()
        };
        let narrowed = filter.mode.is_some()
            || filter.no_flags
            || self.limits.is_some()
            || matches!(filter.outcome, Some(Outcome::Abandoned | Outcome::Unfinished));
        let starred = control(icon(Icon::Star), lit(filter.starred))
            .padding([0, 9])
            .on_press(with(&|filter| filter.starred ^= true));
        let grade = filter.fatal_grade.map(|grade| {
            let face =
                row![label(figures::cause_of_loss(grade)), icon(Icon::X).size(12)].spacing(6).align_y(iced::Center);
            control(face, Emphasis::Chosen).on_press(with(&|filter| filter.fatal_grade = None))
        });
        let day = |end: usize, hint: String| -> Option<Element<'_, Message>> {
            let invalid = !self.days[end].is_empty() && parse_day(&self.days[end]).is_err();
            let input = field(&hint, &self.days[end], move |text| Message::Day(end, text)).class(invalid).width(150);
            (self.period == Period::Between).then(|| tip(input, tr!("date-syntax")))
        };
        let limits = self.limits.iter().flat_map(|typed| {
            let hints = [tr!("bbbv-from"), tr!("bbbv-to"), tr!("time-from"), tr!("time-to")];
            hints.into_iter().zip(typed).enumerate().map(|(place, (hint, typed))| {
                let invalid = !typed.is_empty() && parse_number(typed).is_none();
                field(&hint, typed, move |text| Message::Limit(place, text)).class(invalid).width(112).into()
            })
        });
        row![
            search,
            self.choices.board_menu(filter.board, true, move |board| with(&|filter| filter.board = board)),
            self.choices.player_menu(
                filter.player.as_deref(),
                move |player| with(&|filter| filter.player.clone_from(&player)),
                Message::FindPlayer
            ),
            menu(label(self.period.name()), Emphasis::Normal, periods),
            day(0, tr!("day-from")),
            day(1, tr!("day-to")),
            segmented(outcomes),
            tip(starred, tr!("only-starred")),
            menu(icon(Icon::ListFilter), lit(narrowed), rarer),
            grade,
        ]
        .extend(limits)
    }
}

/// A number of 0 or more, with a point or a comma.
fn parse_number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|&number| number >= 0.0)
}
