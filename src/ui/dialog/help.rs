//! The rules, the terms, the shortcuts, and About.

mod licences;

use std::mem::discriminant;

use iced::widget::{column, container, row};
use iced::{Center, Fill};

use super::Message;
use crate::render::Symbol;
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::desktop::{COMMAND_KEY, IS_MAC};
use crate::ui::context::shortcut::{Scope, Shortcut};
use crate::ui::theme::{self, GAP, MARGIN};
use crate::ui::widget::controls::{heading, label, muted, scroll, segmented, text};
use crate::ui::{Element, widget};

/// Each topic remembers the screen that Help was opened from, whose keys are listed first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Rules(Scope),
    Terms(Scope),
    Keys(Scope),
    /// With the licence notice that is unfolded.
    About(Scope, Option<usize>),
}

pub fn view(topic: Topic, context: &Context) -> Element<'_, Message> {
    let (Topic::Rules(scope) | Topic::Terms(scope) | Topic::Keys(scope) | Topic::About(scope, _)) = topic;
    let topics = [
        (tr!("help-rules"), Topic::Rules(scope)),
        (tr!("help-terms"), Topic::Terms(scope)),
        (tr!("help-keys"), Topic::Keys(scope)),
        (tr!("help-about"), Topic::About(scope, None)),
    ];
    let body = match topic {
        Topic::Rules(_) => entries([
            (tr!("rule-goal"), tr!("rule-goal-text")),
            (tr!("rule-open"), tr!("rule-open-text")),
            (tr!("rule-flag"), if IS_MAC { tr!("rule-flag-text-mac") } else { tr!("rule-flag-text") }),
            (tr!("rule-chord"), tr!("rule-chord-text")),
            (tr!("rule-large"), tr!("rule-large-text", command = COMMAND_KEY)),
            (tr!("rule-modes"), tr!("rule-modes-text")),
            (tr!("rule-records"), tr!("rule-records-text")),
        ]),
        Topic::Terms(_) => entries([
            (tr!("metric-bbbv"), tr!("term-bbbv")),
            (tr!("metric-speed"), tr!("term-speed")),
            (tr!("metric-efficiency"), tr!("term-efficiency")),
            (tr!("term-opening-name"), tr!("term-opening")),
            (tr!("metric-zini"), tr!("term-zini")),
            (tr!("metric-estimated"), tr!("term-estimated")),
            (tr!("metric-correctness"), tr!("term-correctness")),
            (tr!("metric-rqp"), tr!("term-rqp")),
            (tr!("metric-stnb"), tr!("term-stnb")),
            (tr!("metric-path"), tr!("term-path")),
            (tr!("false-start"), tr!("term-false-start")),
            (tr!("no-guess"), tr!("term-no-guess")),
            (tr!("tool-start"), tr!("term-start")),
            (tr!("term-risk-name"), tr!("term-risk")),
            (tr!("term-guess-name"), tr!("term-guess")),
        ]),
        Topic::Keys(_) => keys(scope),
        Topic::About(_, unfolded) => column![
            widget::symbol(Symbol::Logo, 72.0),
            heading(format!("Minebook {}", env!("CARGO_PKG_VERSION"))),
            text(tr!("about-tagline")),
            muted(tr!("about-credits")).center(),
            muted(tr!("about-data", folder = context.folders.data.display().to_string())).center(),
            licences::view(unfolded, |notice| Message::Help(Topic::About(scope, notice))),
        ]
        .spacing(12)
        .width(Fill)
        .padding(MARGIN)
        .align_x(Center)
        .into(),
    };
    let tabs = segmented(
        topics.map(|(name, other)| (name, discriminant(&other) == discriminant(&topic), Message::Help(other))),
    );
    column![tabs, container(scroll(container(body).padding(iced::padding::right(MARGIN)))).height(440)]
        .spacing(12)
        .into()
}

fn entries<'a>(entries: impl IntoIterator<Item = (String, String)>) -> Element<'a, Message> {
    let entry =
        |(name, words)| row![text(name).font(theme::BOLD).width(110), muted(words).width(Fill)].spacing(GAP).into();
    column(entries.into_iter().map(entry)).spacing(12).into()
}

fn keys<'a>(first: Scope) -> Element<'a, Message> {
    let mut scopes = [
        (Scope::Everywhere, tr!("help-everywhere")),
        (Scope::Play, tr!("tab-play")),
        (Scope::Puzzles, tr!("tab-puzzles")),
        (Scope::Editor, tr!("tab-editor")),
        (Scope::History, tr!("tab-history")),
        (Scope::Replay, tr!("replay")),
        (Scope::Practice, tr!("practice")),
        (Scope::Analysis, tr!("analysis")),
    ];
    scopes.sort_by_key(|&(scope, _)| scope != first);
    let section = |(scope, name)| {
        let line =
            |shortcut: Shortcut| row![label(shortcut.hint()).width(96), muted(shortcut.name())].width(320).into();
        column![heading(name), row(Shortcut::of_scope(scope).map(line)).spacing(5).wrap()].spacing(GAP).into()
    };
    column(scopes.map(section)).spacing(MARGIN).into()
}
