//! The games that were played on the open layout.

use std::sync::Arc;

use iced::Task;

use super::{Editor, Message};
use crate::board::{Grid, Layout};
use crate::data::{Board, Filter, LayoutHash, Row, SortKey, Tally};
use crate::ui::context::Context;

#[derive(Debug)]
pub struct Games {
    /// On every version of it.
    pub total: Tally,
    /// These two are for the cells as they are now.
    pub best: Vec<Row>,
    pub losses: Grid<u32>,
}

fn on_board(layout: &Layout) -> Filter {
    Filter { board: Some(Board::Layout(LayoutHash::of(layout))), ..Filter::default() }
}

impl Editor {
    /// A saved layout's games follow it through its edits.
    pub(super) fn games_filter(&self) -> Option<Filter> {
        match self.document.seen {
            Some(_) => Some(Filter { board: Some(Board::Saved(self.document.uid)), ..Filter::default() }),
            None => self.document.draft.layout().ok().as_ref().map(on_board),
        }
    }

    pub(super) fn load_games(&mut self, context: &Context) -> Task<Message> {
        let (Ok(layout), Some(filter)) = (self.document.draft.layout(), self.games_filter()) else {
            return Task::none();
        };
        let games = context.storage.read(&mut self.loading_games, move |data, _| {
            let (total, best) = (data.statistics(&filter)?.total, data.leaders(&on_board(&layout), SortKey::TIME, 3)?);
            Ok(Arc::new(Games { total, best, losses: data.losses(&layout)? }))
        });
        games.map(Message::GamesLoaded)
    }
}
