//! Switching between players, renaming them, and finding one among many.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Task};

use super::{FIRST_FIELD, focus_first_field};
use crate::data::labels;
use crate::game::player_name;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request};
use crate::ui::context::storage::Fallible;
use crate::ui::theme::{Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{Icon, action, control, field, icon, label, named, stretch, text};
use crate::ui::widget::{List, Viewport};

const ROW: f32 = 32.0;
const MOST_ROWS: usize = 9;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    PlayAs,
    /// To narrow the history or the statistics.
    Find,
}

#[derive(Debug, Default)]
pub struct Players {
    purpose: Purpose,
    known: Vec<String>,
    typed: String,
    /// The player whom the typed name is for, if it is not a name to play under.
    renaming: Option<String>,
    viewport: Viewport,
    loading: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(Answer<Fallible<Vec<String>>>),
    Typed(String),
    Scrolled(Viewport),
    Choose(String),
    BeginRename(Option<String>),
    Rename(String),
}

impl Players {
    pub fn new(purpose: Purpose, context: &Context) -> (Self, Task<super::Message>) {
        let typed = if purpose == Purpose::PlayAs { context.settings.player.clone() } else { String::new() };
        let mut players = Self { purpose, typed, ..Self::default() };
        let load = context.storage.read(&mut players.loading, |data, _| data.players());
        (players, Task::batch([load.map(Message::Loaded).map(super::Message::Players), focus_first_field()]))
    }

    /// The dialog closes if this has a request.
    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<super::Message> {
        match message {
            Message::Loaded(answer) => self.known = context.accept(answer).unwrap_or_default(),
            Message::Typed(name) => (self.typed, self.viewport.first) = (name, 0),
            Message::Scrolled(viewport) => self.viewport = viewport,
            Message::Choose(name) if self.purpose == Purpose::Find => return Request::ShowPlayer(name).into(),
            Message::Choose(name) => {
                context.settings.player = name;
                return Request::Refresh.into();
            }
            Message::BeginRename(name) => {
                self.typed = name.clone().unwrap_or_else(|| context.settings.player.clone());
                self.renaming = name;
                return focus_first_field().into();
            }
            Message::Rename(new) => return self.renaming.clone().map(|old| Request::Rename { old, new }).into(),
        }
        Action::none()
    }

    /// A list that is too long to see at once narrows to what has been typed.
    fn listed(&self, current: &str) -> Vec<&str> {
        let is_untouched = self.purpose == Purpose::PlayAs && self.typed == current;
        let wanted = (self.known.len() > MOST_ROWS && !is_untouched).then(|| self.typed.trim().to_lowercase());
        let matches = |name: &&str| wanted.as_ref().is_none_or(|wanted| name.to_lowercase().contains(wanted));
        self.known.iter().map(String::as_str).filter(matches).collect()
    }

    pub fn view(&self, context: &Context) -> Element<'_, super::Message> {
        let (name, current) = (player_name(&self.typed), context.settings.player.as_str());
        let input =
            |submit| field(&tr!("player-name"), &self.typed, Message::Typed).id(FIRST_FIELD).on_submit_maybe(submit);
        let body = match &self.renaming {
            None => {
                let listed = self.listed(current);
                let form = if self.purpose == Purpose::Find {
                    row![input(listed.first().map(|&first| Message::Choose(first.to_owned())))]
                } else {
                    let switch = name.map(Message::Choose);
                    row![input(switch.clone()), action(tr!("play-as"), None, Emphasis::Primary).on_press_maybe(switch)]
                };
                let line = |index: usize| line(listed[index], listed[index] == current);
                let list = List::new(listed.len(), ROW, self.viewport, Message::Scrolled, line);
                let list = container(list).height(ROW * self.known.len().min(MOST_ROWS) as f32);
                column![form.spacing(GAP), (!self.known.is_empty()).then(|| named(tr!("players-known"), list))]
            }
            Some(old) => {
                let name = name.filter(|name| name != old);
                let merges = name.as_ref().is_some_and(|name| self.known.contains(name));
                let (old, new) = (labels::player(Some(old)), labels::player(name.as_deref()));
                let rename = name.map(Message::Rename);
                let warning =
                    merges.then(|| text(tr!("merge-warning", old = old.as_str(), new = new)).class(Tone::Warning));
                let confirm = action(if merges { tr!("merge") } else { tr!("rename") }, None, Emphasis::Primary)
                    .on_press_maybe(rename.clone());
                let cancel = action(tr!("cancel"), None, Emphasis::Quiet).on_press(Message::BeginRename(None));
                // A merge cannot be undone, so Enter alone does not make one.
                let form = named(tr!("rename-to", old = old), input(rename.filter(|_| !merges)));
                column![form, warning, row![stretch(), cancel, confirm].spacing(GAP)]
            }
        };
        Element::from(body.spacing(MARGIN)).map(super::Message::Players)
    }
}

fn line(name: &str, current: bool) -> Element<'_, Message> {
    let face = row![container(current.then(|| icon(Icon::Check))).width(22), label(labels::player(Some(name)))]
        .align_y(Center);
    let switch = control(face, Emphasis::Row { chosen: false }).width(Fill).on_press(Message::Choose(name.to_owned()));
    row![switch, action(tr!("rename"), None, Emphasis::Quiet).on_press(Message::BeginRename(Some(name.to_owned())))]
        .into()
}
