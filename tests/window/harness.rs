use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once};
use std::task::{Context, Poll, Wake};
use std::time::{Duration, Instant};

use iced::futures::StreamExt;
use iced::futures::stream::{BoxStream, SelectAll};
use iced::keyboard::{self, Key, Modifiers};
use iced::widget::Id;
use iced::{Event, Point, Rectangle, Size, Task, mouse, touch, window};
use iced_test::runtime::{Action, clipboard, task};
use iced_test::selector::{Candidate, Target};
use iced_test::{Simulator, simulator};
use image::RgbaImage;
use minebook::data::{DataFolder, Filter, Row, SavedLayout, Sort};
use minebook::formats::{self, Content};
use minebook::game::Outcome;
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

    /// The texts that reach past the window's left or right edge, or were squeezed out of their row.
    pub fn texts_out_of_sight(&self) -> Vec<String> {
        let (mut lost, width) = (Vec::new(), self.size.width);
        let visit = |candidate: Candidate<'_>| {
            if let Candidate::Text { content, bounds, .. } = candidate
                && !content.is_empty()
                && (bounds.x < 0.0 || bounds.x + bounds.width > width + 0.5 || bounds.width < 1.0)
            {
                lost.push(content.to_owned());
            }
            None::<()>
        };
        self.screen().find(visit).ok();
        lost
    }

    /// Every text on screen, with its place.
    pub fn texts(&self) -> Vec<(String, Rectangle)> {
        let mut texts = Vec::new();
        let visit = |candidate: Candidate<'_>| {
            if let Candidate::Text { content, bounds, .. } = candidate {
                texts.push((content.to_owned(), bounds));
            }
            None::<()>
        };
        self.screen().find(visit).ok();
        texts
    }

    #[track_caller]
    pub fn sees_no(&mut self, words: &str) -> &mut Self {
        self.until(&format!("the end of {words}"), |window| (!window.shows(words)).then_some(()));
        self
    }

    /// Replaces the text of the field with this id, and presses Enter if `submit`.
    pub fn fill(&mut self, id: &'static str, text: &str, submit: bool) -> &mut Self {
        self.act(|screen| {
            screen.click(Id::new(id)).unwrap();
            screen.tap_key(Named::End);
            (0..300).for_each(|_| _ = screen.tap_key(Named::Backspace));
            screen.typewrite(text);
        });
        if submit {
            self.act(|screen| {
                screen.click(Id::new(id)).unwrap();
                screen.tap_key(Named::Enter);
            });
        }
        self
    }

    /// Names a file in the dialog that is up.
    pub fn name_file(&mut self, file: &Path) -> &mut Self {
        self.fill("first-field", file.to_str().unwrap(), true)
    }

    /// A path outside the data folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Holds these keys down until the next call, or the next shortcut.
    pub fn hold(&mut self, modifiers: Modifiers) -> &mut Self {
        self.events([Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers))])
    }

    /// Holds a finger on a cell.
    pub fn long_press(&mut self, x: u8, y: u8) -> &mut Self {
        let Event::Mouse(mouse::Event::CursorMoved { position }) = self.move_to((x, y)) else { unreachable!() };
        let later = window::Event::RedrawRequested(Instant::now() + Duration::from_secs(2));
        self.events([
            Event::Touch(touch::Event::FingerPressed { id: touch::Finger(1), position }),
            Event::Window(later),
        ])
    }

    pub fn layouts(&mut self, test: impl Fn(&[SavedLayout]) -> bool) -> Vec<SavedLayout> {
        let data = self.data();
        self.until("the layouts", |_| Some(data.layouts().unwrap()).filter(|layouts| test(layouts)))
    }

    /// Whether some text on screen contains these words.
    pub fn shows(&self, words: &str) -> bool {
        let holds = |candidate: Candidate<'_>| {
            matches!(candidate, Candidate::Text { content, .. } if content.contains(words)).then_some(())
        };
        self.screen().find(holds).is_ok()
    }

    /// Whether exactly this many texts read like this.
    pub fn shows_times(&self, text: &str, times: usize) -> bool {
        let mut count = 0;
        let visit = |candidate: Candidate<'_>| {
            count += usize::from(matches!(candidate, Candidate::Text { content, .. } if content == text));
            None::<()>
        };
        self.screen().find(visit).ok();
        count == times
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

    /// Clicks the topmost text of those that read like this, as one in a dialog is.
    pub fn click_last(&mut self, text: &str) -> &mut Self {
        let last = |window: &Self| {
            let mut last = None;
            let visit = |candidate: Candidate<'_>| {
                if matches!(&candidate, Candidate::Text { content, .. } if *content == text) {
                    last = candidate.visible_bounds().or(last);
                }
                None::<()>
            };
            window.screen().find(visit).ok();
            last
        };
        let bounds = self.until(text, last);
        self.act(|screen| {
            screen.point_at(bounds.center());
            screen.simulate(simulator::click());
        })
    }

    /// Opens a long menu, scrolls to its end, and clicks the item there.
    pub fn choose_last(&mut self, menu: &str, item: &str) -> &mut Self {
        self.until(item, |window| {
            let mut screen = window.screen();
            screen.click(menu).and_then(|_| screen.find(item)).ok()
        });
        self.act(|screen| {
            let face = screen.click(menu).unwrap().bounds();
            screen.point_at(Point::new(face.x + 20.0, face.y + 120.0));
            let delta = mouse::ScrollDelta::Pixels { x: 0.0, y: -1e5 };
            screen.simulate([Event::Mouse(mouse::Event::WheelScrolled { delta })]);
            screen.click(item).unwrap();
        })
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
        self.chord(Modifiers::COMMAND, letter)
    }

    pub fn command_shift(&mut self, letter: &str) -> &mut Self {
        self.chord(Modifiers::COMMAND | Modifiers::SHIFT, letter)
    }

    fn chord(&mut self, held: Modifiers, letter: &str) -> &mut Self {
        let mut press = simulator::press_key(Key::Character(letter.into()), None);
        if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut press {
            *modifiers = held;
        }
        self.events([press, Event::Keyboard(keyboard::Event::ModifiersChanged(Modifiers::empty()))])
    }

    pub fn window_event(&mut self, event: window::Event) -> &mut Self {
        self.events([Event::Window(event)])
    }

    fn events(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.act(|screen| drop(screen.simulate(events)))
    }

    pub fn board_bounds(&self) -> Rectangle {
        self.screen().find(Id::new("board")).unwrap().bounds()
    }

    pub fn point_at(&mut self, x: u8, y: u8) -> &mut Self {
        self.events([self.move_to((x, y))])
    }

    fn move_to(&self, (x, y): (u8, u8)) -> Event {
        let board = self.board_bounds();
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
        let data = self.data();
        let rows = || data.rows(&data.game_ids(&Filter::default(), Sort::default(), None).unwrap()).unwrap();
        self.until("the games", |_| Some(rows()).filter(|rows| test(rows)))
    }
}
