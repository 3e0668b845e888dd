//! The ids of all matching games, and the rows of those in sight.

use std::collections::HashMap;
use std::sync::Arc;

use iced::Task;

use crate::data::{Filter, GameId, Row, Sort};
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::storage::Fallible;
use crate::ui::widget::Viewport;

/// How many games show while the rest are still being put in order.
const HEAD: u32 = 200;

#[derive(Debug, Default)]
pub struct Listing {
    ids: Arc<Vec<GameId>>,
    /// The ids are all those of the present query, or of an earlier run of it.
    complete: bool,
    /// The ids are still those of the query before, which show until the new ones come.
    outdated: bool,
    /// How many matches were left out as false starts.
    pub false_starts: usize,
    /// None for a game that cannot be read.
    rows: HashMap<GameId, Option<Row>>,
    viewport: Viewport,
    head_job: Job,
    ids_job: Job,
    rows_job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ids { ids: Answer<Fallible<(Arc<Vec<GameId>>, usize)>>, complete: bool },
    Rows(Answer<Fallible<HashMap<GameId, Option<Row>>>>),
    Scrolled(Viewport),
}

impl Listing {
    pub fn ids(&self) -> &Arc<Vec<GameId>> {
        &self.ids
    }

    pub fn is_complete(&self) -> bool {
        self.complete
    }

    pub fn is_outdated(&self) -> bool {
        self.outdated
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn row(&self, id: GameId) -> Option<&Row> {
        self.rows.get(&id)?.as_ref()
    }

    pub fn is_unreadable(&self, id: GameId) -> bool {
        self.rows.get(&id) == Some(&None)
    }

    pub fn replace(&mut self, row: Row) {
        self.rows.insert(row.id, Some(row));
    }

    /// Readies it for another query.
    pub fn start_over(&mut self) {
        (self.complete, self.outdated, self.viewport.first) = (false, true, 0);
    }

    pub fn query(&mut self, filter: Filter, sort: Sort, context: &Context) -> Task<Message> {
        let load = |job, limit: Option<u32>| {
            let filter = filter.clone();
            let ids = context.storage.read(job, move |data, _| {
                data.matches(&filter, sort, limit).map(|found| (Arc::new(found.ids), found.false_starts))
            });
            ids.map(move |ids| Message::Ids { ids, complete: limit.is_none() })
        };
        let head = (!self.complete).then(|| load(&mut self.head_job, Some(HEAD)));
        Task::batch(head.into_iter().chain([load(&mut self.ids_job, None)]))
    }

    pub fn reveal(&mut self, index: usize, context: &Context) -> Task<Message> {
        self.viewport.reveal(index);
        self.load_missing(context)
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Task<Message> {
        match message {
            Message::Ids { ids, complete } => {
                let Some((ids, false_starts)) = context.accept(ids) else { return Task::none() };
                (self.ids, self.complete, self.outdated) = (ids, complete, false);
                if complete {
                    self.false_starts = false_starts;
                    self.head_job.cancel();
                }
                self.load_rows(context)
            }
            Message::Rows(rows) => {
                if let Some(rows) = context.accept(rows) {
                    self.rows = rows;
                }
                Task::none()
            }
            Message::Scrolled(viewport) => {
                self.viewport = viewport;
                self.load_missing(context)
            }
        }
    }

    fn load_missing(&mut self, context: &Context) -> Task<Message> {
        let loaded = self.ids[self.viewport.range(self.ids.len())].iter().all(|id| self.rows.contains_key(id));
        if loaded { Task::none() } else { self.load_rows(context) }
    }

    /// Loads the rows in sight, and a page to either side.
    fn load_rows(&mut self, context: &Context) -> Task<Message> {
        let (seen, page) = (self.viewport.range(self.ids.len()), self.viewport.rows);
        let ids = self.ids[seen.start.saturating_sub(page)..self.ids.len().min(seen.end + page)].to_vec();
        let rows = context.storage.read(&mut self.rows_job, move |data, _| {
            let found = data.rows(&ids)?.into_iter().map(|row| (row.id, Some(row)));
            Ok(ids.iter().map(|&id| (id, None)).chain(found).collect())
        });
        rows.map(Message::Rows)
    }
}
