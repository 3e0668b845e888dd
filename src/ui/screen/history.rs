//! The list of all games.

mod details;
mod filters;
mod listing;
mod table;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use filters::Filters;
use iced::widget::{column, operation, row};
use iced::{Fill, Task};
use listing::Listing;

use crate::data::{ListFormat, labels};
use crate::formats::layout::Design;
use crate::formats::replay;
use crate::game::{Outcome, Record, Replay};
use crate::render::Picture;
use crate::round::{Setup, Source};
use crate::store::{Filter, GameId, Row, Sort, SortKey, StoreError};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Shared;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Origin, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::context::storage::Fallible;
use crate::ui::part::transfer::Export;
use crate::ui::widget::controls::{divider, side_panel, upright_divider};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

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
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Filters(filters::Message),
    Listing(listing::Message),
    SortBy(SortKey),
    Clicked(usize),
    Loaded(Answer<Fallible<Details>>),
    Note(String),
    ExportList(ListFormat),
    ExportGames(replay::Format),
    Deleted(Fallible<usize>),
    Written(Fallible<()>),
}

impl History {
    pub fn set_filter(&mut self, filter: Filter) {
        self.filters.set(filter);
        self.start_over();
    }

    fn start_over(&mut self) {
        self.listing.start_over();
        self.several.clear();
        self.current = None;
    }

    /// Loads the list again, keeping the place in it.
    pub fn refresh(&mut self, shared: &Shared) -> Task<Message> {
        Task::batch([self.filters.load(shared).map(Message::Filters), self.query(shared), self.load_details(shared)])
    }

    fn query(&mut self, shared: &Shared) -> Task<Message> {
        self.listing.query(self.filters.filter().clone(), self.sort, shared).map(Message::Listing)
    }

    fn load_details(&mut self, shared: &Shared) -> Task<Message> {
        let Some(id) = self.current else { return Task::none() };
        let load = shared.backend.read(&mut self.loading, move |data, _| {
            let record = match data.store.record(id) {
                Err(StoreError::Unfinished(_) | StoreError::Undecodable(_)) => None,
                record => Some(Arc::new(record?)),
            };
            Ok(Details { row: data.store.row(id)?, record })
        });
        load.map(Message::Loaded)
    }

    fn details(&self) -> Option<&Details> {
        self.details.as_ref().filter(|_| self.current.is_some())
    }

    fn record(&self) -> Option<Arc<Record>> {
        self.details().filter(|details| Some(details.row.id) == self.current)?.record.clone()
    }

    pub fn picture(&self) -> Option<Picture> {
        let record = self.record()?;
        let mut replay = Replay::new(record.clone());
        replay.seek(usize::MAX);
        Some(Picture::of_replay(&replay, replay.time_ms(), &labels::caption_of(&record)))
    }

    fn selection(&self) -> Vec<GameId> {
        if self.several.is_empty() {
            self.current.into_iter().collect()
        } else {
            self.listing.ids().iter().copied().filter(|id| self.several.contains(id)).collect()
        }
    }

    fn index(&self) -> Option<usize> {
        self.index_of(self.current?)
    }

