//! The shell around the screens. It only routes: messages down, and requests across.

mod events;
mod requests;
mod view;

use std::sync::Arc;

use iced::{Subscription, Task, system, theme, window};

use super::Theme;
use super::context::job::{Answer, Job};
use super::context::request::{Action, Request, Tab};
use super::context::settings::Settings;
use super::context::sound::Speaker;
use super::context::storage::{Backend, Fallible, Report};
use super::context::{Folders, Shared};
use super::dialog::{self, Dialog};
use super::part::transfer::{self, Transfers};
use super::screen::editor::{self, Editor};
use super::screen::history::{self, History};
use super::screen::play::{self, Play};
use super::screen::practice::{self, Practice};
use super::screen::replay::{self, Viewer};
use super::screen::statistics::{self, Statistics};
use super::widget::WindowEvent;
use crate::formats::Content;
use crate::game::Record;
use crate::render::Skin;
use crate::tr;

/// A screen that is entered from a tab, and goes back to it.
#[derive(Debug)]
enum Detour {
    Replay(Box<Viewer>),
    Practice(Box<Practice>),
}

#[derive(Debug)]
pub struct App {
    shared: Shared,
    tab: Tab,
    detour: Option<Detour>,
    play: Play,
    editor: Editor,
    history: History,
    statistics: Statistics,
    dialog: Option<Dialog>,
    transfers: Transfers,
    /// Why games cannot be saved just now.
    trouble: Option<String>,
    saved_settings: Settings,
    opening: Job,
    reviewing: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Window(WindowEvent),
    SystemTheme(theme::Mode),
    Ask(Request),
    /// The offer of the toast was taken, or the toast dismissed.
    Toast(Option<Request>),
    Play(play::Message),
    Editor(editor::Message),
    History(history::Message),
    Statistics(statistics::Message),
    Replay(replay::Message),
    Practice(practice::Message),
    Dialog(dialog::Message),
    Transfer(transfer::Message),
    Writer(Report),
    Opened(Answer<Fallible<requests::Opened>>),
    Recovered {
        game: Fallible<Option<Arc<Record>>>,
        asked: bool,
    },
    Reviewed(Answer<Fallible<()>>),
    /// A write is done. What it changed is to be shown, if it says so.
    Written(Fallible<()>, Option<Request>),
    Closing,
    /// The window may close if no game is unsaved.
    Drained(usize),
}

impl App {
    pub fn new(folders: Folders, content: Option<Content>) -> (Self, Task<Message>) {
        let settings = Settings::load(&folders.data);
        Self::with_settings(folders, settings, content)
    }

    pub(super) fn with_settings(
        folders: Folders,
        settings: Settings,
        content: Option<Content>,
    ) -> (Self, Task<Message>) {
        settings.select_language();
        let (backend, reports) = Backend::start(folders.data.clone());
        let shared = Shared {
            folders,
            window: settings.window_size(),
            settings,
            backend,
            speaker: Speaker::start(),
            toast: None,
            zoom: 0,
            scale: 1.0,
            system_skin: Skin::Dark,
            modifiers: iced::keyboard::Modifiers::empty(),
        };
        let (play, playing) = Play::new(&shared);
        let (editor, editing) = Editor::new(&shared);
        let mut app = Self {
            tab: Tab::Play,
            detour: None,
            play,
            editor,
            history: History::default(),
            statistics: Statistics::default(),
            dialog: None,
            transfers: Transfers::default(),
            trouble: None,
            saved_settings: shared.settings.clone(),
            opening: Job::default(),
            reviewing: Job::default(),
            shared,
        };
        let first = match content {
            Some(content) => app.open(content),
            None => app.recover(None),
        };
        // After the writer has opened the database, so that the two do not both set out to create it.
        let review = app.shared.backend.write(|_| Ok(())).map(|_| Message::Ask(Request::Refresh));
        let scale =
            window::oldest().and_then(window::scale_factor).map(|scale| Message::Window(WindowEvent::Rescaled(scale)));
        let theme = system::theme().map(Message::SystemTheme);
        let screens = [playing.map(Message::Play), editing.map(Message::Editor)];
        (app, Task::batch([reports.map(Message::Writer), first, review, scale, theme].into_iter().chain(screens)))
    }

