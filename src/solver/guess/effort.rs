/// How hard the engine looks for a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// For playing many games. It looks three clicks ahead.
    Quick,
    /// For advising a player. It looks four clicks ahead, and gives perfect play longer to be worked out.
    Deep,
}

/// The candidates that are scored again, looking one click further.
#[derive(Debug, Clone, Copy)]
pub(super) struct Shortlist {
    pub most: usize,
    /// How far below the best score a candidate may be, as a share of that score.
    pub margin: f64,
}

impl Effort {
    pub(super) fn endgame_steps(self) -> usize {
        match self {
            Self::Quick => 30_000_000,
            Self::Deep => 400_000_000,
        }
    }

    pub(super) fn lookahead_steps(self) -> usize {
        match self {
            Self::Quick => 20_000_000,
            Self::Deep => 100_000_000,
        }
    }

    /// One shortlist for each click that is looked at beyond the second.
    pub(super) fn shortlists(self) -> &'static [Shortlist] {
        match self {
            Self::Quick => &[Shortlist { most: 8, margin: 0.03 }],
            Self::Deep => &[Shortlist { most: 8, margin: 0.04 }, Shortlist { most: 4, margin: 0.015 }],
        }
    }
}
