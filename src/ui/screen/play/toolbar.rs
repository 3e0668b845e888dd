//! The choice of board and mode, and the aids.

use std::num::NonZeroU16;

use iced::widget::row;

use super::{Message, Play};
use crate::board::Level;
use crate::data::labels;
use crate::game::{Deal, Mode, ModeName};
use crate::locale::shorten;
use crate::round::Source;
use crate::solver::Difficulty;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::{PathPurpose, Request};
use crate::ui::context::settings::Settings;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::Emphasis;
use crate::ui::widget::controls::{
    self, Icon, Item, action, control, icon, icon_button, item, label, lit, menu, segmented, stretch, tip,
};

const LIMITS: [u16; 11] = [10, 20, 30, 45, 60, 90, 120, 180, 300, 600, 1800];

pub fn view<'a>(play: &'a Play, context: &'a Context) -> Element<'a, Message> {
    let (round, compact) = (&play.round, context.compact());
    let unranked_by = |key: Shortcut, symbol, on: bool| {
        let usable = round.can_be_aided();
        let face = if compact || key != Shortcut::Hint {
            control(icon(symbol), lit(on)).padding([0, 9])
        } else {
            action(key.name(), key, lit(on))
        };
        tip(
            face.on_press_maybe(usable.then_some(Message::Key(key))),
            tr!("aid-unranks", name = key.name(), key = key.hint()),
        )
    };
    let pause = (round.is_running() || round.is_paused()).then_some(Message::Key(Shortcut::Pause));
    let pause = if compact {
        icon_button(Icon::Pause, Shortcut::Pause, lit(round.is_paused()), pause)
    } else {
        action(tr!("pause"), Shortcut::Pause, lit(round.is_paused())).on_press_maybe(pause).into()
    };
    let aids = row![
        icon_button(Icon::Flag, Shortcut::FlagMode, lit(play.flag_mode), Some(Message::Key(Shortcut::FlagMode))),
        unranked_by(Shortcut::Probabilities, Icon::Percent, play.about.overlay.on),
        unranked_by(Shortcut::Hint, Icon::Lightbulb, false),
        pause,
        figures::board_tools(compact).map(Message::Ask),
    ];
    controls::toolbar(
        row![boards(play, context), no_guess(play, context), modes(play, context), stretch(), aids],
        compact,
    )
}

fn boards<'a>(play: &Play, context: &'a Context) -> Element<'a, Message> {
    let source = &play.round.setup().source;
    let dealt = matches!(source, Source::Dealt(_)).then(|| source.spec());
    let deal = |spec| Message::Ask(Request::PlayDealt(spec));
    let levels = Level::ALL.map(|level| (labels::level(level), dealt == Some(level.spec()), deal(level.spec())));
    let others = move || {
        let board = |name, spec| item(name, deal(spec)).checked(dealt == Some(spec));
        let small = board(labels::level(Level::Beginner8), Level::Beginner8.spec());
        let recent = context.settings.recent_boards.iter().map(|&spec| board(labels::spec(spec), spec));
        let dialogs = [Shortcut::Custom, Shortcut::PickLayout]
            .map(|key| item(format!("{}…", key.name()), Message::Key(key)).key(key));
        let outside = [(Shortcut::Open, Request::ChoosePath(PathPurpose::Open)), (Shortcut::Paste, Request::Paste)]
            .map(|(key, request)| item(key.name(), Message::Ask(request)).key(key));
        let analyse = item(Shortcut::Analyse.name(), Message::Key(Shortcut::Analyse)).key(Shortcut::Analyse);
        dialogs.into_iter().chain(outside).chain([analyse, Item::divider(), small]).chain(recent).collect()
    };
    let (name, emphasis) = match (source.title(), dealt) {
        (_, Some(spec)) if spec == Level::Beginner8.spec() => (spec.size().to_string(), Emphasis::Chosen),
        (_, Some(spec)) if spec.level().is_some() => (tr!("more-boards"), Emphasis::Normal),
        (_, Some(spec)) if context.compact() && labels::spec(spec).chars().count() > 10 => {
            (spec.size().to_string(), Emphasis::Chosen)
        }
        (_, Some(spec)) => (labels::spec(spec), Emphasis::Chosen),
        (title, None) => {
            (shorten(title.unwrap_or(&tr!("board-fixed")), if context.compact() { 10 } else { 20 }), Emphasis::Chosen)
        }
    };
    row![segmented(levels), menu(label(name), emphasis, others)]
        .spacing(if context.compact() { 4 } else { 8 })
        .align_y(iced::Center)
        .into()
}

