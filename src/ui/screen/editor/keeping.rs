//! Saving, opening and sharing, and the games played on a layout.

use std::sync::Arc;

use iced::Task;

use super::document::{Document, Revision};
use super::proposal::Proposal;
use super::{Editor, Games, Message};
use crate::formats::layout::{Design, Format};
use crate::locale::shorten;
use crate::store::{Board, Filter, LayoutHash, LayoutId, SortKey};
use crate::tr;
use crate::ui::context::Shared;
use crate::ui::context::request::{Action, Request};
use crate::ui::context::storage::Fallible;
use crate::ui::part::transfer::Export;

impl Editor {
    /// Writes the document aside, so that it outlasts a crash.
    pub(super) fn keep_draft(&mut self, shared: &Shared) -> Task<Message> {
        self.restoring.cancel();
        shared
            .backend
            .save_file(Document::FILE_NAME, self.document.to_json())
            .map(|result| Message::Written(result.map(|()| None)))
    }

    /// Puts another document on the desk, after asking if that would lose changes.
    pub(super) fn switch_to(&mut self, document: Document, shared: &Shared) -> Task<Message> {
        if self.document.unsaved {
            self.proposal = Some(Proposal::Switch(document.into()));
            return Task::none();
        }
        self.document = document;
        (self.proposal, self.findings, self.games, self.cursor) = (None, None, None, None);
        Task::batch([self.keep_draft(shared), self.judge_anew(), self.load_games(shared)])
    }

    pub(super) fn save(&mut self, shared: &mut Shared) -> Task<Message> {
        let Some(design) = shared.ok(self.document.design()) else { return Task::none() };
        let Document { id, face_down, revision, .. } = self.document;
        shared
            .backend
            .write(move |data| Ok(data.store.save_layout(id, &design, face_down)?))
            .map(move |id| Message::Saved { id, revision })
    }

    pub(super) fn on_saved(
        &mut self,
        id: Fallible<LayoutId>,
        revision: Revision,
        shared: &mut Shared,
    ) -> Task<Message> {
        let Some(id) = shared.ok(id) else { return Task::none() };
        if revision.document == self.document.revision.document {
            self.document.id = Some(id);
            self.document.unsaved = revision != self.document.revision;
            shared.notify(tr!("layout-saved", title = shorten(&self.document.title(), 40)));
        }
        let next = match self.proposal.take_if(|proposal| matches!(proposal, Proposal::Switch(_))) {
            Some(Proposal::Switch(next)) => self.switch_to(*next, shared),
            _ => self.keep_draft(shared),
        };
        Task::batch([next, self.shelf.load(shared).map(Message::Shelf)])
    }

    /// Turns a layout face up for good.
    pub(super) fn look(&mut self, shared: &mut Shared) -> Task<Message> {
        self.document.face_down = false;
        self.save(shared)
    }

    pub(super) fn duplicate(&mut self, shared: &mut Shared) -> Task<Message> {
        let title = tr!("copy-of", title = self.document.title());
        self.document.set_field(super::Field::Title, title);
        self.document.id = None;
        self.save(shared)
    }

    pub(super) fn remove(&mut self, shared: &mut Shared) -> Task<Message> {
        let Some(saved) = self.document.id.and_then(|id| self.shelf.get(id)).cloned() else { return Task::none() };
        let id = saved.id;
        let text = tr!("layout-deleted", title = shorten(&saved.design.title, 40));
        shared.offer(text, tr!("undo"), Request::RestoreLayout(saved));
        self.document.id = None;
        // Changes that were never saved stay on the desk, as undoing the deletion would not bring them back.
        let cleared =
            if self.document.unsaved { self.keep_draft(shared) } else { self.switch_to(Document::default(), shared) };
        let deleted =
            shared.backend.write(move |data| Ok(data.store.delete_layout(id).map(|()| Some(Request::Refresh))?));
        Task::batch([cleared, deleted.map(Message::Written)])
    }

    pub(super) fn share(&self, shared: &mut Shared, export: impl FnOnce(Design) -> Export) -> Action<Message> {
        shared.ok(self.shown()).map(export).map(Request::Export).into()
    }

    pub(super) fn copy_as(&self, format: Format, shared: &mut Shared) -> Task<Message> {
        let Some(design) = shared.ok(self.shown()) else { return Task::none() };
        let warning = format.warning(&design.layout).map(|warning| warning.to_string()).unwrap_or_default();
        shared.notify(format!("{} {warning}", tr!("copied")));
        iced::clipboard::write(format.text(&design))
    }

    pub(super) fn games_filter(&self) -> Option<Filter> {
        Some(Filter {
            board: Some(Board::Layout(LayoutHash::of(&self.document.draft.layout().ok()?))),
            ..Filter::default()
        })
    }

    pub(super) fn load_games(&mut self, shared: &Shared) -> Task<Message> {
        let (Ok(layout), Some(filter)) = (self.document.draft.layout(), self.games_filter()) else {
            return Task::none();
        };
        let games = shared.backend.read(&mut self.loading_games, move |data, _| {
            let (total, best) = (data.statistics(&filter)?.total, data.store.leaders(&filter, SortKey::Time, 3)?);
            Ok(Arc::new(Games { total, best, losses: data.store.losses(&layout)? }))
        });
        games.map(Message::GamesLoaded)
    }
}
