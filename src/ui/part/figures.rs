//! Parts that several screens show of a game.

use chrono::{DateTime, Local, Utc};
use iced::widget::{Row, container, row};
use iced::{Center, Fill, Right};

use crate::data::{Summary, labels};
use crate::game::{Measure, Metrics, Outcome, Record};
use crate::render::{Scene, Symbol};
use crate::solver::Grade;
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::request::{Destination, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::theme::{self, Emphasis, GAP, Tone};
use crate::ui::widget::board::BoardWidget;
use crate::ui::widget::controls::{Icon, action, figure, heading, icon, icon_button, item, label, menu, tip};
use crate::ui::{Element, Theme, widget};

/// 3BV, 3BV/s and efficiency.
pub fn metrics<'a, M: 'a>(metrics: Metrics) -> Row<'a, M, Theme> {
    row![
        figure(format!("{} / {}", metrics.bbbv_solved, metrics.bbbv), tr!("metric-bbbv")),
        figure(labels::speed(metrics.speed()), tr!("metric-speed")),
        figure(labels::percent(metrics.efficiency()), tr!("metric-efficiency")),
    ]
    .spacing(22)
}

/// How far a lost game had come, and how long the whole board would have taken.
pub fn progress<'a, M: 'a>(record: &Record) -> Row<'a, M, Theme> {
    let metrics = record.recording.metrics();
    let measured = |measure: Measure| {
        let value = measure.of(&metrics, record.recording.layout().spec(), record.deal);
        figure(labels::measure_value(measure, value), labels::measure_name(measure))
    };
    let solved = figure(format!("{} / {}", metrics.bbbv_solved, metrics.bbbv), tr!("metric-bbbv"));
    row![solved, measured(Measure::Progress), measured(Measure::EstimatedTime)].spacing(22)
}

/// The mark of a game whose clock was stopped on the way, for wherever it ranks.
pub fn paused_mark<'a, M: 'a>(game: &Summary) -> Option<Element<'a, M>> {
    game.paused.then(|| tip(icon(Icon::Pause).size(12).class(Tone::Muted), tr!("was-paused")))
}

/// The number of false starts that are left out, or that they are not, with a way to change that.
pub fn false_starts<'a, M: Clone + 'a>(hidden: Option<usize>, toggle: M) -> Option<Element<'a, M>> {
    let (words, emphasis) = match hidden {
        Some(0) => return None,
        Some(hidden) => (tr!("false-starts-hidden", count = hidden, shown = count(hidden)), Emphasis::Quiet),
        None => (tr!("false-starts-shown"), Emphasis::Chosen),
    };
    Some(tip(action(words, None, emphasis).on_press(toggle), tr!("term-false-start")))
}

/// The mine counter, the face and the clock.
pub fn header<'a, M: 'a>(mines_left: i32, face: Element<'a, M>, clock: String, tone: Tone) -> Row<'a, M, Theme> {
    let big = |value: String| heading(value).size(theme::HUGE);
    let counter = row![widget::symbol(Symbol::Counter, 26.0), big(mines_left.to_string())].spacing(GAP).align_y(Center);
    // The numbers of the columns stand below it, and reach a little into the blank foot of its text.
    let foot = iced::padding::bottom(widget::board::RULER - 4.0);
    row![counter.width(Fill), face, container(big(clock).class(tone)).align_x(Right).width(Fill)]
        .align_y(Center)
        .padding(foot)
}

pub fn outcome_tone(outcome: Outcome) -> Tone {
    match outcome {
        Outcome::Won => Tone::Good,
        Outcome::Lost | Outcome::Abandoned => Tone::Muted,
        Outcome::Unfinished => Tone::Warning,
    }
}

/// A time in the user's zone, with the last two days by name.
pub fn when(time: Option<DateTime<Utc>>) -> String {
    let Some(local) = time.map(|time| time.with_timezone(&Local)) else { return labels::date(None) };
    let clock = local.format("%H:%M").to_string();
    match (Local::now().date_naive() - local.date_naive()).num_days() {
        0 => tr!("when-today", time = clock),
        1 => tr!("when-yesterday", time = clock),
        _ => labels::date(time),
    }
}

/// A count with its thousands set apart.
pub fn count(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

/// A board at the window's zoom.
pub fn board<'a, M: 'a>(scene: Scene, context: &Context, ask: fn(Request) -> M) -> BoardWidget<'a, M> {
    BoardWidget::new(scene, context.zoom, move |steps| ask(Request::Zoom(steps)))
}

/// The zoom and snapshot controls of a screen with a board.
pub fn board_tools<'a>(compact: bool) -> Element<'a, Request> {
    let keyed = |key: Shortcut, request| item(key.name(), request).key(key);
    let zoom = menu(icon(Icon::ZoomIn), Emphasis::Quiet, move || {
        vec![
            keyed(Shortcut::ZoomIn, Request::Zoom(1)),
            keyed(Shortcut::ZoomOut, Request::Zoom(-1)),
            keyed(Shortcut::Fit, Request::Fit),
        ]
    });
    let quick = Request::Snapshot(Destination::Folder);
    let snapshot = if compact {
        icon_button(Icon::Camera, Shortcut::Snapshot, Emphasis::Quiet, Some(quick))
    } else {
        action(tr!("snapshot"), Shortcut::Snapshot, Emphasis::Quiet).on_press(quick).into()
    };
    let more = menu(label(""), Emphasis::Quiet, move || {
        vec![
            keyed(Shortcut::SnapshotAs, Request::Snapshot(Destination::Ask)),
            keyed(Shortcut::CopyPicture, Request::Snapshot(Destination::Clipboard)),
            item(tr!("open-folder"), Request::ShowFolder(None)),
            item(tr!("snapshot-options"), Request::Settings),
        ]
    });
    row![zoom, snapshot, more].into()
}

/// The way back from a replay or from practice.
pub fn back<'a>(to: String) -> Element<'a, Request> {
    let face = row![icon(Icon::ChevronLeft), label(to)].spacing(2).align_y(Center);
    widget::controls::control(face, Emphasis::Quiet).padding([0, 8]).on_press(Request::Back).into()
}

/// The name of a loss whose fatal move has this grade, or none.
pub fn cause_of_loss(grade: Option<Grade>) -> String {
    grade.map_or_else(|| tr!("loss-other"), |grade| grade.to_string())
}

pub fn grade_tone(grade: Grade) -> Tone {
    match grade {
        _ if grade.is_mistake() => Tone::Bad,
        Grade::EarlyGuess => Tone::Warning,
        Grade::ForcedGuess => Tone::Chart,
        _ => Tone::Muted,
    }
}
