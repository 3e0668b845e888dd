//! The real program in a real window, driven by xdotool.
#![cfg(test)]
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use minebook::board::Pos;
use minebook::data::DataFolder;
use minebook::data::{Filter, Sort};
use minebook::game::{Outcome, Record};
use tempfile::TempDir;

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

struct Desktop {
    program: Option<Running>,
    _server: Running,
    display: String,
    home: TempDir,
}

fn until<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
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
    /// Opens the window on a 30×16 layout with a mine at the second cell of the top row.
    fn start(scale: &str) -> Self {
        let arguments = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2560x1600x24"];
        let mut server =
            Running(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop =
            Self { program: None, _server: server, display: format!(":{number}"), home: TempDir::new().unwrap() };
        let (layout, rows) = (
            desktop.home.path().join("board.txt"),
            [format!(".*{}\n", ".".repeat(28)), format!("{}\n", ".".repeat(30)).repeat(15)],
        );
        std::fs::write(&layout, rows.concat()).unwrap();
        std::fs::write(desktop.home.path().join("settings.json"), r#"{"skin": "dark", "muted": true}"#).unwrap();
        let mut program = desktop.command(env!("CARGO_BIN_EXE_minebook"));
        program.env("WINIT_X11_SCALE_FACTOR", scale).env("MINEBOOK_DATA_DIR", desktop.home.path()).arg(layout);
        desktop.program = Some(Running(program.spawn().unwrap()));
        desktop
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    fn xdotool(&self, script: &str) {
        assert!(self.command("xdotool").args(script.split_whitespace()).status().unwrap().success());
    }

    /// The left, top and side of the first cell, once the covered board has been drawn and has stopped moving.
    fn find_board(&self) -> (u32, u32, u32) {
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

    fn game(&self, test: impl Fn(Outcome, &Record) -> bool) -> Record {
        until("the game", || {
            let data = DataFolder::open(self.home.path()).unwrap();
            let id = *data.game_ids(&Filter::default(), Sort::default(), Some(1)).unwrap().first()?;
            let (summary, record) = data.record_with_secrets(id).unwrap();
            test(summary.outcome, &record).then_some(record)
        })
    }
}

fn cells(record: &Record) -> Vec<Option<Pos>> {
    record.recording.moves().iter().map(|step| step.action.pos()).collect()
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_hundred_clicks_with_no_delay_all_land_and_outlast_a_kill() {
    let mut desktop = Desktop::start("1");
    let (left, top, side) = desktop.find_board();
    let targets: Vec<Pos> =
        (0..100).map(|index: u16| index * 37 % 480).map(|at| Pos::new((at % 30) as u8, (at / 30) as u8)).collect();
    let click = |(index, pos): (usize, &Pos)| {
        let (x, y) = (left + u32::from(pos.x) * side + side / 2, top + u32::from(pos.y) * side + side / 2);
        let button = if index == 0 { 1 } else { 3 };
        format!("mousemove {x} {y} mousedown {button} mouseup {button} ")
    };
    desktop.xdotool(&targets.iter().enumerate().map(click).collect::<String>());
    desktop.game(|_, record| record.recording.moves().len() == targets.len());
    desktop.program = None;
    let record = desktop.game(|outcome, _| outcome == Outcome::Unfinished);
    assert_eq!(cells(&record), targets.into_iter().map(Some).collect::<Vec<_>>());
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn clicks_land_in_the_corner_cells_at_every_scale() {
    for scale in ["1.25", "1.5", "2"] {
        let desktop = Desktop::start(scale);
        let (left, top, side) = desktop.find_board();
        let (right, bottom) = (left + 30 * side - 6, top + 16 * side - 6);
        let corners = [(right, top, 3), (left, bottom, 3), (right, bottom, 3), (left, top, 1)];
        desktop.xdotool(&corners.map(|(x, y, button)| format!("mousemove {x} {y} click {button} ")).concat());
        let expected = [(29, 0), (0, 15), (29, 15), (0, 0)].map(|(x, y)| Some(Pos::new(x, y)));
        assert_eq!(cells(&desktop.game(|_, _| true)), expected, "at {scale}");
    }
}
