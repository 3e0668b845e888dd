use super::ReplayError;
use crate::game::{Deal, Record, Unranked};

/// What a foreign file says about how its game was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    Classic,
    /// The player knew the board beforehand, which other programs call UPK.
    KnownBoard,
    Aided,
    /// The first click always hit an opening.
    Opening,
    NoGuess,
    Other,
}

impl Rules {
    /// Takes a mode of RMV or EVF.
    pub fn from_mode(mode: u16) -> Result<Self, ReplayError> {
        match mode {
            0 => Ok(Self::Classic),
            1 => Ok(Self::KnownBoard),
            2 => Ok(Self::Aided),
            4 => Ok(Self::Opening),
            5 | 6 => Ok(Self::NoGuess),
            11..=16 => Err(ReplayError::RecursiveMode(mode)),
            u16::MAX => Err(ReplayError::NoRules),
            _ => Ok(Self::Other),
        }
    }

    pub fn mode(self) -> u16 {
        match self {
            Self::Classic => 0,
            Self::KnownBoard => 1,
            Self::Aided => 2,
            Self::Other => 3,
            Self::Opening => 4,
            Self::NoGuess => 5,
        }
    }

    /// Only a game that could rank as a classic one here is called classic elsewhere.
    pub fn of(record: &Record) -> Self {
        match (record.unranked, record.deal) {
            (None | Some(Unranked::OtherRules), Deal::Opening) => Self::Opening,
            (
                None | Some(Unranked::OtherRules),
                Deal::NoGuess
                | Deal::Repaired
                | Deal::NoGuessEasy
                | Deal::NoGuessMedium
                | Deal::NoGuessHard
                | Deal::NoGuessEvil,
            ) => Self::NoGuess,
            (None | Some(Unranked::Aided), Deal::Fixed) | (Some(Unranked::Seeded), _) => Self::KnownBoard,
            (None, Deal::Safe) => Self::Classic,
            (Some(Unranked::OtherRules), _) => Self::Other,
            (Some(_), _) => Self::Aided,
        }
    }

    pub fn deal(self) -> Deal {
        match self {
            Self::Classic | Self::Aided | Self::Other => Deal::Safe,
            Self::KnownBoard => Deal::Fixed,
            Self::Opening => Deal::Opening,
            Self::NoGuess => Deal::NoGuess,
        }
    }

    pub fn unranked(self) -> Option<Unranked> {
        match self {
            Self::Classic => None,
            Self::KnownBoard | Self::Aided => Some(Unranked::Aided),
            Self::Opening | Self::NoGuess | Self::Other => Some(Unranked::OtherRules),
        }
    }
}
