//! The real program, run in a scratch folder.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use assert_cmd::assert::Assert;
use serde_json::Value;
use tempfile::TempDir;

/// The layout in every sandbox's `corners.txt`.
pub const CORNERS: &str = "*..\n...\n..*\n";
/// Console moves that win it.
pub const WIN: &str = "1 3\nf 1 1\n3 1\n";

/// A working folder, with the data folder `data` in it.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write("corners.txt", CORNERS);
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// The program with the arguments in `line`, which has spaces only between them.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minebook"));
        command.current_dir(&self.0).env("MINEBOOK_DATA_DIR", "data").env("TZ", "UTC");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").args(line.split_whitespace());
        command
    }

    pub fn run(&self, line: &str) -> Assert {
        self.run_with(line, &[], "")
    }

    /// Runs `line`, followed by arguments that may hold anything.
    pub fn run_with(&self, line: &str, more: &[&str], input: &str) -> Assert {
        assert_cmd::Command::from(self.command(line)).args(more).write_stdin(input).assert()
    }

    /// The output of a command that must succeed.
    pub fn text(&self, line: &str) -> String {
        self.run(line).success().out()
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --format json"))).unwrap()
    }

    /// One field of each game that `games` lists with these options.
    pub fn column(&self, options: &str, field: &str) -> Vec<Value> {
        self.json(&format!("games {options}")).as_array().unwrap().iter().map(|game| game[field].clone()).collect()
    }

    pub fn play(&self, player: &str, moves: &str) -> Assert {
        self.run_with("console --layout corners.txt --player", &[player], moves).success()
    }

    /// A game of `corners.txt` that waits for its first move.
    pub fn begin(&self) -> Running {
        let mut command = self.command("console --layout corners.txt");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut game = Running { out: BufReader::new(child.stdout.take().unwrap()), child };
        game.await_board();
        game
    }
}

pub struct Running {
    child: Child,
    out: BufReader<ChildStdout>,
}

impl Running {
    /// Makes a move that changes the board without ending the game, and waits until it is written or has failed to be.
    pub fn play(&mut self, line: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.await_board();
        self
    }

    fn await_board(&mut self) {
        assert!((&mut self.out).lines().any(|line| line.unwrap().starts_with("Mines left")));
    }

    /// Makes the last move. The result has the exit code and all the warnings.
    pub fn finish(self, line: &str) -> Assert {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}").unwrap();
        Assert::new(self.child.wait_with_output().unwrap())
    }

    pub fn kill(mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub trait Printed: Sized {
    fn out(&self) -> String;

    /// Asserts that standard error holds this text.
    fn says(self, text: &str) -> Self;
}

impl Printed for Assert {
    fn out(&self) -> String {
        String::from_utf8(self.get_output().stdout.clone()).unwrap()
    }

    #[track_caller]
    fn says(self, text: &str) -> Self {
        let said = String::from_utf8_lossy(&self.get_output().stderr);
        assert!(said.contains(text), "{text:?} is not in {said:?}");
        self
    }
}
