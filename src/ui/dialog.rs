//! Dialogs, of which one at a time stands above the screen.

mod bin;
mod custom;
mod help;
mod pack;
mod pack_choice;
mod path;
mod picker;
mod players;
mod preferences;

use std::sync::Arc;

use iced::widget::{Id, center, column, container, mouse_area, opaque, operation, row};
use iced::{Center, Task};
pub use players::Purpose as PlayersPurpose;

use super::Element;
use super::context::Context;
use super::context::request::{Action, PathPurpose, Question, Request};
use super::context::settings::Settings;
use super::context::shortcut::{Scope, Shortcut};
use super::theme::{Emphasis, GAP, MARGIN, Surface};
use super::widget::controls::{Icon, action, control, heading, icon, muted, scroll, stretch, text};
use crate::data::{Imported, LayoutUid, PackEdit, Unsaved};
use crate::locale::shorten;
use crate::tr;
use crate::ui::part::spec_fields::{SpecField, SpecFields};

#[derive(Debug)]
pub enum Dialog {
    Settings,
    Help(help::Topic),
    Players(players::Players),
    Custom(SpecFields),
    Picker(picker::Picker),
    Path(path::PathForm),
    Imported(Arc<Imported>),
    Bin(bin::Bin),
    Pack(Box<pack::PackForm>),
    PackChoice(pack_choice::PackChoice),
    Question(Box<Question>),
    /// The window is to close, but something is unsaved, or an import or export is running.
    Closing {
        transferring: bool,
    },
}

#[derive(Debug, Clone)]
pub enum Message {
    Close,
    /// Asks, and stays open.
    Ask(Request),
    /// Closes the dialog and asks.
    Choose(Request),
    Key(Shortcut),
    Settings(Box<Settings>),
    TrySound,
    Help(help::Topic),
    Players(players::Message),
    Custom(SpecField, String),
    Picker(picker::Message),
    Path(path::Message),
    Bin(bin::Message),
    Pack(pack::Message),
    PackChoice(pack_choice::Loaded),
}

impl Dialog {
    pub fn help(scope: Scope) -> Self {
        Self::Help(help::Topic::Rules(scope))
    }

    pub fn bin(context: &Context) -> (Self, Task<Message>) {
        let mut bin = bin::Bin::default();
        let task = bin.load(context);
        (Self::Bin(bin), task)
    }

    pub fn players(purpose: PlayersPurpose, context: &Context) -> (Self, Task<Message>) {
        let (players, task) = players::Players::new(purpose, context);
        (Self::Players(players), task)
    }

    pub fn pack(edit: PackEdit, context: &Context) -> (Self, Task<Message>) {
        let (form, task) = pack::PackForm::new(edit, context);
        (Self::Pack(form.into()), task)
    }

    pub fn pack_choice(layout: LayoutUid, context: &Context) -> (Self, Task<Message>) {
        let (choice, task) = pack_choice::PackChoice::new(layout, context);
        (Self::PackChoice(choice), task)
    }

    pub fn custom(context: &Context) -> (Self, Task<Message>) {
        let spec = context.settings.board;
        (Self::Custom(SpecFields::new(spec.size(), Some(spec.mines()))), focus(SpecField::Columns.id()))
    }

    pub fn picker(context: &Context) -> (Self, Task<Message>) {
        let (picker, task) = picker::Picker::new(context);
        (Self::Picker(picker), task)
    }

    pub fn path(purpose: PathPurpose, context: &Context) -> (Self, Task<Message>) {
        (Self::Path(path::PathForm::new(purpose, context)), focus_first_field())
    }

    /// Loads again what it shows of the database.
    pub fn refresh(&mut self, context: &Context) -> Task<Message> {
        if let Self::Bin(bin) = self { bin.load(context) } else { Task::none() }
    }

    /// Takes the slot that holds the dialog, since most messages may close it.
    pub fn update(slot: &mut Option<Self>, message: Message, context: &mut Context) -> Action<Message> {
        match (message, slot.as_mut()) {
            (Message::Close, _) => *slot = None,
            (Message::Ask(request), _) => return request.into(),
            (Message::Choose(request), _) => {
                *slot = None;
                return request.into();
            }
            (Message::Settings(settings), _) => context.settings = *settings,
            (Message::TrySound, _) => context.play(super::context::sound::Sound::Flag),

            (Message::Help(page), Some(Self::Help(shown))) => *shown = page,
            (Message::Custom(field, value), Some(Self::Custom(custom))) => custom.set(field, value),
            (Message::Players(message), Some(Self::Players(players))) => {
                let action = players.update(message, context);
                return Self::close_on_request(slot, action);
            }
            (Message::Key(key), Some(Self::Picker(picker))) => picker.on_key(key),
            (Message::Picker(message), Some(Self::Picker(picker))) => return picker.update(message, context).into(),
            (Message::Pack(message), Some(Self::Pack(form))) => {
                return form.update(message, context).map(Message::Pack).into();
            }
            (Message::PackChoice(loaded), Some(Self::PackChoice(choice))) => choice.accept(loaded, context),
            (Message::Bin(message), Some(Self::Bin(bin))) => bin.update(message, context),
            (Message::Path(message), Some(Self::Path(form))) => {
                let action = form.update(message);
                return Self::close_on_request(slot, action);
            }
            _ => {}
        }
        Action::none()
    }

