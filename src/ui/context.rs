//! What every screen is handed.

pub mod desktop;
pub mod export;
pub mod job;
pub mod notice;
pub mod request;
pub mod settings;
pub mod shortcut;
pub mod sides;
pub mod sound;
pub mod storage;

use std::path::PathBuf;

use iced::Size;
use iced::keyboard::Modifiers;
use job::Answer;
use notice::Notice;
use request::Request;
use settings::Settings;
use sides::Sides;
use sound::{Sound, Speaker};
use storage::{Fallible, Storage};

use super::Theme;
use crate::data::Reviews;
use crate::render::{Skin, Style};

#[derive(Debug, Clone)]
pub struct Folders {
    pub data: PathBuf,
    /// Where snapshots and exports go.
    pub pictures: PathBuf,
}

#[derive(Debug)]
pub struct Context {
    pub folders: Folders,
    pub settings: Settings,
    pub storage: Storage,
    pub speaker: Speaker,
    pub reviews: Reviews,
    pub sides: Sides,
    /// No game has been recorded yet.
    pub is_newcomer: bool,
    pub notice: Option<Notice>,
    /// Steps in or out from the size at which the board fits.
    pub zoom: i8,
    pub window: Size,
    pub scale: f32,
    pub system_skin: Skin,
    pub modifiers: Modifiers,
}

impl Context {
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
        self.notice = Some(Notice::new(&text, false, None));
    }

    pub fn offer(&mut self, text: String, name: String, request: Request) {
        self.notice = Some(Notice::new(&text, false, Some((name, request))));
    }

    pub fn complain(&mut self, problem: impl ToString) {
        self.notice = Some(Notice::new(&problem.to_string(), true, None));
    }

    /// The value of a result, after telling the user if there is none.
    pub fn or_complain<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|problem| self.complain(problem)).ok()
    }

    /// The value of an answer that is still wanted and did not fail.
    pub fn accept<T>(&mut self, answer: Answer<Fallible<T>>) -> Option<T> {
        self.or_complain(answer.fresh()?)
    }
}
