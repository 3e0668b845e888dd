use std::collections::BTreeSet;
use std::num::{NonZeroU8, NonZeroU16};
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::board::{Level, Spec};
use crate::data::labels;
use crate::data::settings::{self, Values};
use crate::game::{Deal, Measure, ModeName};
use crate::input::Options;
use crate::locale::Language;
use crate::render::Skin;
use crate::round::Terms;
use crate::solver::Difficulty;
use crate::ui::theme::SMALLEST_WINDOW;

/// What the window remembers between runs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub player: String,
    /// Whom the editor names as the author of a new layout.
    pub author: String,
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
    /// Of no-guess boards. `None` is any.
    pub difficulty: Option<Difficulty>,
    pub mode: ModeName,
    pub countdown_seconds: NonZeroU16,
    pub board: Spec,
    pub recent_boards: Vec<Spec>,
    /// The side of a cell in play, in logical pixels. `None` fits the board to the window.
    pub cell_size: Option<u8>,
    pub counters: bool,
    /// The measures that the history shows.
    pub columns: BTreeSet<Measure>,
    pub snapshot_cell: NonZeroU8,
    pub snapshot_board_only: bool,
    pub window: [u16; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            player: labels::system_player(),
            author: String::new(),
            skin: None,
            language: None,
            volume: 50,
            muted: false,
            click_chords: true,
            question_marks: false,
            first_click_opens: true,
            no_guess: false,
            difficulty: None,
            mode: ModeName::Classic,
            countdown_seconds: const { NonZeroU16::new(120).unwrap() },
            board: Level::Beginner.spec(),
            recent_boards: Vec::new(),
            cell_size: None,
            counters: false,
            columns: [Measure::Time, Measure::Bbbv, Measure::Speed, Measure::Efficiency].into(),
            snapshot_cell: const { NonZeroU8::new(32).unwrap() },
            snapshot_board_only: false,
            window: [1280, 800],
        }
    }
}

impl Settings {
    pub const CELL_SIZES: RangeInclusive<u8> = 12..=48;
    const RECENT_BOARDS: usize = 6;

    pub fn load(folder: &Path) -> Self {
        Self::of(settings::read(folder).inspect_err(|error| error.log("reading the settings")).unwrap_or_default())
    }

    /// Takes each value that is valid, so that a bad one costs only itself.
    fn of(values: Values) -> Self {
        values.into_iter().fold(Self::default(), |settings, (name, value)| {
            let mut changed = settings.values();
            changed.insert(name, value);
            serde_json::from_value(changed.into()).unwrap_or(settings)
        })
    }

    fn values(&self) -> Values {
        serde_json::to_value(self).and_then(serde_json::from_value).expect("a struct of plain data")
    }

    /// Writing only these leaves what another window has changed.
    pub fn changed_since(&self, before: &Self) -> Values {
        let before = before.values();
        self.values().into_iter().filter(|(name, value)| before.get(name) != Some(value)).collect()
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

    pub fn terms(&self) -> Terms<'_> {
        let mode = self.mode.with_limit(u32::from(self.countdown_seconds.get()) * 1000);
        let graded = self.difficulty.filter(|_| self.no_guess).map(Difficulty::deal);
        Terms {
            player: &self.player,
            mode,
            deal: graded.unwrap_or(Deal::wanted(self.no_guess, self.first_click_opens)),
        }
    }

    /// The fixed side of a cell, if there is one, made larger by this many steps.
    pub fn cell_size_after(&self, steps: i8) -> Option<u8> {
        let size = self.cell_size?.saturating_add_signed(steps.saturating_mul(2));
        Some(size.clamp(*Self::CELL_SIZES.start(), *Self::CELL_SIZES.end()))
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
    fn every_setting_of_the_second_release_is_kept() {
        let frozen: Values = serde_json::from_str(include_str!("../../../tests/fixtures/0.2.0/settings.json")).unwrap();
        let kept = Settings::of(frozen.clone()).values();
        frozen.iter().for_each(|(name, value)| assert_eq!(kept.get(name), Some(value), "{name}"));
    }

    #[test]
    fn damage_costs_only_the_damaged_setting() {
        let loaded = |json| Settings::of(serde_json::from_str(json).unwrap());
        let expected = Settings { player: "王".into(), volume: 7, ..Settings::default() };
        assert_eq!(
            loaded(r#"{"player": "王", "skin": "retired", "volume": 7, "board": [[9, 9], 81], "gone": 1}"#),
            expected
        );
    }
}