    fn close_on_request(slot: &mut Option<Self>, action: Action<Message>) -> Action<Message> {
        slot.take_if(|_| action.request.is_some());
        action
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let (title, width, body) = match self {
            Self::Settings => (tr!("settings"), 600, preferences::view(&context.settings)),
            Self::Help(page) => (tr!("help"), 720, help::view(*page, context)),
            Self::Players(players) => (tr!("players"), 440, players.view(context)),
            Self::Custom(custom) => (tr!("custom-board"), 440, custom::view(custom, &context.settings)),
            Self::Picker(picker) => (tr!("pick-layout"), 520, picker.view()),
            Self::Path(form) => (form.title(), 620, form.view()),
            Self::Imported(report) => (tr!("import-refused"), 680, import_report(report, context)),
            Self::Bin(bin) => (tr!("bin"), 600, bin.view()),
            Self::Pack(form) => (tr!("pack-form"), 760, form.view()),
            Self::PackChoice(choice) => (tr!("add-to-pack").replace('…', ""), 440, choice.view()),
            Self::Question(question) => (question.title.clone(), 480, ask(question)),
            Self::Closing { transferring } => {
                (tr!("unsaved-title"), 480, closing(context.storage.unsaved(), *transferring))
            }
        };
        let close = control(icon(Icon::X), Emphasis::Quiet).padding([0, 8]).on_press(Message::Close);
        let content = column![row![heading(title), stretch(), close].align_y(Center), body].spacing(12);
        let card = container(content).width(width).padding(20).class(Surface::Floating);
        let scrim = mouse_area(center(opaque(card)).padding(MARGIN).class(Surface::Scrim));
        // A stray click must not throw away a pack that has been put together.
        if matches!(self, Self::Pack(_)) { scrim } else { scrim.on_press(Message::Close) }.into()
    }
}

/// The id of the field in which typing starts.
const FIRST_FIELD: &str = "first-field";

fn focus_first_field() -> Task<Message> {
    focus(FIRST_FIELD.into())
}

/// Selects the field's text too, so that typing replaces it.
fn focus(field: Id) -> Task<Message> {
    operation::focus(field.clone()).chain(operation::select_all(field))
}

fn import_report<'a>(report: &'a Imported, context: &Context) -> Element<'a, Message> {
    const SHOWN: usize = 300;
    let causes = report.refused.iter().take(SHOWN).map(|error| muted(shorten(&error.to_string(), 400)).into());
    let more = (report.refused.len() > SHOWN).then(|| text(tr!("import-more", count = report.refused.len() - SHOWN)));
    let classic = (report.has_classic_games && context.settings.first_click_opens).then(|| {
        let deal =
            action(tr!("deal-like-classic"), None, Emphasis::Normal).on_press(Message::Ask(Request::DealLikeClassic));
        row![text(tr!("classic-games-advice")).width(iced::Fill), deal].spacing(GAP).align_y(Center)
    });
    column![
        text(report.summary()),
        classic,
        scroll(column(causes).push(more).spacing(GAP).padding(iced::padding::right(MARGIN)))
    ]
    .spacing(12)
    .into()
}

fn ask(question: &Question) -> Element<'_, Message> {
    let buttons = row![
        stretch(),
        action(tr!("cancel"), None, Emphasis::Normal).on_press(Message::Close),
        action(question.yes.clone(), None, Emphasis::Primary).on_press(Message::Choose(question.request.clone())),
    ];
    column![text(&question.body), buttons.spacing(GAP)].spacing(MARGIN).into()
}

fn closing<'a>(unsaved: &Unsaved, transferring: bool) -> Element<'a, Message> {
    let reasons = [
        (unsaved.games() > 0).then(|| tr!("unsaved-games", games = unsaved.games())),
        unsaved.has_more_than_games().then(|| tr!("unsaved-changes")),
        transferring.then(|| tr!("unsaved-transfer")),
    ];
    let buttons = row![
        action(tr!("unsaved-quit"), None, Emphasis::Quiet).on_press(Message::Ask(Request::QuitAnyway)),
        stretch(),
        action(tr!("unsaved-stay"), None, Emphasis::Primary).on_press(Message::Close),
    ];
    let reasons = column(reasons.into_iter().flatten().map(|reason| text(reason).into())).spacing(GAP);
    column![reasons, muted(tr!("unsaved-advice")), buttons].spacing(MARGIN).into()
}
