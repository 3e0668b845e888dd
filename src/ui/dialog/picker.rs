//! Picking a layout to play, without seeing its mines.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Task};

use super::{FIRST_FIELD, focus_first_field};
use crate::data::SavedLayout;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::{PathPurpose, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::library::{self, Library};
use crate::ui::theme::{Emphasis, GAP};
use crate::ui::widget::controls::{action, field, muted};

pub use library::Message;

#[derive(Debug, Default)]
pub struct Picker {
    library: Library,
    /// The match that Enter plays.
    place: usize,
}

impl Picker {
    pub fn new(context: &Context) -> (Self, Task<super::Message>) {
        let mut picker = Self::default();
        let load = picker.library.load(context).map(super::Message::Picker);
        (picker, Task::batch([load, focus_first_field()]))
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Task<super::Message> {
        if let Message::Search(_) = message {
            self.place = 0;
        }
        self.library.update(message, context).map(super::Message::Picker)
    }

    pub fn on_key(&mut self, key: Shortcut) {
        self.place = match key {
            Shortcut::Up => self.place.saturating_sub(1),
            Shortcut::Down => (self.place + 1).min(self.library.matches().len().saturating_sub(1)),
            _ => return,
        };
        self.library.reveal(self.place);
    }

    pub fn view(&self) -> Element<'_, super::Message> {
        let play = |saved: &SavedLayout| super::Message::Choose(Request::PlayLayout(saved.design.clone()));
        let search = field(&tr!("search"), self.library.search(), |text| super::Message::Picker(Message::Search(text)));
        let chosen = self.library.matches().get(self.place).copied();
        let scrolled = |viewport| super::Message::Picker(Message::Scrolled(viewport));
        let list = self.library.view(library::Use::Playing, chosen.map(|saved| saved.uid), 470.0, play, scrolled);
        let open = action(tr!("open-file"), None, Emphasis::Normal)
            .on_press(super::Message::Choose(Request::ChoosePath(PathPurpose::Open)));
        column![
            search.id(FIRST_FIELD).on_submit_maybe(chosen.map(play)),
            container(list).height(348),
            row![muted(tr!("picker-advice")).width(Fill), open].spacing(GAP).align_y(Center),
        ]
        .spacing(12)
        .into()
    }
}
