//! A desktop of the test's own, and the program on it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use assert_cmd::assert::OutputAssertExt;
use minebook::data::{DataFolder, Filter, Sort};
use minebook::game::{Outcome, Record};
use tempfile::TempDir;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub struct Desktop {
    program: Option<Running>,
    _server: Running,
    /// The variable that names the display, and its value.
    display: (&'static str, String),
    home: TempDir,
}

#[track_caller]
pub fn until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = found() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "never came: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Desktop {
    pub fn new(server: Running, display: (&'static str, String), home: TempDir) -> Self {
        Self { program: None, _server: server, display, home }
    }

    pub fn x11(size: &str) -> Self {
        let arguments = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &format!("{size}x24")];
        let mut server =
            Running::start(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self::new(server, ("DISPLAY", format!(":{number}")), TempDir::new().unwrap())
    }

    /// Opens the window on a 30×16 layout with a mine at the second cell of the top row.
    pub fn with_window(mut self, scale: &str) -> Self {
        let rows = [format!(".*{}\n", ".".repeat(28)), format!("{}\n", ".".repeat(30)).repeat(15)];
        std::fs::write(self.path("board.txt"), rows.concat()).unwrap();
        std::fs::write(self.path("settings.json"), r#"{"skin": "dark"}"#).unwrap();
        self.program = Some(Running::start(self.minebook().env("WINIT_X11_SCALE_FACTOR", scale).arg("board.txt")));
        self
    }

    pub fn kill_window(&mut self) {
        self.program = None;
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn minebook(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_minebook"))
    }

    /// A program that knows only this desktop, and so cannot reach the developer's own speakers, clipboard or files.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.home).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.envs(["HOME", "XDG_RUNTIME_DIR", "MINEBOOK_DATA_DIR"].map(|name| (name, self.home.path())));
        command.env(self.display.0, &self.display.1);
        command
    }

    /// The output of a command that must succeed. `line` has spaces only between arguments.
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split_whitespace();
        let run = self.command(words.next().unwrap()).args(words).assert().success();
        String::from_utf8(run.get_output().stdout.clone()).unwrap()
    }

    pub fn xdotool(&self, script: &str) -> String {
        self.run(&format!("xdotool {script}"))
    }

    /// Gives the window the keyboard, as a window manager would.
    pub fn focus(&self) {
        self.find_board();
        self.xdotool("search --name ^Minebook$ windowfocus --sync");
    }

    pub fn data(&self) -> DataFolder {
        DataFolder::open(self.home.path()).unwrap()
    }

    /// The left, top and side of the first cell, once the covered board has been drawn and has stopped moving.
    pub fn find_board(&self) -> (u32, u32, u32) {
        let look = || {
            let png = self.command("import").args(["-window", "root", "png24:-"]).output().unwrap().stdout;
            let screen = image::load_from_memory(&png).ok()?.into_rgb8();
            let covered = minebook::render::Skin::Dark.palette().covered.0;
            let runs = |x: u32, y: u32| {
                (0..12).all(|step| screen.get_pixel_checked(x + step, y + step).is_some_and(|pixel| pixel.0 == covered))
            };
            let inside: Vec<(u32, u32)> =
                screen.enumerate_pixels().map(|(x, y, _)| (x, y)).filter(|&(x, y)| runs(x, y)).collect();
            let (left, right) = (inside.iter().map(|at| at.0).min()?, inside.iter().map(|at| at.0).max()? + 12);
            Some((left, inside[0].1, (right - left).div_ceil(30)))
        };
        until("the board", || look().filter(|&board| look() == Some(board)))
    }

    pub fn game(&self, test: impl Fn(Outcome, &Record) -> bool) -> Record {
        until("the game", || {
            let data = self.data();
            let id = *data.game_ids(&Filter::default(), Sort::default(), Some(1)).unwrap().first()?;
            let (summary, record) = data.record_with_secrets(id).unwrap();
            test(summary.outcome, &record).then_some(record)
        })
    }
}
