use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::{Attempt, Effect, Metrics, Mode, PointerPath, Recording, Status};

/// How the mines were placed. Times compare only between games dealt alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    /// At random, sparing the first cell.
    Safe,
    /// At random, sparing the first cell and its neighbours.
    Opening,
    /// Uniformly among the boards that need no guess.
    NoGuess,
    /// At random, and then moved until no guess was needed.
    Repaired,
    /// Before the game: by hand, or as a board played again.
    Fixed,
    /// Searched for until it needed no guess and had exactly this difficulty.
    NoGuessEasy,
    NoGuessMedium,
    NoGuessHard,
    NoGuessEvil,
}

impl Deal {
    /// The deal that a player's two choices ask for.
    pub fn wanted(no_guess: bool, first_click_opens: bool) -> Self {
        match (no_guess, first_click_opens) {
            (true, _) => Self::NoGuess,
            (false, true) => Self::Opening,
            (false, false) => Self::Safe,
        }
    }

    pub fn is_no_guess(self) -> bool {
        !matches!(self, Self::Safe | Self::Opening | Self::Fixed)
    }
}

/// Why a game cannot rank, even if won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unranked {
    Hint,
    Probabilities,
    Seeded,
    Piped,
    PlayedOn,
    /// Another program recorded it with aids, or with the board known beforehand.
    Aided,
    /// Another program recorded it under rules that are not the classic ones.
    OtherRules,
    /// It was unfinished in a backup or another database, where it may since have been ended and looked at.
    Restored,
}

/// Whether a board's mines may be shown once a game on it is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    FaceUp,
    /// It is someone else's puzzle, still to be solved.
    FaceDown,
}

/// A name as it is stored and compared: without surrounding spaces, and in Unicode's composed form. Blank is none.
pub fn player_name(typed: &str) -> Option<String> {
    Some(typed.trim().nfc().collect::<String>()).filter(|name| !name.is_empty())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Abandoned,
    /// Still running, or interrupted and able to resume. Its mines are a secret.
    Unfinished,
}

/// A recording, with who played it, when and how.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub uid: Uuid,
    pub player: Option<String>,
    pub started_at: Option<DateTime<Utc>>,
    pub deal: Deal,
    pub mode: Mode,
    pub unranked: Option<Unranked>,
    /// The title that a fixed layout had when it was played.
    pub title: Option<String>,
    /// The program that recorded it, unless that was Minebook.
    pub program: Option<String>,
    /// Its clock was stopped on the way, by a pause or an interruption.
    pub paused: bool,
    pub starred: bool,
    pub note: String,
    /// What people have written on the moves with these indices. None is empty.
    pub comments: BTreeMap<u32, String>,
    /// How practice went on the positions just before these moves.
    pub practice: BTreeMap<u32, Attempt>,
    pub recording: Recording,
    pub pointer: PointerPath,
    /// The other program's file, kept so that a better importer can read it again.
    pub original: Option<Vec<u8>>,
}

impl Record {
    const LONGEST_FALSE_START_MS: u32 = 3000;

    /// An anonymous, undated classic game.
    pub fn new(uid: Uuid, deal: Deal, recording: Recording) -> Self {
        Self {
            uid,
            player: None,
            started_at: None,
            deal,
            mode: Mode::Classic,
            unranked: None,
            title: None,
            program: None,
            paused: false,
            starred: false,
            note: String::new(),
            comments: BTreeMap::new(),
            practice: BTreeMap::new(),
            recording,
            pointer: PointerPath::default(),
            original: None,
        }
    }

    /// The recording's metrics, with the pointer's path.
    pub fn metrics(&self) -> Metrics {
        Metrics { path: self.pointer.length(), ..self.recording.metrics() }
    }

    /// How the game ended, given that it has.
    pub fn outcome(&self) -> Outcome {
        match self.recording.status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Playing if self.timed_out() => Outcome::Lost,
            Status::Playing => Outcome::Abandoned,
        }
    }

    /// Whether it was given up or lost almost at once, as speed players do while they look for a good opening.
    pub fn is_false_start(&self) -> bool {
        const MOST_CHANGES: usize = 5;
        let is_short = self.deal != Deal::Fixed
            && self.outcome() != Outcome::Won
            && self.recording.duration_ms() <= Self::LONGEST_FALSE_START_MS;
        is_short && {
            let mut game = self.recording.game_after(0);
            let changes = self.recording.moves().iter().filter(|step| game.apply(step.action) != Effect::Nothing);
            changes.count() <= MOST_CHANGES
        }
    }

    /// Whether a countdown ran out before the board was settled.
    pub fn timed_out(&self) -> bool {
        self.recording.status() == Status::Playing
            && matches!(self.mode, Mode::Countdown { limit_ms } if self.recording.duration_ms() >= limit_ms)
    }
}
