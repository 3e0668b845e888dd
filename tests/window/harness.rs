use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::task::{Context, Poll, Wake};
use std::time::{Duration, Instant};

use iced::futures::StreamExt;
use iced::futures::stream::{BoxStream, SelectAll};
use iced::keyboard::{self, Key, Modifiers};
use iced::widget::Id;
use iced::{Event, Point, Rectangle, Task, mouse, window};
use iced_test::runtime::{Action, clipboard, task};
use iced_test::selector::{Candidate, Target};
use iced_test::{Simulator, simulator};
use image::RgbaImage;
use minebook::data::DataFolder;
use minebook::formats::{self, Content};
use minebook::store::{Filter, Row, Sort};
use minebook::ui::{App, Folders, Message, Theme};
use tempfile::TempDir;

pub use iced::keyboard::key::Named;
pub use iced::mouse::Button::{Left, Right};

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
    home: TempDir,
    pub clipboard: Option<String>,
    pub closed: bool,
    /// The columns and rows of the board on show.
    pub board: (u8, u8),
}

impl Window {
    pub fn new() -> Self {
        Self::start(TempDir::new().unwrap(), None)
    }

    /// Opens on a layout whose rows are set apart by spaces.
    pub fn playing(rows: &str) -> Self {
        Self::opening(rows.replace(' ', "\n").as_bytes())
    }

    pub fn opening(file: &[u8]) -> Self {
        Self::start(TempDir::new().unwrap(), Some(formats::read(file, "").unwrap()))
    }

    /// Ends the program without warning, and starts it again on the same folder.
    pub fn crash(self) -> Self {
        let Self { app, tasks, home, board, .. } = self;
        drop((app, tasks));
        let mut probe = DataFolder::open(&home.path().join("data")).unwrap();
        let unfinished = probe.store.unfinished().unwrap();
        // The old writer lets go of its game a moment after the window is gone.
        while !unfinished.is_empty() && probe.recover(None).unwrap().is_none() {
            std::thread::yield_now();
        }
        drop(probe);
        Self { board, ..Self::start(home, None) }
    }

