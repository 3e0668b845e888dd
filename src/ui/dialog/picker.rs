//! Picking a layout to play, without seeing its mines.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Task};

use super::{FIRST_FIELD, PathPurpose, focus_first_field};
use crate::store::SavedLayout;
use crate::tr;
use crate::ui::Element;
use crate::ui::action::Request;
use crate::ui::controls::{action, field, muted};
use crate::ui::shared::Shared;
use crate::ui::shelf::{self, Shelf};
use crate::ui::theme::{Emphasis, GAP};

pub use shelf::Message;

#[derive(Debug, Default)]
pub struct Picker(Shelf);

impl Picker {
    pub fn new(shared: &Shared) -> (Self, Task<super::Message>) {
        let mut picker = Self::default();
        let load = picker.0.load(shared).map(super::Message::Picker);
        (picker, Task::batch([load, focus_first_field()]))
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) {
        self.0.update(message, shared);
    }

    pub fn view(&self) -> Element<'_, super::Message> {
        let play = |saved: &SavedLayout| super::Message::Choose(Request::PlayLayout(saved.design.clone()));
        let search = field(&tr!("search"), self.0.search(), |text| super::Message::Picker(Message::Search(text)));
        let list = self
            .0
            .view(shelf::Use::Playing, 470.0, play, |viewport| super::Message::Picker(Message::Scrolled(viewport)));
        let open = action(tr!("open-file"), None, Emphasis::Normal)
            .on_press(super::Message::Choose(Request::ChoosePath(PathPurpose::Open)));
        column![
            search.id(FIRST_FIELD).on_submit_maybe(self.0.matches().first().map(|saved| play(saved))),
            container(list).height(348),
            row![muted(tr!("picker-advice")).width(Fill), open].spacing(GAP).align_y(Center),
        ]
        .spacing(12)
        .into()
    }
}