    pub fn theme(&self) -> Theme {
        self.shared.theme()
    }

    pub fn subscription(&self) -> Subscription<Message> {
        system::theme_changes().map(Message::SystemTheme)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let task = self.route(message);
        if self.shared.settings == self.saved_settings {
            return task;
        }
        let before = std::mem::replace(&mut self.saved_settings, self.shared.settings.clone());
        self.shared.settings.select_language();
        // Some words, such as those of the charts, are put together as the data is loaded.
        let reworded = if before.language == self.shared.settings.language { Task::none() } else { self.refresh() };
        let replayed = self.play.follow_settings(&self.shared).map(Message::Play);
        let saved = self.shared.backend.save_file(Settings::FILE_NAME, self.shared.settings.to_json());
        Task::batch([task, reworded, replayed, saved.map(|result| Message::Written(result, None))])
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        let shared = &mut self.shared;
        match (message, &mut self.detour) {
            (Message::Window(event), _) => self.on_window(event),
            (Message::SystemTheme(mode), _) => {
                shared.system_skin = <Theme as theme::Base>::default(mode).skin;
                Task::none()
            }
            (Message::Ask(request), _) => self.grant(request),
            (Message::Toast(request), _) => {
                shared.toast = None;
                request.map_or_else(Task::none, |request| self.grant(request))
            }
            (Message::Play(message), _) => {
                let action = self.play.update(message, shared);
                self.follow(action, Message::Play)
            }
            (Message::Editor(message), _) => {
                let action = self.editor.update(message, shared);
                self.follow(action, Message::Editor)
            }
            (Message::History(message), _) => {
                let action = self.history.update(message, shared);
                self.follow(action, Message::History)
            }
            (Message::Statistics(message), _) => {
                let action = self.statistics.update(message, shared);
                self.follow(action, Message::Statistics)
            }
            (Message::Replay(message), Some(Detour::Replay(viewer))) => {
                let action = viewer.update(message, shared);
                self.follow(action, Message::Replay)
            }
            (Message::Practice(message), Some(Detour::Practice(practice))) => {
                let action = practice.update(message, shared);
                self.follow(action, Message::Practice)
            }
            (Message::Replay(_) | Message::Practice(_), _) => Task::none(),
            (Message::Dialog(message), _) => {
                let action = Dialog::update(&mut self.dialog, message, shared);
                self.follow(action, Message::Dialog)
            }
            (Message::Transfer(message), _) => {
                let action = self.transfers.update(message, shared);
                self.follow(action, Message::Transfer)
            }
            (Message::Writer(Report::Saved(uid, id)), _) => {
                let ranked = self.play.on_saved(uid, id, shared).map(Message::Play);
                Task::batch([ranked, self.grant(Request::Refresh)])
            }
            (Message::Writer(Report::Trouble(trouble)), _) => {
                if trouble.is_none() {
                    shared.notify(tr!("saving-works-again"));
                    self.dialog.take_if(|dialog| matches!(dialog, Dialog::Unsaved(_)));
                }
                self.trouble = trouble;
                Task::none()
            }
            (Message::Opened(answer), _) => {
                shared.accept(answer).map_or_else(Task::none, |opened| self.on_opened(opened))
            }
            (Message::Recovered { game, asked }, _) => self.on_recovered(game, asked),
            (Message::Reviewed(answer), _) => match (answer.fresh(), self.tab) {
                (Some(Ok(())), Tab::Statistics) => self.statistics.refresh(shared).map(Message::Statistics),
                _ => Task::none(),
            },
            (Message::Written(result, then), _) => {
                shared.ok(result).and(then).map_or_else(Task::none, |request| self.grant(request))
            }
            (Message::Closing, _) => shared.backend.drain().map(Message::Drained),
            (Message::Drained(0), _) => iced::exit(),
            (Message::Drained(games), _) => {
                self.dialog = Some(Dialog::Unsaved(games));
                Task::none()
            }
        }
    }

    /// Runs a screen's task, and grants its request.
    fn follow<M: Send + 'static>(&mut self, action: Action<M>, wrap: fn(M) -> Message) -> Task<Message> {
        let granted = action.request.map(|request| self.grant(request));
        Task::batch([action.task.map(wrap)].into_iter().chain(granted))
    }
}
