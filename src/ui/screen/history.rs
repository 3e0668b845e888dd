//! The list of all games.

mod details;
mod filters;
mod keys;
mod listing;
mod selection;
mod table;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use filters::Filters;
use iced::widget::{column, row};
use iced::{Fill, Task};
use listing::Listing;

use crate::data::{self, Filter, GameId, ListFormat, Row, Sort, SortKey, StoreError, Summary, Version, labels};
use crate::formats::replay;
use crate::game::{Deal, Measure, Outcome, Record, Replay, Side};
use crate::render::Picture;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::export::Export;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::context::storage::Fallible;
use crate::ui::part::page::Page;
use crate::ui::widget::controls::{divider, side_panel, upright_divider};

#[derive(Debug, Default)]
pub struct History {
    filters: Filters,
    sort: Sort,
    listing: Listing,
    /// The game that the keyboard is on, whose details show.
    current: Option<GameId>,
    /// Games that are selected together. It is empty while only the current one is.
    several: BTreeSet<GameId>,
    /// Where a selection with Shift began.
    anchor: Option<GameId>,
    details: Option<Details>,
    last_click: Option<(GameId, Instant)>,
    loading: Job,
}

#[derive(Debug, Clone)]
pub struct Details {
    row: Row,
    /// None if the game is unfinished or cannot be read.
    record: Option<Arc<Record>>,
    version: Option<Version>,
    note_page: Page,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Filters(filters::Message),
    Listing(listing::Message),
    SortBy(SortKey),
    ToggleColumn(Measure),
    Clicked(usize),
    Loaded(Answer<Fallible<Details>>),
    Note(String),
    NotePage(Page),
    ExportList(ListFormat),
    ExportGames(replay::Format),
}

impl History {
    pub fn set_filter(&mut self, filter: Filter) {
        self.filters.set(filter);
        self.start_over();
    }

    pub fn show_player(&mut self, name: String, context: &Context) -> Task<Message> {
        self.filters.set_player(name);
        self.start_over();
        self.query(context)
    }

    fn start_over(&mut self) {
        self.listing.start_over();
        self.several.clear();
        self.current = None;
    }

    /// Loads the list again, keeping the place in it.
    pub fn refresh(&mut self, context: &Context) -> Task<Message> {
        Task::batch([self.filters.load(context).map(Message::Filters), self.query(context), self.load_details(context)])
    }

    fn query(&mut self, context: &Context) -> Task<Message> {
        self.listing.query(self.filters.filter().clone(), self.sort, context).map(Message::Listing)
    }

    fn load_details(&mut self, context: &Context) -> Task<Message> {
        let Some(id) = self.current else { return Task::none() };
        let load = context.storage.read(&mut self.loading, move |data, _| {
            let record = match data.record(id) {
                Err(data::Error::Store(StoreError::Unfinished(_) | StoreError::Undecodable(_))) => None,
                record => Some(Arc::new(record?)),
            };
            let fixed = record.as_ref().filter(|record| record.deal == Deal::Fixed);
            let version = fixed.map(|record| data.version_of(record.recording.layout())).transpose()?.flatten();
            let row = data.row(id)?;
            Ok(Details { note_page: Page::last(&row.summary.note), row, record, version })
        });
        load.map(Message::Loaded)
    }

    fn details(&self) -> Option<&Details> {
        self.details.as_ref().filter(|_| self.current.is_some())
    }

    fn record(&self) -> Option<Arc<Record>> {
        self.details().filter(|details| Some(details.row.id) == self.current)?.record.clone()
    }

    pub fn picture(&self, context: &Context) -> Option<Picture> {
        let record = self.record()?;
        let replay = last_position(&record, context.sides.of(&record));
        Some(Picture::of_replay(&replay, replay.time_ms(), &labels::caption_of(&record)))
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        match message {
            Message::Ask(request) => request.into(),
            Message::Key(key) => self.on_key(key, context),
            Message::Filters(filters::Message::FindPlayer) => Request::FindPlayer.into(),
            Message::Filters(message) => {
                let before = self.filters.filter().clone();
                self.filters.update(message, context);
                if *self.filters.filter() == before {
                    return Action::none();
                }
                self.start_over();
                self.query(context).into()
            }
            Message::SortBy(key) => {
                self.sort =
                    if key == self.sort.key { Sort { key, descending: !self.sort.descending } } else { Sort::by(key) };
                self.start_over();
                self.query(context).into()
            }
            Message::Listing(message) => {
                let was_at = self.index().unwrap_or(0);
                let task = self.listing.update(message, context).map(Message::Listing);
                // If the current game has been deleted, or the list is a new one, the game at its place becomes current.
                let next = (self.index().is_none() && !self.listing.is_outdated()).then(|| self.go_to(was_at, context));
                Task::batch([task].into_iter().chain(next)).into()
            }
            Message::ToggleColumn(measure) => {
                if !context.settings.columns.remove(&measure) {
                    context.settings.columns.insert(measure);
                }
                Action::none()
            }
            Message::Clicked(index) => self.on_click(index, context),
            Message::Loaded(answer) => {
                if let Some(details) = answer.fresh() {
                    // A game that is gone is about to leave the list too.
                    let is_gone = details.as_ref().is_err_and(|error| error.is_about_one_game());
                    self.details = if is_gone { None } else { context.or_complain(details) };
                }
                Action::none()
            }
            Message::NotePage(page) => {
                self.details.iter_mut().for_each(|details| details.note_page = page);
                Action::none()
            }
            Message::Note(typed) => {
                let Some(Details { row, note_page, .. }) = &mut self.details else { return Action::none() };
                let typed = note_page.replace(&row.summary.note, &typed);
                let Some((id, seen)) = self.mark(|game| std::mem::replace(&mut game.note, typed.clone())) else {
                    return Action::none();
                };
                context.storage.write(move |data| data.edit_note(id, &seen, &typed)).discard().into()
            }
            Message::ExportList(format) => {
                let ids = if self.several.is_empty() { self.listing.ids().clone() } else { self.selection().into() };
                Request::Export(Export::List(ids, format)).into()
            }
            Message::ExportGames(format) if self.several.is_empty() => {
                self.record().map(|record| Request::Export(Export::Game(record, format))).into()
            }
            Message::ExportGames(format) => Request::Export(Export::Games(self.selection().into(), format)).into(),
        }
    }

    /// Changes the star or the note of the game on show, wherever this screen holds them.
    fn mark<T>(&mut self, change: impl FnOnce(&mut Summary) -> T) -> Option<(GameId, T)> {
        let Details { row, record, .. } = self.details.as_mut()?;
        let result = change(&mut row.summary);
        self.listing.replace(row.clone());
        if let Some(record) = record.as_mut().map(Arc::make_mut) {
            (record.starred, record.note) = (row.summary.starred, row.summary.note.clone());
        }
        Some((row.id, result))
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let width = if context.compact() { 270.0 } else { 362.0 };
        let panel = side_panel(details::view(self, width, context), width);
        let list = table::view(self, context.window.width - width, &context.settings.columns);
        column![table::toolbar(self, context), divider(), row![list, upright_divider(), panel].height(Fill)].into()
    }
}

/// A game at its end. A win on a face-down board would show the solution, and so stays at its start.
fn last_position(record: &Arc<Record>, side: Side) -> Replay {
    let mut replay = Replay::new(record.clone());
    replay.set_side(side);
    if side == Side::FaceUp || record.outcome() != Outcome::Won {
        replay.seek(usize::MAX);
    }
    replay
}
