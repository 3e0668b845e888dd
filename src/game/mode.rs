use serde::{Deserialize, Serialize};

/// What a game is played against, besides the mines.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Classic,
    Countdown {
        limit_ms: u32,
    },
    Race,
}

impl Mode {
    pub fn limit_ms(self) -> Option<u32> {
        if let Self::Countdown { limit_ms } = self { Some(limit_ms) } else { None }
    }
}

/// A [`Mode`] without its settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModeName {
    Classic,
    Countdown,
    Race,
}

impl ModeName {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Countdown, Self::Race];

    /// The mode of this name. Only a countdown has a limit.
    pub fn with_limit(self, limit_ms: u32) -> Mode {
        match self {
            Self::Classic => Mode::Classic,
            Self::Countdown => Mode::Countdown { limit_ms },
            Self::Race => Mode::Race,
        }
    }

    /// The next one of [`ModeName::ALL`], going round.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl From<Mode> for ModeName {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::Countdown { .. } => Self::Countdown,
            Mode::Race => Self::Race,
        }
    }
}
