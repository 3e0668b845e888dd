//! Switching between players, and renaming them.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Task};

use super::{FIRST_FIELD, focus_first_field};
use crate::data::labels;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Shared;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::Request;
use crate::ui::context::storage::Fallible;
use crate::ui::theme::{Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{Icon, action, control, field, icon, label, named, scroll, stretch, text};

#[derive(Debug, Default)]
pub struct Players {
    known: Vec<String>,
    typed: String,
    /// The player whom the typed name is for, if it is not a name to play under.
    renaming: Option<String>,
    loading: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(Answer<Fallible<Vec<String>>>),
    Typed(String),
    Switch(String),
    BeginRename(Option<String>),
    Rename,
    Renamed(Fallible<Request>),
}

impl Players {
    pub fn new(shared: &Shared) -> (Self, Task<super::Message>) {
        let mut players = Self { typed: shared.settings.player.clone(), ..Self::default() };
        let load = shared.backend.read(&mut players.loading, |data, _| Ok(data.store.players()?));
        (players, Task::batch([load.map(Message::Loaded).map(super::Message::Players), focus_first_field()]))
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Task<super::Message> {
        match message {
            Message::Loaded(answer) => self.known = shared.accept(answer).unwrap_or_default(),
            Message::Typed(name) => self.typed = name,
            Message::Switch(name) => {
                shared.settings.player = name;
                return Task::done(super::Message::Choose(Request::Refresh));
            }
            Message::BeginRename(name) => {
                self.typed = name.clone().unwrap_or_else(|| shared.settings.player.clone());
                self.renaming = name;
                return focus_first_field();
            }
            Message::Rename => {
                let (old, new) = (self.renaming.clone().unwrap_or_default(), self.typed.trim().to_owned());
                let renamed = shared.backend.write(move |data| {
                    data.store.rename_player(&old, &new)?;
                    Ok(Request::FollowRename { old, new })
                });
                return renamed.map(Message::Renamed).map(super::Message::Players);
            }
            Message::Renamed(result) => {
                if let Some(renamed) = shared.ok(result) {
                    return Task::done(super::Message::Choose(renamed));
                }
            }
        }
        Task::none()
    }

    pub fn view(&self, shared: &Shared) -> Element<'_, super::Message> {
        let name = self.typed.trim();
        let input =
            |submit| field(&tr!("player-name"), &self.typed, Message::Typed).id(FIRST_FIELD).on_submit_maybe(submit);
        let body = match &self.renaming {
            None => {
                let switch = (!name.is_empty()).then(|| Message::Switch(name.to_owned()));
                let form =
                    row![input(switch.clone()), action(tr!("play-as"), None, Emphasis::Primary).on_press_maybe(switch)];
                let known = column(self.known.iter().map(|known| line(known, *known == shared.settings.player)));
                let known = (!self.known.is_empty())
                    .then(|| named(tr!("players-known"), container(scroll(known)).max_height(300)));
                column![form.spacing(GAP), known]
            }
            Some(old) => {
                let rename = (!name.is_empty() && name != old).then_some(Message::Rename);
                let merges = rename.is_some() && self.known.iter().any(|known| known == name);
                let (old, new) = (labels::player(Some(old)), labels::player(Some(name)));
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
    let switch = control(face, Emphasis::Row { chosen: false }).width(Fill).on_press(Message::Switch(name.to_owned()));
    row![switch, action(tr!("rename"), None, Emphasis::Quiet).on_press(Message::BeginRename(Some(name.to_owned())))]
        .into()
}
