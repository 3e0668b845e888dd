//! The shell around the screens. It only routes: messages down, and requests across.

mod changes;
mod closing;
mod events;
#[cfg(target_os = "macos")]
mod menu_bar;
mod monitor;
mod opening;
mod requests;
mod upkeep;
mod view;

use std::sync::Arc;

use changes::Written;
use closing::Closing;
use iced::{Subscription, Task, system, theme, window};
use monitor::Monitor;
pub(super) use monitor::opening_position;
use upkeep::Upkeep;

use super::Theme;
use super::context::job::{Answer, Job};
use super::context::request::{Action, Request, Tab};
use super::context::settings::Settings;
use super::context::sides::Sides;
use super::context::sound::Speaker;
use super::context::storage::{Fallible, Storage, WriterEvent};
use super::context::{Context, Folders};
use super::dialog::{self, Dialog};
use super::part::transfer::{self, Transfers};
use super::screen::analysis::{self, Analysis};
use super::screen::editor::{self, Editor};
use super::screen::history::{self, History};
use super::screen::play::{self, Play};
use super::screen::practice::{self, Practice};
use super::screen::puzzles::{self, Puzzles};
use super::screen::replay::{self, Viewer};
use super::screen::statistics::{self, Dashboard};
use super::widget::WindowEvent;
use crate::data::{self, Change, DraftFile, Openable, Reviews};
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
    context: Context,
    tab: Tab,
    detour: Option<Detour>,
    /// It is kept when it is left, so that a stray key loses no typing.
    analysis: Option<Analysis>,
    /// Whether the analysis stands above the tab and its detour.
    is_analysing: bool,
    play: Play,
    puzzles: Puzzles,
    editor: Editor,
    history: History,
    statistics: Dashboard,
    dialog: Option<Dialog>,
    transfers: Transfers,
    /// Why changes cannot be saved just now.
    trouble: Option<Arc<data::Error>>,
    /// How far the upgrade of an older release's database is.
    upgrading: Option<f32>,
    closing: Option<Closing>,
    monitor: Monitor,
    saved_settings: Settings,
    opening: Job,
    upkeep: Upkeep,
}

#[derive(Debug, Clone)]
pub enum Message {
    Window(WindowEvent),
    SystemTheme(theme::Mode),
    MonitorMeasured(Answer<iced::Size>),
    Ask(Request),
    /// The offer of the notice was taken, or the notice dismissed.
    Notice(Option<Request>),
    Play(play::Message),
    Puzzles(puzzles::Message),
    Editor(editor::Message),
    History(history::Message),
    Statistics(statistics::Message),
    Replay(replay::Message),
    Practice(practice::Message),
    Analysis(analysis::Message),
    Dialog(dialog::Message),
    Transfer(transfer::Message),
    Writer(WriterEvent),
    Written(Written),
    Opened(Answer<Result<opening::Opened, Arc<opening::OpenFailure>>>),
    Recovered {
        game: Fallible<Option<Arc<Record>>>,
        asked: bool,
    },
    Upkeep(upkeep::Message),
    /// The system's file manager could not be started.
    NoFileManager(Arc<std::io::Error>),
    /// The writer has tried all that it was given.
    Settled,
}

impl App {
    pub fn new(folders: Folders, content: Option<Openable>) -> (Self, Task<Message>) {
        let settings = Settings::load(&folders.data);
        Self::with_settings(folders, settings, content)
    }

    pub(super) fn with_settings(
        folders: Folders,
        settings: Settings,
        content: Option<Openable>,
    ) -> (Self, Task<Message>) {
        settings.select_language();
        // Read here rather than in a job, so that nothing can be drawn over a draft that is still to be restored.
        let mut draft_file = DraftFile::claim(&folders.data).inspect_err(|error| error.log("claiming a draft")).ok();
        let draft = draft_file.as_mut().and_then(|file| file.found.take());
        let (storage, events) = Storage::start(folders.data.clone(), draft_file);
        let context = Context {
            folders,
            window: settings.window_size(),
            settings,
            storage,
            speaker: Speaker::start(),
            reviews: Reviews::default(),
            sides: Sides::default(),
            is_newcomer: false,
            notice: None,
            zoom: 0,
            scale: 1.0,
            system_skin: Skin::Dark,
            modifiers: iced::keyboard::Modifiers::empty(),
        };
        let (play, playing) = Play::new(&context);

        let mut app = Self {
            tab: Tab::Play,
            detour: None,
            analysis: None,
            is_analysing: false,
            play,
            puzzles: Puzzles::default(),
            editor: Editor::new(draft),
            history: History::default(),
            statistics: Dashboard::default(),
            dialog: None,
            transfers: Transfers::default(),
            trouble: None,
            saved_settings: context.settings.clone(),
            opening: Job::default(),
            upkeep: Upkeep::default(),
            upgrading: None,
            closing: None,
            monitor: Monitor::default(),
            context,
        };
        let first = match content {
            Some(content) => app.open(content),
            None => app.recover(None),
        };
        let scale =
            window::oldest().and_then(window::scale_factor).map(|scale| Message::Window(WindowEvent::Rescaled(scale)));
        let theme = system::theme().map(Message::SystemTheme);
        #[cfg(target_os = "macos")]
        let first = Task::batch([first, menu_bar::install()]);
        (app, Task::batch([events.map(Message::Writer), first, scale, theme, playing.map(Message::Play)]))
    }

