//! Dialogs, of which one at a time stands above the screen.

mod custom;
mod help;
mod path;
mod picker;
mod players;
mod preferences;

use std::sync::Arc;

use iced::widget::{center, column, container, mouse_area, opaque, row};
use iced::{Center, Task};
pub use path::PathPurpose;

use super::Element;
use super::context::Shared;
use super::context::request::{Action, Request};
use super::context::settings::Settings;
use super::context::shortcut::{Scope, Shortcut};
use super::theme::{Emphasis, GAP, MARGIN, Surface};
use super::widget::controls::{Icon, action, control, heading, icon, muted, scroll, stretch, text};
use crate::data::Imported;
use crate::locale::shorten;
use crate::tr;

#[derive(Debug)]
pub enum Dialog {
    Settings,
    Help(help::Page),
    Players(players::Players),
    Custom(custom::Custom),
    Picker(picker::Picker),
    Path(path::PathForm),
    Imported(Arc<Imported>),
    /// The window was to close with this many games unsaved.
    Unsaved(usize),
}

#[derive(Debug, Clone)]
pub enum Message {
    Close,
    /// Closes the dialog and asks.
    Choose(Request),
    Key(Shortcut),
    Settings(Box<Settings>),
    TrySound,
    Help(help::Page),
    Players(players::Message),
    Custom(custom::Field, String),
    Picker(picker::Message),
    Path(path::Message),
    QuitAnyway,
}

impl Dialog {
    pub fn help(scope: Scope) -> Self {
        Self::Help(help::Page::Rules(scope))
    }

    pub fn players(shared: &Shared) -> (Self, Task<Message>) {
        let (players, task) = players::Players::new(shared);
        (Self::Players(players), task)
    }

    pub fn custom(shared: &Shared) -> (Self, Task<Message>) {
        (Self::Custom(custom::Custom::new(&shared.settings)), focus_first_field())
    }

    pub fn picker(shared: &Shared) -> (Self, Task<Message>) {
        let (picker, task) = picker::Picker::new(shared);
        (Self::Picker(picker), task)
    }

    pub fn path(purpose: PathPurpose, shared: &Shared) -> (Self, Task<Message>) {
        (Self::Path(path::PathForm::new(purpose, shared)), focus_first_field())
    }

    /// Takes the slot that holds the dialog, since most messages may close it.
    pub fn update(slot: &mut Option<Self>, message: Message, shared: &mut Shared) -> Action<Message> {
        match (message, slot.as_mut()) {
            (Message::Close, _) => *slot = None,
            (Message::Choose(request), _) => {
                *slot = None;
                return request.into();
            }
            (Message::Settings(settings), _) => shared.settings = *settings,
            (Message::TrySound, _) => shared.play(super::context::sound::Sound::Flag),
            (Message::QuitAnyway, _) => return iced::exit().into(),
            (Message::Help(page), Some(Self::Help(shown))) => *shown = page,
            (Message::Custom(field, value), Some(Self::Custom(custom))) => custom.set(field, value),
            (Message::Players(message), Some(Self::Players(players))) => return players.update(message, shared).into(),
            (Message::Key(key), Some(Self::Picker(picker))) => picker.on_key(key),
            (Message::Picker(message), Some(Self::Picker(picker))) => picker.update(message, shared),
            (Message::Path(message), Some(Self::Path(form))) => return form.update(message).into(),
            _ => {}
        }
        Action::none()
    }

    pub fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Message> {
        let (title, width, body) = match self {
            Self::Settings => (tr!("settings"), 600, preferences::view(&shared.settings)),
            Self::Help(page) => (tr!("help"), 720, help::view(*page, shared)),
            Self::Players(players) => (tr!("players"), 440, players.view(shared)),
            Self::Custom(custom) => (tr!("custom-board"), 440, custom.view(&shared.settings)),
            Self::Picker(picker) => (tr!("pick-layout"), 520, picker.view()),
            Self::Path(form) => (form.title(), 620, form.view()),
            Self::Imported(report) => (tr!("import-refused"), 680, import_report(report)),
            Self::Unsaved(games) => (tr!("unsaved-title"), 480, unsaved(*games)),
        };
        let close = control(icon(Icon::X), Emphasis::Quiet).padding([0, 8]).on_press(Message::Close);
        let content = column![row![heading(title), stretch(), close].align_y(Center), body].spacing(12);
        let card = container(content).width(width).padding(20).class(Surface::Floating);
        mouse_area(center(opaque(card)).padding(MARGIN).class(Surface::Scrim)).on_press(Message::Close).into()
    }
}

/// The id of the field in which typing starts.
const FIRST_FIELD: &str = "first-field";

fn focus_first_field() -> Task<Message> {
    iced::widget::operation::focus(FIRST_FIELD).chain(iced::widget::operation::select_all(FIRST_FIELD))
}

fn import_report(report: &Imported) -> Element<'_, Message> {
    const SHOWN: usize = 300;
    let causes = report.refused.iter().take(SHOWN).map(|error| muted(shorten(&error.to_string(), 400)).into());
    let more = (report.refused.len() > SHOWN).then(|| text(tr!("import-more", count = report.refused.len() - SHOWN)));
    column![
        text(report.summary()),
        scroll(column(causes).push(more).spacing(GAP).padding(iced::padding::right(MARGIN)))
    ]
    .spacing(12)
    .into()
}

fn unsaved<'a>(games: usize) -> Element<'a, Message> {
    let buttons = row![
        action(tr!("unsaved-quit"), None, Emphasis::Quiet).on_press(Message::QuitAnyway),
        stretch(),
        action(tr!("unsaved-retry"), None, Emphasis::Normal).on_press(Message::Choose(Request::Quit)),
        action(tr!("unsaved-stay"), None, Emphasis::Primary).on_press(Message::Close),
    ];
    column![text(tr!("unsaved-body", games = games)), buttons.spacing(GAP)].spacing(MARGIN).into()
}
