//! Granting what one screen asks of another, or of the window.

use std::path::PathBuf;
use std::sync::Arc;

use iced::Task;

use super::{App, Detour, Message};
use crate::data::{self, files};
use crate::formats::{Content, layout, picture};
use crate::game::Record;
use crate::render::Picture;
use crate::store::GameId;
use crate::tr;
use crate::ui::context::job;
use crate::ui::context::request::{Destination, Origin, Request, Tab};
use crate::ui::context::storage::Fallible;
use crate::ui::dialog;
use crate::ui::dialog::{Dialog, PathPurpose};
use crate::ui::part::transfer::Export;
use crate::ui::screen::play;
use crate::ui::screen::practice::Practice;
use crate::ui::screen::replay::Viewer;

/// What was found at a path or under an id.
#[derive(Debug, Clone)]
pub enum Opened {
    Content(Content),
    Stored(Arc<Record>),
    Picture(Arc<picture::Stencil>),
    /// A folder or a database, which can only be imported.
    Collection(PathBuf),
}

impl App {
    pub(super) fn grant(&mut self, request: Request) -> Task<Message> {
        let shared = &mut self.shared;
        match request {
            Request::Show(tab) => return self.show(tab),
            Request::Back => return self.show(self.tab),
            Request::Play(setup) => {
                let started = self.play.start(*setup, shared);
                return shared.ok(started).map_or_else(Task::none, |task| self.on_play_tab(task));
            }
            Request::PlayLayout(design) => {
                let started = self.play.start_layout(design, shared);
                return shared.ok(started).map_or_else(Task::none, |task| self.on_play_tab(task));
            }
            Request::PlayDealt(spec) => {
                let task = self.play.start_dealt(spec, shared);
                return self.on_play_tab(task);
            }
            Request::Race(rival) => {
                let task = self.play.race(&rival, shared);
                return self.on_play_tab(task);
            }
            Request::Resume(id) => return self.recover(Some(id)),
            Request::Watch(record, origin) => {
                let (viewer, task) = Viewer::new(record, origin);
                self.take_detour(Detour::Replay(viewer.into()));
                return task.map(Message::Replay);
            }
            Request::WatchStored(id) => {
                let load = move |data: &mut data::DataFolder, _: &_| Ok(Opened::Stored(data.store.record(id)?.into()));
                return shared.backend.read(&mut self.opening, load).map(Message::Opened);
            }
            Request::Edit(design) => {
                let task = self.editor.open_design(design, shared).map(Message::Editor);
                return Task::batch([task, self.show(Tab::Editor)]);
            }
            Request::Browse(filter) => {
                self.history.set_filter(filter);
                return self.show(Tab::History);
            }
            Request::Practise => {
                let (practice, task) = Practice::new(shared);
                self.take_detour(Detour::Practice(practice.into()));
                return task.map(Message::Practice);
            }

            Request::Zoom(steps) => shared.zoom = shared.zoom.saturating_add(steps).clamp(-4, 10),
            Request::Fit => shared.zoom = 0,
            Request::Snapshot(destination) => {
                let Some(picture) = self.picture() else { return Task::none() };
                let picture = Arc::new(picture);
                return self.grant(match destination {
                    Destination::Folder => Request::Export(Export::Snapshot(picture)),
                    Destination::Clipboard => Request::Export(Export::Clipboard(picture)),
                    Destination::Ask => Request::ChoosePath(PathPurpose::Snapshot(picture)),
                });
            }
            Request::Export(export) => return self.transfers.export(export, None, shared).map(Message::Transfer),
            Request::ShowFolder(folder) => {
                let folder = folder.unwrap_or_else(|| shared.folders.pictures.clone());
                let show = move || std::fs::create_dir_all(&folder).and_then(|()| open::that_detached(&folder));
                let failed = |cause: std::io::Error| tr!("no-file-manager", cause = cause.to_string());
                return job::spawn(show).map(move |shown| Message::Written(shown.map_err(failed), None));
            }

            Request::Settings => return self.open_dialog((Dialog::Settings, Task::none())),
            Request::Help => return self.open_dialog((Dialog::help(self.scope()), Task::none())),
            Request::Players => return self.open_dialog(Dialog::players(&self.shared)),
            Request::CustomBoard => return self.open_dialog(Dialog::custom(&self.shared)),
            Request::PickLayout => return self.open_dialog(Dialog::picker(&self.shared)),
            Request::ChoosePath(purpose) => return self.open_dialog(Dialog::path(purpose, &self.shared)),
            Request::ImportReport(report) => return self.open_dialog((Dialog::Imported(report), Task::none())),
            Request::UsePath(purpose, path) => return self.use_path(purpose, path),
            Request::Paste => {
                return iced::clipboard::read().map(|text| Message::Ask(Request::UseText(text.unwrap_or_default())));
            }
            Request::UseText(text) => {
                return shared
                    .ok(layout::read(text.as_bytes()))
                    .map_or_else(Task::none, |design| self.open(Content::Layout(design)));
            }

            Request::FollowRename { old, new } => {
                self.play.rename_player(&old, &new);
                if shared.settings.player == old {
                    shared.settings.player = new;
                }
                return self.grant(Request::Refresh);
            }
            Request::RestoreGames => return self.write_and_refresh(|data| Ok(data.store.undelete()?)),
            Request::RestoreLayout(saved) => {
                return self.write_and_refresh(move |data| {
                    Ok(data.store.save_layout(Some(saved.id), &saved.design, saved.face_down).map(drop)?)
                });
            }
            Request::Refresh => {
                let review = shared.backend.read(&mut self.reviewing, data::DataFolder::review_pending);
                return Task::batch([review.map(Message::Reviewed), self.refresh()]);
            }
            Request::Quit => {
                self.play.pause(shared);
                shared.settings.window = [shared.window.width as u16, shared.window.height as u16];
                // By way of a message, so that the changed settings are queued first.
                return Task::done(Message::Closing);
            }
        }
        Task::none()
    }

