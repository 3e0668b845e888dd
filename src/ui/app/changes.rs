//! Changes to the data folder that outlast the screen or dialog that asked for them, and the writer's news.

use std::sync::Arc;

use iced::Task;

use super::{App, Message};
use crate::data::{Arrival, DataFolder, Deleted, DeletedAt, Deletion, Error, GameId, LayoutHash, PackUid};
use crate::locale::shorten;
use crate::tr;
use crate::ui::context::request::{Request, Tab};
use crate::ui::context::storage::WriterEvent;

/// What a change came to.
#[derive(Debug, Clone)]
pub enum Written {
    Done,
    GamesDeleted(DeletedAt, usize),
    Restored(Option<Deleted>),
    DraftsRecovered(usize),
    PackSaved(PackUid),
    PackDeleted(DeletedAt),
    PackOpened(PackUid, Arrival),
    /// Layouts have been kept, of which these boards were face up here already.
    Received {
        seen: Vec<LayoutHash>,
    },
}

impl App {
    /// Has a change written, and the screens refreshed once it is.
    pub(super) fn change(
        &mut self,
        work: impl FnMut(&mut DataFolder) -> Result<Written, Error> + Send + 'static,
    ) -> Task<Message> {
        self.context.storage.write(work).map(Message::Written)
    }

    pub(super) fn rename(&mut self, old: String, new: String) -> Task<Message> {
        self.play.rename_player(&old, &new);
        if self.context.settings.player == old {
            self.context.settings.player.clone_from(&new);
        }
        self.change(move |data| data.rename_player(&old, &new).map(|()| Written::Done))
    }

    pub(super) fn look(&mut self, hash: LayoutHash) -> Task<Message> {
        self.context.sides.turn_up(hash);
        self.change(move |data| data.turn_up(hash).map(|()| Written::Done))
    }

    pub(super) fn delete_games(&mut self, ids: Arc<Vec<GameId>>) -> Task<Message> {
        self.history.select_none();
        self.change(move |data| data.delete_games(&ids).map(|(at, count)| Written::GamesDeleted(at, count)))
    }

    pub(super) fn restore(&mut self, wanted: impl Fn(&Deletion) -> bool + Send + 'static) -> Task<Message> {
        self.change(move |data| data.restore(&wanted).map(Written::Restored))
    }

    pub(super) fn on_written(&mut self, written: Written) -> Task<Message> {
        let context = &mut self.context;
        match written {
            Written::Done => {}
            Written::GamesDeleted(_, 0) => context.complain(tr!("delete-unfinished")),
            Written::GamesDeleted(at, count) => {
                context.offer(tr!("games-deleted", count = count), tr!("undo"), Request::Restore(at));
            }
            Written::Restored(None) => context.notify(tr!("nothing-to-restore")),
            Written::Restored(Some(Deleted::Game(_))) => context.notify(tr!("games-restored", count = 1)),
            Written::Restored(Some(Deleted::Games { count })) => context.notify(tr!("games-restored", count = count)),
            Written::Restored(Some(Deleted::Layout { title, .. })) => {
                context.notify(tr!("layout-restored", title = shorten(&title, 40)));
            }
            Written::Restored(Some(Deleted::Pack { title })) => {
                context.notify(tr!("pack-restored", title = shorten(&title, 40)));
            }
            Written::PackSaved(uid) => {
                self.puzzles.choose(uid);
                match self.tab {
                    Tab::Puzzles => context.notify(tr!("pack-saved")),
                    _ => context.offer(tr!("pack-saved"), tr!("see-pack"), Request::Show(Tab::Puzzles)),
                }
            }
            Written::PackDeleted(at) => context.offer(tr!("pack-deleted"), tr!("undo"), Request::Restore(at)),
            Written::PackOpened(uid, arrival) => {
                self.puzzles.choose(uid);
                if arrival == Arrival::Enriched {
                    context.notify(tr!("pack-updated"));
                }
            }
            Written::DraftsRecovered(0) => return Task::none(),
            Written::DraftsRecovered(count) => context.notify(tr!("drafts-recovered", count = count)),
            Written::Received { seen } => seen.into_iter().for_each(|hash| context.sides.turn_up(hash)),
        }
        self.grant(Request::Refresh)
    }

    pub(super) fn on_writer(&mut self, event: WriterEvent) -> Task<Message> {
        match event {
            WriterEvent::Upgrading(share) => {
                self.upgrading = Some(share);
                Task::none()
            }
            WriterEvent::Ready => {
                self.upgrading = None;
                // Tried once only: the drafts stay in their files if it fails.
                let recovered = self.context.storage.try_once(DataFolder::recover_drafts);
                let recovered = recovered.map(|count| Message::Written(Written::DraftsRecovered(count.unwrap_or(0))));
                Task::batch([recovered, self.grant(Request::Refresh)])
            }
            WriterEvent::Saved(uid, id) => {
                let ranked = self.play.on_saved(uid, id, &self.context).map(Message::Play);
                Task::batch([ranked, self.grant(Request::Refresh)])
            }
            WriterEvent::Trouble(trouble) => {
                self.trouble = trouble;
                if self.trouble.is_some() {
                    return Task::none();
                }
                self.context.notify(tr!("saving-works-again"));
                self.grant(Request::Refresh)
            }
        }
    }
}