    fn index_of(&self, game: GameId) -> Option<usize> {
        self.listing.ids().iter().position(|&id| id == game)
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Action<Message> {
        match message {
            Message::Ask(request) => request.into(),
            Message::Key(key) => self.on_key(key, shared),
            Message::Filters(message) => {
                let before = self.filters.filter().clone();
                self.filters.update(message, shared);
                if *self.filters.filter() == before {
                    return Action::none();
                }
                self.start_over();
                self.query(shared).into()
            }
            Message::SortBy(key) => {
                self.sort =
                    if key == self.sort.key { Sort { key, descending: !self.sort.descending } } else { Sort::by(key) };
                self.start_over();
                self.query(shared).into()
            }
            Message::Listing(message) => {
                let was_at = self.index().unwrap_or(0);
                let task = self.listing.update(message, shared).map(Message::Listing);
                // The current game may be gone, and a new list has none yet.
                let next = self.index().is_none().then(|| self.go_to(was_at, shared));
                Task::batch([task].into_iter().chain(next)).into()
            }
            Message::Clicked(index) => self.on_click(index, shared),
            Message::Loaded(answer) => {
                if let Some(details) = answer.fresh() {
                    self.details = details.ok();
                }
                Action::none()
            }
            Message::Note(note) => self.edit(shared, move |row| row.summary.note.clone_from(&note)),
            Message::ExportList(format) => {
                let ids = if self.several.is_empty() { self.listing.ids().clone() } else { self.selection().into() };
                Request::Export(Export::List(ids, format)).into()
            }
            Message::ExportGames(format) if self.several.is_empty() => {
                self.record().map(|record| Request::Export(Export::Game(record, format))).into()
            }
            Message::ExportGames(format) => Request::Export(Export::Games(self.selection().into(), format)).into(),
            Message::Deleted(result) => {
                match shared.ok(result) {
                    Some(0) => shared.complain(tr!("delete-unfinished")),
                    Some(count) => {
                        shared.offer(tr!("games-deleted", count = count), tr!("undo"), Request::RestoreGames);
                    }
                    None => {}
                }
                self.several.clear();
                Request::Refresh.into()
            }
            Message::Written(result) => {
                shared.ok(result);
                Action::none()
            }
        }
    }

    /// Changes the star or the note of the game on show.
    fn edit(&mut self, shared: &Shared, change: impl Fn(&mut Row)) -> Action<Message> {
        let Some(Details { row, record }) = &mut self.details else { return Action::none() };
        change(row);
        self.listing.replace(row.clone());
        let (id, starred, note) = (row.id, row.summary.starred, row.summary.note.clone());
        if let Some(record) = record.as_mut().map(Arc::make_mut) {
            (record.starred, record.note) = (starred, note.clone());
        }
        shared.backend.write(move |data| Ok(data.store.annotate(id, starred, &note)?)).map(Message::Written).into()
    }

    fn on_click(&mut self, index: usize, shared: &Shared) -> Action<Message> {
        let Some(&id) = self.listing.ids().get(index) else { return Action::none() };
        let again = self
            .last_click
            .replace((id, Instant::now()))
            .is_some_and(|(last, at)| last == id && at.elapsed() < DOUBLE_CLICK);
        if shared.modifiers.command() {
            self.several.extend(self.current.filter(|_| self.several.is_empty()));
            if !self.several.remove(&id) {
                self.several.insert(id);
            }
            return self.go_to(index, shared).into();
        }
        if again { self.watch().into() } else { self.select(index, shared).into() }
    }

    /// Moves to a row, which with Shift selects all rows on the way.
    fn select(&mut self, index: usize, shared: &Shared) -> Task<Message> {
        let index = index.min(self.listing.ids().len().saturating_sub(1));
        let began = self.anchor.filter(|anchor| self.several.contains(anchor));
        self.anchor = began.or(self.current).filter(|_| shared.modifiers.shift());
        let span = self.anchor.and_then(|anchor| self.index_of(anchor)).map(|from| from.min(index)..=from.max(index));
        self.several = span.into_iter().flat_map(|span| &self.listing.ids()[span]).copied().collect();
        self.go_to(index, shared)
    }

    fn go_to(&mut self, index: usize, shared: &Shared) -> Task<Message> {
        let index = index.min(self.listing.ids().len().saturating_sub(1));
        self.current = self.listing.ids().get(index).copied();
        Task::batch([self.listing.reveal(index, shared).map(Message::Listing), self.load_details(shared)])
    }

    fn watch(&self) -> Option<Request> {
        let id = self.current?;
        Some(match (self.record(), self.listing.row(id)) {
            (Some(record), _) => Request::Watch(record, Origin::History),
            (None, Some(row)) if row.summary.outcome == Outcome::Unfinished => Request::Resume(id),
            (None, _) => Request::WatchStored(id),
        })
    }

    fn on_key(&mut self, key: Shortcut, shared: &mut Shared) -> Action<Message> {
        let (index, page) = (self.index().unwrap_or(0), self.listing.viewport().rows);
        match key {
            Shortcut::Up => self.select(index.saturating_sub(1), shared).into(),
            Shortcut::Down => self.select(index + 1, shared).into(),
            Shortcut::PageUp => self.select(index.saturating_sub(page), shared).into(),
            Shortcut::PageDown => self.select(index + page, shared).into(),
            Shortcut::First => self.select(0, shared).into(),
            Shortcut::Last => self.select(usize::MAX, shared).into(),
            Shortcut::Watch => self.watch().into(),
            Shortcut::Search => operation::focus(filters::SEARCH_FIELD).into(),
            Shortcut::Star => self.edit(shared, |row| row.summary.starred ^= true),
            Shortcut::Race => self.record().map(Request::Race).into(),
            Shortcut::SameBoard => self
                .record()
                .map(|record| Request::Play(Setup::new(Source::same_as(&record), &shared.settings.player).into()))
                .into(),
            Shortcut::EditLayout => {
                let design = |record: Arc<Record>| Design {
                    title: record.title.clone().unwrap_or_default(),
                    ..record.recording.layout().as_ref().clone().into()
                };
                self.record().map(design).map(Request::Edit).into()
            }
            Shortcut::Delete if self.current.is_some() => {
                let ids = self.selection();
                // The game that takes the first one's place becomes the current one.
                self.current = ids.first().copied().or(self.current);
                shared.backend.write(move |data| Ok(data.store.delete(&ids)?)).map(Message::Deleted).into()
            }
            Shortcut::Undo => Request::RestoreGames.into(),
            Shortcut::SelectAll | Shortcut::Escape => {
                self.several = self.listing.ids().iter().copied().filter(|_| key == Shortcut::SelectAll).collect();
                Action::none()
            }
            _ => Action::none(),
        }
    }

    pub fn view<'a>(&'a self, shared: &'a Shared) -> Element<'a, Message> {
        let width = if shared.compact() { 270.0 } else { 362.0 };
        let panel = side_panel(details::view(self, width), width);
        let list = table::view(self, shared.window.width - width);
        column![table::toolbar(self, shared), divider(), row![list, upright_divider(), panel].height(Fill)].into()
    }
}
