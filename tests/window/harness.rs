mod input;
mod looking;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::task::{Context, Poll, Wake};
use std::time::{Duration, Instant};

use iced::futures::StreamExt;
use iced::futures::stream::{BoxStream, SelectAll};
pub use iced::keyboard::key::Named;
pub use iced::mouse::Button::{Left, Right};
use iced::{Size, Task, window};
use iced_test::Simulator;
use iced_test::runtime::{Action, clipboard, task};
use minebook::data::{DataFolder, Filter, Sort};
use minebook::formats::{self, Content};
use minebook::game::Outcome;
use minebook::ui::{App, Folders, Message, Theme};
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Whether a task has asked to be polled again.
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::SeqCst);
    }
}

/// The window, with a runtime that runs its tasks and a clipboard.
pub struct Window {
    app: App,
    tasks: SelectAll<BoxStream<'static, Action<Message>>>,
    home: Arc<TempDir>,
    size: Size,
    pub clipboard: Option<String>,
    pub closed: bool,
    /// The columns and rows of the board on show.
    pub board: (u8, u8),
}

/// A folder with settings in it. `more` starts with a comma.
fn new_home(more: &str) -> Arc<TempDir> {
    // The cells of a snapshot are as large as those of a small board on screen at 200%.
    let usual =
        r#""player": "ann", "language": "english", "muted": true, "snapshot_board_only": true, "snapshot_cell": 114"#;
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("data")).unwrap();
    std::fs::write(home.path().join("data/settings.json"), format!("{{{usual}{more}}}")).unwrap();
    home.into()
}

impl Window {
    /// Opens on a data folder that has these files.
    pub fn with_files(files: &[(&str, &[u8])]) -> Self {
        let home = new_home("");
        files.iter().for_each(|(name, bytes)| std::fs::write(home.path().join("data").join(name), bytes).unwrap());
        Self::start(home, None)
    }

    /// The language is the whole process's, so a test in any but English needs a process of its own.
    pub fn sized(width: f32, height: f32, language: &str) -> Self {
        let mut window = Self::start(new_home(&format!(r#", "language": "{language}""#)), None);
        window.size = Size::new(width, height);
        window.window_event(window::Event::Resized(Size::new(width, height)));
        window
    }

    /// A second window on the same folder.
    pub fn another(&self) -> Self {
        Self { board: self.board, ..Self::start(self.home.clone(), None) }
    }

    /// Closes as the player would, and starts again on the same folder after `meanwhile`.
    pub fn restart(mut self, meanwhile: impl FnOnce(&Path)) -> Self {
        self.quit();
        let Self { app, tasks, home, board, .. } = self;
        drop((app, tasks));
        std::fs::File::create(home.path().join("data/draft.lock")).unwrap().lock().unwrap();
        meanwhile(&home.path().join("data"));
        Self { board, ..Self::start(home, None) }
    }

    pub fn quit(&mut self) {
        self.command("q").until("closing", |window| window.closed.then_some(()));
    }

    pub fn new() -> Self {
        Self::start(new_home(""), None)
    }

    /// Opens on a layout whose rows are set apart by spaces.
    pub fn playing(rows: &str) -> Self {
        Self::opening(rows.replace(' ', "\n").as_bytes())
    }

    pub fn opening(file: &[u8]) -> Self {
        Self::start(new_home(""), Some(formats::read(file, "").unwrap()))
    }

    /// Ends the program without warning, and starts it again on the same folder.
    pub fn crash(self) -> Self {
        let Self { app, tasks, home, board, .. } = self;
        drop((app, tasks));
        let mut probe = DataFolder::open(&home.path().join("data")).unwrap();
        let unfinished = probe
            .game_ids(&Filter { outcome: Some(Outcome::Unfinished), ..Filter::default() }, Sort::default(), None)
            .unwrap();
        // The old writer lets go of its game a moment after the window is gone.
        while !unfinished.is_empty() && probe.recover(None).unwrap().is_none() {
            std::thread::yield_now();
        }
        drop(probe);
        // And of its draft, once it has written all that it was given.
        std::fs::File::create(home.path().join("data/draft.lock")).unwrap().lock().unwrap();
        Self { board, ..Self::start(home, None) }
    }

    fn start(home: Arc<TempDir>, content: Option<Content>) -> Self {
        static FONTS: Once = Once::new();
        FONTS.call_once(minebook::ui::load_fonts);
        let folders = Folders { data: home.path().join("data"), pictures: home.path().join("pictures") };
        let size = if let Some(Content::Layout(design)) = &content { Some(design.layout.size()) } else { None };
        let board = size.map_or((9, 9), |size| (size.width(), size.height()));
        let (app, first) = App::new(folders, content.map(minebook::data::Openable::Content));
        let mut window = Self {
            app,
            tasks: SelectAll::new(),
            home,
            size: Size::new(1280.0, 800.0),
            clipboard: None,
            closed: false,
            board,
        };
        window.run(first);
        window
    }

    fn run(&mut self, task: Task<Message>) {
        self.tasks.extend(task::into_stream(task));
    }

    /// The next thing that a task asks for, unless all are waiting for other threads.
    fn ready(&mut self) -> Option<Action<Message>> {
        let woken = Arc::new(Woken(true.into()));
        while woken.0.swap(false, Ordering::SeqCst) {
            if let Poll::Ready(action) = self.tasks.poll_next_unpin(&mut Context::from_waker(&woken.clone().into())) {
                return action;
            }
        }
        None
    }

    fn send(&mut self, messages: Vec<Message>) {
        for message in messages {
            let task = self.app.update(message);
            self.run(task);
        }
        while let Some(action) = self.ready() {
            match action {
                Action::Output(message) => self.send(vec![message]),
                Action::Clipboard(clipboard::Action::Write { contents, .. }) => self.clipboard = Some(contents),
                Action::Clipboard(clipboard::Action::Read { channel, .. }) => {
                    drop(channel.send(self.clipboard.clone()));
                }
                Action::Exit => self.closed = true,
                _ => {}
            }
        }
    }

    fn screen(&self) -> Simulator<'_, Message, Theme> {
        let settings = iced::Settings {
            default_font: iced::Font::with_name("Inter Variable"),
            default_text_size: 14.into(),
            ..Default::default()
        };
        Simulator::with_size(settings, self.size, self.app.view())
    }

    fn act(&mut self, act: impl FnOnce(&mut Simulator<'_, Message, Theme>)) -> &mut Self {
        let mut screen = self.screen();
        act(&mut screen);
        let messages = screen.into_messages().collect();
        self.send(messages);
        self
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, mut found: impl FnMut(&Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            self.send(Vec::new());
            if let Some(value) = found(self) {
                return value;
            }
            assert!(start.elapsed() < PATIENCE, "never came: {what}");
            std::thread::sleep(Duration::from_millis(5));
            // The screen is built anew for each event, and with it the next alarm, which is at most a second away.
            self.window_event(window::Event::RedrawRequested(Instant::now() + Duration::from_secs(1)));
        }
    }

    /// Fires the timers that are due within this time.
    pub fn draw_after(&mut self, time: Duration) -> &mut Self {
        self.window_event(window::Event::RedrawRequested(Instant::now() + time))
    }
}
