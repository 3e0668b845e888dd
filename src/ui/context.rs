//! What every screen is handed.

pub mod job;
pub mod request;
pub mod settings;
pub mod shortcut;
pub mod sound;
pub mod storage;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use iced::Size;
use iced::keyboard::Modifiers;

use super::Theme;
use super::context::job::Answer;
use super::context::request::Request;
use super::context::settings::Settings;
use super::context::sound::{Sound, Speaker};
use super::context::storage::{Backend, Fallible};
use crate::locale::shorten;
use crate::render::{Skin, Style};

#[derive(Debug, Clone)]
pub struct Folders {
    pub data: PathBuf,
    /// Where snapshots and exports go.
    pub pictures: PathBuf,
}

/// A passing message, perhaps with one thing to do about it.
#[derive(Debug, Clone)]
pub struct Toast {
    pub text: String,
    pub failure: bool,
    pub offer: Option<(String, Request)>,
    pub until: Instant,
}

/// What every screen has to hand.
#[derive(Debug)]
pub struct Shared {
    pub folders: Folders,
    pub settings: Settings,
    pub backend: Backend,
    pub speaker: Speaker,
    pub toast: Option<Toast>,
    /// Steps in or out from the size at which the board fits.
    pub zoom: i8,
    pub window: Size,
    pub scale: f32,
    pub system_skin: Skin,
    pub modifiers: Modifiers,
}

impl Shared {
    pub fn theme(&self) -> Theme {
        Theme { skin: self.settings.skin.unwrap_or(self.system_skin), scale: self.scale }
    }

    pub fn snapshot_style(&self) -> Style {
        Style {
            skin: self.theme().skin,
            cell: self.settings.snapshot_cell.get().into(),
            board_only: self.settings.snapshot_board_only,
        }
    }

    /// Whether the window is too narrow for words on every button.
    pub fn compact(&self) -> bool {
        self.window.width < 1180.0
    }

    pub fn play(&self, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 {
            self.speaker.play(sound, f32::from(self.settings.volume.min(100)) / 100.0);
        }
    }

    pub fn notify(&mut self, text: String) {
        self.show(text, false, None);
    }

    pub fn offer(&mut self, text: String, name: String, request: Request) {
        self.show(text, false, Some((name, request)));
    }

    pub fn complain(&mut self, problem: impl ToString) {
        self.show(problem.to_string(), true, None);
    }

    pub fn show(&mut self, text: String, failure: bool, offer: Option<(String, Request)>) {
        let until = Instant::now() + Duration::from_secs(if failure || offer.is_some() { 10 } else { 4 });
        let lines: Vec<String> = text.lines().take(3).map(|line| shorten(line, 400)).collect();
        self.toast = Some(Toast { text: lines.join("\n"), failure, offer, until });
    }

    /// The value of a result, after telling the user if there is none.
    pub fn ok<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|problem| self.complain(problem)).ok()
    }

    /// The value of an answer that is still wanted and did not fail.
    pub fn accept<T>(&mut self, answer: Answer<Fallible<T>>) -> Option<T> {
        self.ok(answer.fresh()?)
    }
}