    fn start(home: TempDir, content: Option<Content>) -> Self {
        static FONTS: Once = Once::new();
        FONTS.call_once(minebook::ui::load_fonts);
        let folders = Folders { data: home.path().join("data"), pictures: home.path().join("pictures") };
        if std::fs::create_dir(&folders.data).is_ok() {
            // The cells of a snapshot are as large as those of a small board on screen at 200%.
            let settings = r#"{"player": "ann", "language": "english", "muted": true, "snapshot_board_only": true, "snapshot_cell": 114}"#;
            std::fs::write(folders.data.join("settings.json"), settings).unwrap();
        }
        let size = if let Some(Content::Layout(design)) = &content { Some(design.layout.size()) } else { None };
        let board = size.map_or((9, 9), |size| (size.width(), size.height()));
        let (app, first) = App::new(folders, content);
        let mut window = Self { app, tasks: SelectAll::new(), home, clipboard: None, closed: false, board };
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
        Simulator::with_size(settings, (1280.0, 800.0), self.app.view())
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
        }
    }

    /// Whether some text on screen contains these words.
    pub fn shows(&self, words: &str) -> bool {
        let holds = |candidate: Candidate<'_>| {
            matches!(candidate, Candidate::Text { content, .. } if content.contains(words)).then_some(())
        };
        self.screen().find(holds).is_ok()
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(words, |window| window.shows(words).then_some(()));
        self
    }

    /// Clicks the controls with exactly these texts, one after the other, as to open a menu and choose from it.
    #[track_caller]
    pub fn click<const N: usize>(&mut self, texts: [&str; N]) -> &mut Self {
        self.until(texts[0], |window| window.screen().find(texts[0]).ok());
        self.act(|screen| texts.into_iter().for_each(|text| drop(screen.click(text).unwrap())))
    }

    /// Types at the end of the field that shows this text.
    pub fn type_in(&mut self, shown: &str, text: &str) -> &mut Self {
        let field = |candidate: Candidate<'_>| {
            matches!(&candidate, Candidate::TextInput { state, .. } if state.text() == shown)
                .then(|| Target::from(candidate))
        };
        self.act(|screen| {
            screen.click(field).unwrap();
            screen.tap_key(Named::End);
            screen.typewrite(text);
        })
    }

    pub fn press(&mut self, key: Named) -> &mut Self {
        self.act(|screen| drop(screen.simulate(simulator::tap_key(key, None))))
    }

    pub fn letter(&mut self, letter: &str) -> &mut Self {
        self.act(|screen| _ = screen.typewrite(letter))
    }

    pub fn command(&mut self, letter: &str) -> &mut Self {
        let mut press = simulator::press_key(Key::Character(letter.into()), None);
        if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut press {
            *modifiers = Modifiers::COMMAND;
        }
        self.events([press, Event::Keyboard(keyboard::Event::ModifiersChanged(Modifiers::empty()))])
    }

    pub fn window_event(&mut self, event: window::Event) -> &mut Self {
        self.events([Event::Window(event)])
    }

    fn events(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.act(|screen| drop(screen.simulate(events)))
    }

    fn move_to(&self, (x, y): (u8, u8)) -> Event {
        let board = self.screen().find(Id::new("board")).unwrap().bounds();
        let cell = board.width / f32::from(self.board.0);
        let position = Point::new(board.x + (f32::from(x) + 0.5) * cell, board.y + (f32::from(y) + 0.5) * cell);
        Event::Mouse(mouse::Event::CursorMoved { position })
    }

    pub fn drag(&mut self, button: mouse::Button, from: (u8, u8), to: (u8, u8)) -> &mut Self {
        let [press, release] =
            [mouse::Event::ButtonPressed(button), mouse::Event::ButtonReleased(button)].map(Event::Mouse);
        self.events([self.move_to(from), press, self.move_to(to), release])
    }

    pub fn cell(&mut self, button: mouse::Button, x: u8, y: u8) -> &mut Self {
        self.drag(button, (x, y), (x, y))
    }

    /// The pixels of the board on screen, at a scale of 200%.
    pub fn board_pixels(&self) -> RgbaImage {
        let (folder, mut screen) = (TempDir::new().unwrap(), self.screen());
        // The only way to the pixels of a snapshot is to have it written as a missing reference.
        let snapshot = screen.snapshot(&Theme { scale: 2.0, ..self.app.theme() }).unwrap();
        snapshot.matches_image(folder.path().join("screen")).unwrap();
        let whole = image::open(folder.path().read_dir().unwrap().next().unwrap().unwrap().path()).unwrap();
        let Rectangle { x, y, width, height } = screen.find(Id::new("board")).unwrap().bounds() * 2.0;
        whole.crop_imm(x as u32, y as u32, width as u32, height as u32).into_rgba8()
    }

    /// Does what saves a file, and gives that file.
    pub fn saved_by(&mut self, save: impl FnOnce(&mut Self) -> &mut Self) -> PathBuf {
        let files = |window: &Self| -> Vec<PathBuf> {
            let entries = window.home.path().join("pictures").read_dir().into_iter().flatten().map(Result::unwrap);
            entries
                .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
                .map(|entry| entry.path())
                .collect()
        };
        let before = files(self);
        save(self).until("a new file", |window| files(window).into_iter().find(|file| !before.contains(file)))
    }

    pub fn snapshot(&mut self) -> RgbaImage {
        image::open(self.saved_by(|window| window.press(Named::F12))).unwrap().into_rgba8()
    }

    pub fn data_file(&self, name: &str) -> PathBuf {
        self.home.path().join("data").join(name)
    }

    pub fn data(&self) -> DataFolder {
        DataFolder::open(&self.data_file("")).unwrap()
    }

    /// Waits for the stored games, newest first, to pass a test.
    #[track_caller]
    pub fn games(&mut self, test: impl Fn(&[Row]) -> bool) -> Vec<Row> {
        let store = self.data().store;
        let rows = || store.rows(&store.ids(&Filter::default(), Sort::default(), None).unwrap()).unwrap();
        self.until("the games", |_| Some(rows()).filter(|rows| test(rows)))
    }
}