fn modes<'a>(play: &Play, context: &'a Context) -> Element<'a, Message> {
    let (settings, setup) = (&context.settings, play.round.setup());
    let items = move || {
        let modes =
            ModeName::ALL.map(|mode| item(labels::mode(mode), Message::Mode(mode)).checked(mode == settings.mode));
        let limit = |seconds: NonZeroU16| {
            let name = tr!("time-limit", time = format!("{}:{:02}", seconds.get() / 60, seconds.get() % 60));
            item(name, Message::Limit(seconds)).checked(seconds == settings.countdown_seconds)
        };
        let limits = [Item::divider()].into_iter().chain(LIMITS.into_iter().filter_map(NonZeroU16::new).map(limit));
        modes.into_iter().chain(limits.filter(|_| settings.mode == ModeName::Countdown)).collect()
    };
    match (context.compact(), setup.mode) {
        (false, mode) => menu(label(labels::mode(mode.into())), Emphasis::Normal, items),
        (true, Mode::Classic) => menu(icon(Icon::Timer), Emphasis::Quiet, items),
        (true, Mode::Countdown { .. }) => menu(icon(Icon::Hourglass), Emphasis::Chosen, items),
        (true, Mode::Race) => menu(icon(Icon::Ghost), Emphasis::Chosen, items),
    }
}

fn no_guess<'a>(play: &Play, context: &'a Context) -> Element<'a, Message> {
    let (settings, deal) = (&context.settings, play.round.setup().source.deal());
    let items = move || {
        let off = Message::NoGuess { on: false, difficulty: settings.difficulty };
        let off = item(tr!("no-guess-off"), off).checked(!settings.no_guess);
        let on = |difficulty: Option<Difficulty>| {
            let name = difficulty.map_or_else(|| tr!("no-guess-any"), |difficulty| difficulty.to_string());
            let (is_last, item) =
                (settings.difficulty == difficulty, item(name, Message::NoGuess { on: true, difficulty }));
            if is_last && !settings.no_guess { item.key(Shortcut::NoGuess) } else { item.checked(is_last) }
        };
        let off = if settings.no_guess { off.key(Shortcut::NoGuess) } else { off };
        [off, Item::divider(), on(None)].into_iter().chain(Difficulty::ALL.map(Some).map(on)).collect()
    };
    let face = match Difficulty::of_deal(deal).filter(|_| context.compact()) {
        Some(difficulty) => row![icon(Icon::Brain), label(difficulty.to_string())],
        None if !deal.is_no_guess() && !context.compact() => row![label(tr!("no-guess-is-off"))],
        None => row![label(no_guess_name(deal))],
    };
    menu(face.spacing(4).align_y(iced::Center), lit(deal.is_no_guess()), items)
}

fn no_guess_name(deal: Deal) -> String {
    Difficulty::of_deal(deal)
        .map_or_else(|| tr!("no-guess"), |difficulty| format!("{} · {difficulty}", tr!("no-guess")))
}

/// The mode and the deal that these settings ask for.
pub fn rules(settings: &Settings) -> String {
    match (settings.mode, settings.terms().deal) {
        (ModeName::Classic, deal) if deal.is_no_guess() => no_guess_name(deal),
        (mode, deal) if deal.is_no_guess() => format!("{} · {}", labels::mode(mode), no_guess_name(deal)),
        (mode, _) => labels::mode(mode),
    }
}
