//! Naming a pack, choosing its layouts from the library, and putting them in order.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Task};

use super::{FIRST_FIELD, focus_first_field};
use crate::data::{LayoutUid, PackEdit};
use crate::formats::pack::MAX_LAYOUTS;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::Request;
use crate::ui::part::library::{self, Library};
use crate::ui::part::ratings::{Rated, Ratings};
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{Icon, action, control, cut_to, field, icon, label, muted, named, small, stretch};
use crate::ui::widget::{List, Viewport};

const LISTS: f32 = 264.0;

#[derive(Debug)]
pub struct PackForm {
    edit: PackEdit,
    library: Library,
    ratings: Ratings,
    viewport: Viewport,
}

#[derive(Debug, Clone)]
pub enum Message {
    Title(String),
    Author(String),
    Note(String),
    Add(LayoutUid),
    Remove(usize),
    /// Swaps the layout at this place with the one after it.
    Swap(usize),
    Library(library::Message),
    Rated(Rated),
    Scrolled(Viewport),
}

impl PackForm {
    pub fn new(mut edit: PackEdit, context: &Context) -> (Self, Task<super::Message>) {
        if edit.title.is_empty() {
            edit.author.clone_from(&context.settings.player);
        }
        let (library, ratings, viewport) = Default::default();
        let mut form = Self { edit, library, ratings, viewport };
        let load = form.library.load(context).map(Message::Library).map(super::Message::Pack);
        (form, Task::batch([load, focus_first_field()]))
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Task<Message> {
        let layouts = &mut self.edit.layouts;
        match message {
            Message::Title(title) => self.edit.title = title,
            Message::Author(author) => self.edit.author = author,
            Message::Note(note) => self.edit.note = note,
            Message::Add(uid) if !layouts.contains(&uid) && layouts.len() < MAX_LAYOUTS => {
                self.viewport.reveal(layouts.len());
                layouts.push(uid);
                return self.rate();
            }
            Message::Remove(place) if place < layouts.len() => drop(layouts.remove(place)),
            Message::Swap(place) if place + 1 < layouts.len() => layouts.swap(place, place + 1),
            Message::Add(_) | Message::Remove(_) | Message::Swap(_) => {}
            Message::Library(message) => {
                let updated = self.library.update(message, context).map(Message::Library);
                return Task::batch([updated, self.rate()]);
            }
            Message::Rated(rated) => return self.ratings.accept(rated).map(Message::Rated),
            Message::Scrolled(viewport) => self.viewport = viewport,
        }
        Task::none()
    }

    fn rate(&mut self) -> Task<Message> {
        let layouts = self.edit.layouts.iter().filter_map(|&uid| self.library.get(uid));
        self.ratings.rate(layouts.map(|saved| &saved.design.layout)).map(Message::Rated)
    }

    pub fn view(&self) -> Element<'_, super::Message> {
        let edit = &self.edit;
        let words = row![
            named(tr!("title"), field("", &edit.title, Message::Title).id(FIRST_FIELD)),
            named(tr!("author"), field("", &edit.author, Message::Author).id("pack-author")).width(200),
        ];
        let chosen: Element<'_, Message> = if edit.layouts.is_empty() {
            muted(tr!("pack-choose-advice")).into()
        } else {
            List::new(edit.layouts.len(), 38.0, self.viewport, Message::Scrolled, |place| self.line(place)).into()
        };
        let search =
            field(&tr!("search"), self.library.search(), |text| Message::Library(library::Message::Search(text)));
        let scrolled = |viewport| Message::Library(library::Message::Scrolled(viewport));
        let offered = self.library.view(library::Use::Editing, None, 250.0, |saved| Message::Add(saved.uid), scrolled);
        let lists = row![
            named(tr!("pack-layouts", count = edit.layouts.len()), container(chosen).height(LISTS)).width(Fill),
            named(tr!("pack-add"), column![search.id("pack-search"), offered].spacing(4).height(LISTS)).width(250),
        ];
        let note = named(tr!("note"), field("", &edit.note, Message::Note).id("pack-note"));
        let form = Element::from(column![words.spacing(GAP), note, lists.spacing(MARGIN)].spacing(GAP));

        let save =
            (!edit.title.trim().is_empty()).then(|| super::Message::Choose(Request::SavePack(edit.clone().into())));
        let buttons = row![
            save.is_none().then(|| small(tr!("pack-needs-title"))),
            stretch(),
            action(tr!("cancel"), None, Emphasis::Normal).on_press(super::Message::Close),
            action(tr!("save-pack"), None, Emphasis::Primary).on_press_maybe(save),
        ];
        column![form.map(super::Message::Pack), buttons.spacing(GAP).align_y(Center)].spacing(12).into()
    }

    fn line(&self, place: usize) -> Element<'_, Message> {
        let design = self.library.get(self.edit.layouts[place]).map(|saved| &saved.design);
        let (rating, tone) = design.map_or((String::new(), Tone::Muted), |design| self.ratings.label(&design.layout));
        let tool = |symbol, message| control(icon(symbol), Emphasis::Quiet).padding([0, 5]).on_press_maybe(message);
        row![
            small((place + 1).to_string()).width(30),
            cut_to(design.map_or("", |design| &design.title), 190.0).width(Fill),
            label(rating).size(theme::SMALL).class(tone),
            tool(Icon::ArrowUp, place.checked_sub(1).map(Message::Swap)),
            tool(Icon::ArrowDown, (place + 1 < self.edit.layouts.len()).then_some(Message::Swap(place))),
            tool(Icon::X, Some(Message::Remove(place))),
        ]
        .spacing(2)
        .padding(iced::padding::right(12))
        .height(Fill)
        .align_y(Center)
        .into()
    }
}
