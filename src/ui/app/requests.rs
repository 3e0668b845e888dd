//! Granting what one screen asks of another, or of the window.

use std::sync::Arc;

use iced::Task;

use super::changes::Written;
use super::{App, Detour, Message};
use crate::data::{Deleted, Transcript};
use crate::game::{Outcome, Record, Side};
use crate::render::Picture;
use crate::solver::Technique;
use crate::tr;
use crate::ui::context::export::Export;
use crate::ui::context::job;
use crate::ui::context::request::{Destination, Origin, PathPurpose, Request, Tab};
use crate::ui::context::shortcut::Scope;
use crate::ui::dialog::{self, Dialog, PlayersPurpose};
use crate::ui::screen::analysis::Analysis;
use crate::ui::screen::practice::Practice;
use crate::ui::screen::replay::Viewer;
use crate::ui::screen::{play, replay, statistics};

impl App {
    pub(super) fn grant(&mut self, request: Request) -> Task<Message> {
        let (is_playing, context) = (self.scope_of_screen() == Scope::Play, &mut self.context);
        match request {
            Request::Show(tab) => return self.show(tab),
            Request::Back if self.is_analysing => (self.is_analysing, context.zoom) = (false, 0),
            Request::Back => return self.show(self.tab),
            Request::Play(setup) => {
                let started = self.play.start(*setup, context);
                return context.or_complain(started).map_or_else(Task::none, |task| self.on_play_tab(task));
            }
            Request::PlayLayout(design) => {
                let started = self.play.start_layout(design, context);
                return context.or_complain(started).map_or_else(Task::none, |task| self.on_play_tab(task));
            }
            Request::PlayPuzzle(course, place) => {
                self.puzzles.choose(course.pack.uid);
                let started = self.play.start_puzzle(course, place, context);
                return context.or_complain(started).map_or_else(Task::none, |task| self.on_play_tab(task));
            }
            Request::Learn => {
                self.puzzles.continue_when_loaded();
                return self.show(Tab::Puzzles);
            }
            Request::EditPack(edit) => return self.open_dialog(Dialog::pack(*edit, &self.context)),
            Request::ChoosePack(layout) => return self.open_dialog(Dialog::pack_choice(layout, &self.context)),
            Request::SavePack(edit) => return self.change(move |data| data.save_pack(&edit).map(Written::PackSaved)),
            Request::DeletePack(uid) => {
                return self.change(move |data| data.delete_pack(uid).map(Written::PackDeleted));
            }
            Request::PlayDealt(spec) => {
                let task = self.play.start_dealt(spec, context);
                return self.on_play_tab(task);
            }
            Request::Race(rival) => {
                let task = self.play.race(&rival, context);
                return self.on_play_tab(task);
            }
            Request::Resume(id) => return self.recover(Some(id)),
            Request::Receive(design) => return self.receive(design),
            Request::Watch(record, origin) => return self.watch(record, origin),
            Request::WatchMove(record, index) => {
                let task = self.watch(record, Origin::History);
                if let Some(Detour::Replay(viewer)) = &mut self.detour {
                    viewer.open_at(index);
                }
                return task;
            }
            Request::WatchStored(id) => return self.open_stored(id),
            Request::Analyse(transcript) => {
                let (analysis, task) = Analysis::new(transcript, self.analysis.take());
                self.analysis = Some(analysis);
                return Task::batch([task.map(Message::Analysis), self.grant(Request::AnalyseAgain)]);
            }
            Request::AnalyseAgain if self.analysis.is_none() => {
                return self.grant(Request::Analyse(Transcript::blank(self.context.settings.board)));
            }
            Request::AnalyseAgain => {
                self.play.pause(context);
                (self.is_analysing, context.zoom) = (true, 0);
                self.notice_analysis();
            }
            Request::Edit(design) => {
                let task = self.editor.open_design(design, context).map(Message::Editor);
                return Task::batch([task, self.show(Tab::Editor)]);
            }
            Request::Browse(filter) => {
                self.history.set_filter(filter);
                return self.show(Tab::History);
            }
            Request::Practise => return self.practise(None),
            Request::Drill(technique) => return self.practise(Some(technique)),

            Request::Zoom(steps) if is_playing && context.settings.cell_size.is_some() => {
                context.settings.cell_size = context.settings.cell_size_after(steps);
            }
            Request::Fit if is_playing && context.settings.cell_size.is_some() => context.settings.cell_size = None,
            Request::DealLikeClassic => {
                context.settings.first_click_opens = false;
                context.notify(tr!("deals-like-classic"));
            }
            Request::Zoom(steps) => context.zoom = context.zoom.saturating_add(steps).clamp(-4, 10),
            Request::Fit => context.zoom = 0,
            Request::Snapshot(destination) => {
                let Some(picture) = self.picture() else { return Task::none() };
                let picture = Arc::new(picture);
                return self.grant(match destination {
                    Destination::Folder => Request::Export(Export::Snapshot(picture)),
                    Destination::Clipboard => Request::Export(Export::Clipboard(picture)),
                    Destination::Ask => Request::ChoosePath(PathPurpose::Snapshot(picture)),
                });
            }
            Request::Export(export) => return self.transfers.export(export, None, context).map(Message::Transfer),
            Request::ShowFolder(folder) => {
                let folder = folder.unwrap_or_else(|| context.folders.pictures.clone());
                let show = move || std::fs::create_dir_all(&folder).and_then(|()| open::that_detached(&folder));
                let failure = move || show().err().map(|cause| Message::NoFileManager(cause.into()));
                return job::spawn(failure).and_then(Task::done);
            }
            Request::ExportTo(export, path) => {
                return self.transfers.export(export, Some(path), context).map(Message::Transfer);
            }
            Request::Settings => return self.open_dialog((Dialog::Settings, Task::none())),
            Request::Help => return self.open_dialog((Dialog::help(self.scope()), Task::none())),
            Request::Players => return self.open_dialog(Dialog::players(PlayersPurpose::PlayAs, &self.context)),
            Request::FindPlayer => return self.open_dialog(Dialog::players(PlayersPurpose::Find, &self.context)),
            Request::Bin => return self.open_dialog(Dialog::bin(&self.context)),
            Request::Confirm(question) => return self.open_dialog((Dialog::Question(question), Task::none())),
            Request::CustomBoard => return self.open_dialog(Dialog::custom(&self.context)),
            Request::PickLayout => return self.open_dialog(Dialog::picker(&self.context)),
            Request::ChoosePath(purpose) => return self.open_dialog(Dialog::path(purpose, &self.context)),
            Request::ImportReport(report) => return self.open_dialog((Dialog::Imported(report), Task::none())),
            Request::Open(path) => return self.open_path(path),
            Request::OpenPicture(path) => return self.open_picture(path),
            Request::Import(path) => return self.import(path),
            Request::Paste => {
                return iced::clipboard::read().map(|text| Message::Ask(Request::UseText(text.unwrap_or_default())));
            }
            // A clipboard with no text may hold a picture.
            Request::UseText(text) if text.is_empty() => return self.paste_picture(),
            Request::UseText(text) => return self.open_text(&text),
            Request::Rename { old, new } => return self.rename(old, new),
            Request::ShowPlayer(name) if self.tab == Tab::Statistics => {
                return self.route(Message::Statistics(statistics::Message::Player(Some(name))));
            }
            Request::ShowPlayer(name) => return self.history.show_player(name, context).map(Message::History),
            Request::Look(hash, then) => return Task::batch([self.look(hash), self.grant(*then)]),
            Request::Reveal(secret) => return self.route(Message::Replay(replay::Message::Reveal(secret))),
            Request::DeleteGames(ids) => return self.delete_games(ids),
            Request::Restore(at) => return self.restore(move |deletion| deletion.at == at),
            Request::RestoreGames => {
                return self.restore(|deletion| matches!(deletion.what, Deleted::Game(_) | Deleted::Games { .. }));
            }
            Request::EmptyBin(until) => return self.change(move |data| data.empty_bin(until).map(|()| Written::Done)),
            Request::Refresh => {
                let dialog = self.dialog.as_mut().map(|dialog| dialog.refresh(context).map(Message::Dialog));
                return Task::batch([self.keep_up(), self.refresh()].into_iter().chain(dialog));
            }
            Request::Quit => return self.quit(),
            Request::QuitAnyway => self.quit_anyway(),
        }
        Task::none()
    }

