//! The current game, and those that are selected with it.

use std::time::{Duration, Instant};

use iced::Task;

use super::{History, Message};
use crate::data::GameId;
use crate::ui::context::Context;
use crate::ui::context::request::Action;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

impl History {
    /// Leaves the first of the selected games as the current one, so that whichever takes its place follows it.
    pub fn select_none(&mut self) {
        self.current = self.selection().first().copied().or(self.current);
        self.several.clear();
    }

    pub(super) fn selection(&self) -> Vec<GameId> {
        if self.several.is_empty() {
            self.current.into_iter().collect()
        } else {
            self.listing.ids().iter().copied().filter(|id| self.several.contains(id)).collect()
        }
    }

    pub(super) fn index(&self) -> Option<usize> {
        self.index_of(self.current?)
    }

    fn index_of(&self, game: GameId) -> Option<usize> {
        self.listing.ids().iter().position(|&id| id == game)
    }

    pub(super) fn on_click(&mut self, index: usize, context: &Context) -> Action<Message> {
        let Some(&id) = self.listing.ids().get(index) else { return Action::none() };
        let again = self
            .last_click
            .replace((id, Instant::now()))
            .is_some_and(|(last, at)| last == id && at.elapsed() < DOUBLE_CLICK);
        if context.modifiers.command() {
            self.several.extend(self.current.filter(|_| self.several.is_empty()));
            if !self.several.remove(&id) {
                self.several.insert(id);
            }
            return self.go_to(index, context).into();
        }
        if again { self.watch().into() } else { self.select(index, context).into() }
    }

    /// Moves to a row, which with Shift selects all rows on the way.
    pub(super) fn select(&mut self, index: usize, context: &Context) -> Task<Message> {
        let index = index.min(self.listing.ids().len().saturating_sub(1));
        let began = self.anchor.filter(|anchor| self.several.contains(anchor));
        self.anchor = began.or(self.current).filter(|_| context.modifiers.shift());
        let span = self.anchor.and_then(|anchor| self.index_of(anchor)).map(|from| from.min(index)..=from.max(index));
        self.several = span.into_iter().flat_map(|span| &self.listing.ids()[span]).copied().collect();
        self.go_to(index, context)
    }

    pub(super) fn go_to(&mut self, index: usize, context: &Context) -> Task<Message> {
        let index = index.min(self.listing.ids().len().saturating_sub(1));
        self.current = self.listing.ids().get(index).copied();
        Task::batch([self.listing.reveal(index, context).map(Message::Listing), self.load_details(context)])
    }
}
