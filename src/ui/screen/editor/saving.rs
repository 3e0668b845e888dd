//! Saving, opening, deleting and sharing the document.

use iced::Task;

use super::document::{Document, Field, Revision};
use super::proposal::Proposal;
use super::{Editor, Message, Sight};
use crate::data::{Change, Deleted, LayoutHash, LayoutStamp, LayoutUid, SavedLayout};
use crate::formats::layout::{Design, Format};
use crate::locale::shorten;
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::export::Export;
use crate::ui::context::request::{Action, Request};

impl Editor {
    /// Writes the document aside, so that it outlasts a crash.
    pub(super) fn keep_draft(&self, context: &mut Context) {
        context.storage.keep(Change::Draft(self.document.kept().into()));
    }

    /// Opens another document, after asking if that would lose changes.
    pub(super) fn switch_to(&mut self, document: Document, context: &mut Context) -> Task<Message> {
        if self.document.unsaved {
            self.proposal = Some(Proposal::Switch(document.into()));
            return Task::none();
        }
        self.document = document;
        self.document.sign(&context.settings.author);
        self.steps_done = 0;
        // A blank board shows nothing in the other views.
        if self.document.seen.is_none() {
            self.sight = Sight::Drawing;
        }
        (self.proposal, self.judgement, self.games, self.cursor, self.deleted) = (None, None, None, None, None);
        self.keep_draft(context);
        Task::batch([self.judge_anew(), self.load_games(context)])
    }

    pub(super) fn save(&mut self, context: &mut Context) -> Task<Message> {
        let Some(design) = context.or_complain(self.document.design()) else { return Task::none() };
        let Document { uid, face_down, revision, .. } = self.document;
        // Writes are made in order, so a further save before the answer comes builds on this one.
        let seen = self.document.seen.replace(LayoutStamp::of(&design));
        // Until then it counts as changed, so that a list loaded meanwhile does not put the old layout back.
        self.document.unsaved = true;
        let edited = SavedLayout { uid, design, face_down };
        let stored = context.storage.write(move |data| data.save_layout(&edited, seen.as_ref()));
        stored.map(move |stored| Message::Saved { stored: stored.into(), sent: uid, revision })
    }

    pub(super) fn on_saved(
        &mut self,
        stored: SavedLayout,
        sent: LayoutUid,
        revision: Revision,
        context: &mut Context,
    ) -> Task<Message> {
        let title = shorten(&stored.design.title, 40);
        context.notify(if stored.uid == sent {
            tr!("layout-saved", title = title)
        } else {
            tr!("layout-saved-apart", title = title)
        });
        let mut tasks = vec![self.library.load(context).map(Message::Library)];
        if revision.document == self.document.revision.document {
            (self.document.uid, self.document.unsaved) = (stored.uid, revision != self.document.revision);
            tasks.extend(self.document.adopt(&stored).then(|| self.judge_anew()));
        }
        match self.proposal.take_if(|proposal| matches!(proposal, Proposal::Switch(_))) {
            Some(Proposal::Switch(next)) => tasks.push(self.switch_to(*next, context)),
            _ => {
                self.keep_draft(context);
                tasks.push(self.load_games(context));
            }
        }
        Task::batch(tasks)
    }

    /// Turns a layout face up for good.
    pub(super) fn look(&mut self) -> Option<Request> {
        self.document.face_down = false;
        Some(Request::Look(LayoutHash::of(&self.document.draft.layout().ok()?), Request::Refresh.into()))
    }

    pub(super) fn duplicate(&mut self, context: &mut Context) -> Task<Message> {
        let title = tr!("copy-of", title = self.document.title());
        self.document.set_field(Field::Title, title);
        self.document.detach();
        self.save(context)
    }

    pub(super) fn remove(&mut self, context: &mut Context) -> Task<Message> {
        let Some(LayoutStamp { title, .. }) = self.document.seen.clone() else { return Task::none() };
        let uid = self.document.uid;
        // Changes that were never saved stay open, as restoring the layout would not bring them back.
        let cleared = (!self.document.unsaved).then(|| self.switch_to(Document::default(), context));
        self.document.detach();
        self.keep_draft(context);
        self.deleted = Some(uid);
        let deleted = context.storage.write(move |data| data.delete_layout(uid));
        Task::batch(cleared.into_iter().chain([deleted.map(move |at| Message::Deleted(at, title.clone()))]))
    }

    /// Takes the layout that was just deleted out of the bin, and opens it.
    pub(super) fn undelete(&mut self, context: &mut Context) -> Task<Message> {
        let Some(uid) = self.deleted.take() else { return Task::none() };
        let restored = context.storage.write(move |data| {
            data.restore(|deletion| matches!(deletion.what, Deleted::Layout { uid: deleted, .. } if deleted == uid))?;
            Ok(data.layouts()?.into_iter().find(|saved| saved.uid == uid))
        });
        restored.and_then(|saved| Task::done(Message::Kept(saved.into())))
    }

    pub(super) fn share(&self, context: &mut Context, export: impl FnOnce(Design) -> Export) -> Action<Message> {
        context.or_complain(self.shown()).map(export).map(Request::Export).into()
    }

    pub(super) fn copy_as(&self, format: Format, context: &mut Context) -> Task<Message> {
        let Some(design) = context.or_complain(self.shown()) else { return Task::none() };
        let warning = format.warning(&design.layout).map(|warning| warning.to_string()).unwrap_or_default();
        context.notify(format!("{} {warning}", tr!("copied")));
        iced::clipboard::write(format.text(&design))
    }
}