    /// The analysis, if it is the screen that shows.
    pub(super) fn shown_analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref().filter(|_| self.is_analysing)
    }

    /// Whichever way the game in progress reaches the analysis, be it as a pasted snapshot, it no longer ranks.
    pub(super) fn notice_analysis(&mut self) {
        if let Some(position) = self.shown_analysis().map(Analysis::position) {
            self.play.notice_analysis(&position, &mut self.context);
        }
    }

    fn practise(&mut self, technique: Option<Technique>) -> Task<Message> {
        let (practice, task) = Practice::new(technique, &self.context);
        self.take_detour(Detour::Practice(practice.into()));
        task.map(Message::Practice)
    }

    /// Someone else's win on a face-down board is its solution. Opening their file is choosing to see it.
    fn watch(&mut self, record: Arc<Record>, origin: Origin) -> Task<Message> {
        let side = self.context.sides.of(&record);
        if side == Side::FaceDown && origin == Origin::History && record.outcome() == Outcome::Won {
            return self.grant(Request::Watch(record.clone(), origin).if_willing_to_look(&record, side));
        }
        let (viewer, task) = Viewer::new(record, origin, &self.context);
        self.take_detour(Detour::Replay(viewer.into()));
        task.map(Message::Replay)
    }

    pub(super) fn show(&mut self, tab: Tab) -> Task<Message> {
        if tab != Tab::Play {
            self.play.pause(&mut self.context);
        }
        if self.detour.take().is_some() || self.is_analysing || self.tab != tab {
            self.context.zoom = 0;
        }
        (self.tab, self.is_analysing) = (tab, false);
        self.opening.cancel();
        self.refresh()
    }

    pub(super) fn refresh(&mut self) -> Task<Message> {
        match self.tab {
            Tab::Play => Task::none(),
            Tab::Puzzles => self.puzzles.refresh(&self.context).map(Message::Puzzles),
            Tab::Editor => self.editor.refresh(&self.context).map(Message::Editor),
            Tab::History => self.history.refresh(&self.context).map(Message::History),
            Tab::Statistics => self.statistics.refresh(&self.context).map(Message::Statistics),
        }
    }

    pub(super) fn on_play_tab(&mut self, task: Task<play::Message>) -> Task<Message> {
        self.context.zoom = 0;
        Task::batch([task.map(Message::Play), self.show(Tab::Play)])
    }

    fn take_detour(&mut self, detour: Detour) {
        self.play.pause(&mut self.context);
        (self.detour, self.is_analysing, self.context.zoom) = (Some(detour), false, 0);
    }

    fn open_dialog(&mut self, (dialog, task): (Dialog, Task<dialog::Message>)) -> Task<Message> {
        self.play.pause(&mut self.context);
        self.dialog = Some(dialog);
        task.map(Message::Dialog)
    }

    /// What a snapshot of the present screen shows.
    fn picture(&self) -> Option<Picture> {
        match (&self.detour, self.tab) {
            _ if self.is_analysing => self.analysis.as_ref().map(Analysis::picture),
            (Some(Detour::Replay(viewer)), _) => Some(viewer.picture()),
            (Some(Detour::Practice(practice)), _) => practice.picture(),
            (None, Tab::Play) => Some(self.play.picture(&self.context)),
            (None, Tab::Editor) => Some(self.editor.picture()),
            (None, Tab::History) => self.history.picture(&self.context),
            (None, Tab::Puzzles | Tab::Statistics) => None,
        }
    }
}
