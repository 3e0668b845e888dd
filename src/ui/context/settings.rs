use std::num::{NonZeroU8, NonZeroU16};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::board::{Level, Spec};
use crate::data::{files, labels};
use crate::game::Deal;
use crate::input::Options;
use crate::locale::Language;
use crate::render::Skin;
use crate::store::ModeName;
use crate::ui::theme::SMALLEST_WINDOW;

/// What the window remembers between runs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub player: String,
    /// `None` follows the system, here and for the language.
    pub skin: Option<Skin>,
    pub language: Option<Language>,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub click_chords: bool,
    pub question_marks: bool,
    pub first_click_opens: bool,
    pub no_guess: bool,
    pub mode: ModeName,
    pub countdown_seconds: NonZeroU16,
    pub board: Spec,
    pub recent_boards: Vec<Spec>,
    pub snapshot_cell: NonZeroU8,
    pub snapshot_board_only: bool,
    pub window: [u16; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            player: labels::system_player(),
            skin: None,
            language: None,
            volume: 50,
            muted: false,
            click_chords: true,
            question_marks: false,
            first_click_opens: true,
            no_guess: false,
            mode: ModeName::Classic,
            countdown_seconds: const { NonZeroU16::new(120).unwrap() },
            board: Level::Beginner.spec(),
            recent_boards: Vec::new(),
            snapshot_cell: const { NonZeroU8::new(32).unwrap() },
            snapshot_board_only: false,
            window: [1280, 800],
        }
    }
}

impl Settings {
    pub const FILE_NAME: &str = "settings.json";
    const RECENT_BOARDS: usize = 6;

    pub fn load(folder: &Path) -> Self {
        Self::from_json(&files::read(&folder.join(Self::FILE_NAME)).unwrap_or_default())
    }

    /// Takes each setting that is valid, so that a bad one costs only itself.
    fn from_json(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let whole = serde_json::from_str::<Map<String, Value>>(&text);
        // We write a setting on each line, so a file that is not JSON any more may still have good lines.
        let line =
            |line: &str| serde_json::from_str::<Map<_, _>>(&format!("{{{}}}", line.trim().trim_end_matches(','))).ok();
        let found = whole.unwrap_or_else(|_| text.lines().filter_map(line).flatten().collect());
        found.into_iter().fold(Self::default(), |settings, (key, value)| {
            let mut changed = serde_json::json!(settings);
            changed[key] = value;
            serde_json::from_value(changed).unwrap_or(settings)
        })
    }

    pub fn to_json(&self) -> Vec<u8> {
        let all = serde_json::json!(self);
        let lines: Vec<String> =
            all.as_object().into_iter().flatten().map(|(key, value)| format!("  {key:?}: {value}")).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n")).into_bytes()
    }

    pub fn window_size(&self) -> iced::Size {
        let [width, height] = self.window.map(|side| f32::from(side.min(8192)));
        iced::Size::new(width, height).max(SMALLEST_WINDOW)
    }

    pub fn select_language(&self) {
        self.language.unwrap_or_else(Language::of_system).select();
    }

    pub fn input(&self, flag_mode: bool) -> Options {
        Options { question_marks: self.question_marks, click_chords: self.click_chords, flag_mode }
    }

    pub fn deal(&self) -> Deal {
        match (self.no_guess, self.first_click_opens) {
            (true, _) => Deal::NoGuess,
            (false, true) => Deal::Opening,
            (false, false) => Deal::Safe,
        }
    }

    pub fn choose_board(&mut self, spec: Spec) {
        self.board = spec;
        if spec.level().is_none() {
            self.recent_boards.retain(|&recent| recent != spec);
            self.recent_boards.insert(0, spec);
            self.recent_boards.truncate(Self::RECENT_BOARDS);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damage_costs_only_the_damaged_setting() {
        let chosen = Settings { player: "王".into(), volume: 7, skin: Some(Skin::Classic), ..Settings::default() };
        let json = String::from_utf8(chosen.to_json()).unwrap();
        assert_eq!(Settings::from_json(json.as_bytes()), chosen);
        for damage in ["\"retired\"", "\"cla", "\u{0}"] {
            let loaded =
                Settings::from_json(json.replace("\"classic\",\n  \"snap", &format!("{damage},\n  \"snap")).as_bytes());
            assert_eq!(loaded, Settings { skin: None, ..chosen.clone() }, "{damage}");
        }
        assert_eq!(Settings::from_json(br#"{"board": [[9, 9], 81], "gone": 1}"#), Settings::default());
    }
}