    pub fn theme(&self) -> Theme {
        self.context.theme()
    }

    pub fn subscription(&self) -> Subscription<Message> {
        system::theme_changes().map(Message::SystemTheme)
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let routed = self.route(message);
        Task::batch([routed, self.follow_settings(), self.close_if_done()])
    }

    /// Saves the settings that have changed, and has the screens follow them.
    fn follow_settings(&mut self) -> Task<Message> {
        if self.context.settings == self.saved_settings {
            return Task::none();
        }
        let before = std::mem::replace(&mut self.saved_settings, self.context.settings.clone());
        self.context.storage.keep(Change::Settings(self.context.settings.changed_since(&before)));
        self.context.settings.select_language();
        // Some words, such as those of the charts, are put together as the data is loaded.
        let reworded = if before.language == self.context.settings.language { Task::none() } else { self.refresh() };
        Task::batch([reworded, self.play.follow_settings(&mut self.context).map(Message::Play)])
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        let context = &mut self.context;
        match (message, &mut self.detour) {
            (Message::Window(event), _) => self.on_window(event),
            (Message::SystemTheme(mode), _) => {
                context.system_skin = <Theme as theme::Base>::default(mode).skin;
                Task::none()
            }
            (Message::MonitorMeasured(size), _) => {
                size.fresh().map_or_else(Task::none, |size| self.fit_to_monitor(size))
            }
            (Message::Ask(request), _) => self.grant(request),
            (Message::Notice(request), _) => {
                context.notice = None;
                request.map_or_else(Task::none, |request| self.grant(request))
            }
            (Message::Play(message), _) => {
                let action = self.play.update(message, context);
                self.follow(action, Message::Play)
            }
            (Message::Puzzles(message), _) => {
                let action = self.puzzles.update(message, context);
                self.follow(action, Message::Puzzles)
            }
            (Message::Editor(message), _) => {
                let action = self.editor.update(message, context);
                self.follow(action, Message::Editor)
            }
            (Message::History(message), _) => {
                let action = self.history.update(message, context);
                self.follow(action, Message::History)
            }
            (Message::Statistics(message), _) => {
                let action = self.statistics.update(message, context);
                self.follow(action, Message::Statistics)
            }
            (Message::Replay(message), Some(Detour::Replay(viewer))) => {
                let action = viewer.update(message, context);
                self.follow(action, Message::Replay)
            }
            (Message::Practice(message), Some(Detour::Practice(practice))) => {
                let action = practice.update(message, context);
                self.follow(action, Message::Practice)
            }
            (Message::Replay(_) | Message::Practice(_), _) => Task::none(),
            (Message::Analysis(message), _) => {
                let Some(analysis) = &mut self.analysis else { return Task::none() };
                let action = analysis.update(message, context);
                self.notice_analysis();
                self.follow(action, Message::Analysis)
            }
            (Message::Dialog(message), _) => {
                let action = Dialog::update(&mut self.dialog, message, context);
                self.follow(action, Message::Dialog)
            }
            (Message::Transfer(message), _) => {
                let action = self.transfers.update(message, context);
                self.follow(action, Message::Transfer)
            }
            (Message::Writer(event), _) => self.on_writer(event),
            (Message::Written(written), _) => self.on_written(written),
            (Message::Opened(answer), _) => {
                let opened = answer.fresh().and_then(|opened| context.or_complain(opened));
                opened.map_or_else(Task::none, |opened| self.on_opened(opened))
            }
            (Message::Recovered { game, asked }, _) => self.on_recovered(game, asked),
            (Message::Upkeep(message), _) => self.on_upkeep(message),
            (Message::NoFileManager(cause), _) => {
                context.complain(tr!("no-file-manager", cause = cause.to_string()));
                Task::none()
            }
            (Message::Settled, _) => Task::none(),
        }
    }

    /// Runs a screen's task, and grants its request.
    fn follow<M: Send + 'static>(&mut self, action: Action<M>, wrap: fn(M) -> Message) -> Task<Message> {
        let granted = action.request.map(|request| self.grant(request));
        Task::batch([action.task.map(wrap)].into_iter().chain(granted))
    }
}