    fn show(&mut self, tab: Tab) -> Task<Message> {
        if tab != Tab::Play {
            self.play.pause(&self.shared);
        }
        if self.detour.take().is_some() || self.tab != tab {
            self.shared.zoom = 0;
        }
        self.tab = tab;
        self.opening.cancel();
        self.refresh()
    }

    pub(super) fn refresh(&mut self) -> Task<Message> {
        match self.tab {
            Tab::Play => Task::none(),
            Tab::Editor => self.editor.refresh(&self.shared).map(Message::Editor),
            Tab::History => self.history.refresh(&self.shared).map(Message::History),
            Tab::Statistics => self.statistics.refresh(&self.shared).map(Message::Statistics),
        }
    }

    fn on_play_tab(&mut self, task: Task<play::Message>) -> Task<Message> {
        self.shared.zoom = 0;
        Task::batch([task.map(Message::Play), self.show(Tab::Play)])
    }

    fn take_detour(&mut self, detour: Detour) {
        self.play.pause(&self.shared);
        (self.detour, self.shared.zoom) = (Some(detour), 0);
    }

    fn open_dialog(&mut self, (dialog, task): (Dialog, Task<dialog::Message>)) -> Task<Message> {
        self.play.pause(&self.shared);
        self.dialog = Some(dialog);
        task.map(Message::Dialog)
    }

    fn write_and_refresh(
        &self,
        work: impl FnOnce(&mut data::DataFolder) -> Result<(), data::Error> + Send + 'static,
    ) -> Task<Message> {
        self.shared.backend.write(work).map(|result| Message::Written(result, Some(Request::Refresh)))
    }

    /// What a snapshot of the present screen shows.
    fn picture(&self) -> Option<Picture> {
        match (&self.detour, self.tab) {
            (Some(Detour::Replay(viewer)), _) => Some(viewer.picture()),
            (Some(Detour::Practice(practice)), _) => practice.picture(),
            (None, Tab::Play) => Some(self.play.picture()),
            (None, Tab::Editor) => Some(self.editor.picture()),
            (None, Tab::History) => self.history.picture(),
            (None, Tab::Statistics) => None,
        }
    }

    fn use_path(&mut self, purpose: PathPurpose, path: PathBuf) -> Task<Message> {
        let export = match purpose {
            PathPurpose::Import => return self.transfers.import(path, &mut self.shared).map(Message::Transfer),
            PathPurpose::Snapshot(picture) => Export::Snapshot(picture),
            PathPurpose::Backup => Export::Backup,
            PathPurpose::Open | PathPurpose::Picture => {
                let as_picture = matches!(purpose, PathPurpose::Picture);
                let editing = self.tab == Tab::Editor && self.detour.is_none();
                return self.opening.run(move |_| read(path, as_picture, editing)).map(Message::Opened);
            }
        };
        self.transfers.export(export, Some(path), &mut self.shared).map(Message::Transfer)
    }

    pub(super) fn on_opened(&mut self, opened: Opened) -> Task<Message> {
        match opened {
            Opened::Content(Content::Layout(design)) if self.tab == Tab::Editor && self.detour.is_none() => {
                self.editor.offer_design(design);
                Task::none()
            }
            Opened::Content(content) => self.open(content),
            Opened::Stored(record) => self.grant(Request::Watch(record, Origin::History)),
            Opened::Picture(picture) => {
                self.editor.offer_picture(picture);
                self.show(Tab::Editor)
            }
            Opened::Collection(path) => self.grant(Request::UsePath(PathPurpose::Import, path)),
        }
    }

    /// Shows a replay, or plays a layout and keeps it face down in the library.
    pub(super) fn open(&mut self, content: Content) -> Task<Message> {
        match content {
            Content::Replay(record) => self.grant(Request::Watch(Arc::from(record), Origin::File)),
            Content::Layout(design) => {
                let played = self.grant(Request::PlayLayout(design.clone()));
                let kept =
                    self.write_and_refresh(move |data| Ok(data.store.add_new_layouts([(&design, true)]).map(drop)?));
                Task::batch([kept, played])
            }
        }
    }

    /// Looks for an interrupted game: the one asked for, or else the latest.
    pub(super) fn recover(&mut self, id: Option<GameId>) -> Task<Message> {
        let found = self.shared.backend.write(move |data| Ok(data.recover(id)?.map(Arc::new)));
        found.map(move |game| Message::Recovered { game, asked: id.is_some() })
    }

    pub(super) fn on_recovered(&mut self, game: Fallible<Option<Arc<Record>>>, asked: bool) -> Task<Message> {
        match game {
            Ok(Some(record)) if asked || !self.play.has_started() => {
                let task = self.play.resume(Arc::unwrap_or_clone(record), &self.shared);
                if asked { self.on_play_tab(task) } else { task.map(Message::Play) }
            }
            // The player was quicker than the disk. The old game is offered at the next start instead.
            Ok(Some(record)) => self.write_and_refresh(move |data| {
                data.release(record.uid);
                Ok(())
            }),
            Ok(None) if asked && self.play.is_paused() => self.show(Tab::Play),
            Ok(None) if asked => Task::done(Message::Written(Err(tr!("game-in-use")), None)),
            Err(problem) if asked => Task::done(Message::Written(Err(problem), None)),
            Ok(None) | Err(_) => Task::none(),
        }
    }
}

/// In the editor, a picture that is no puzzle card is one to draw mines from.
fn read(path: PathBuf, as_picture: bool, editing: bool) -> Fallible<Opened> {
    if path.is_dir() || files::is_database(&path) {
        return Ok(Opened::Collection(path));
    }
    let picture = || {
        let bytes = files::read(&path).map_err(|error| error.to_string())?;
        picture::Stencil::read(&bytes).map(|picture| Opened::Picture(picture.into())).map_err(|error| error.to_string())
    };
    if as_picture {
        return picture();
    }
    files::open(&path)
        .map(Opened::Content)
        .or_else(|error| editing.then(picture).and_then(Result::ok).ok_or(error.to_string()))
}
