use crate::board::Pos;

/// What the player has put on a covered cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    #[default]
    Blank,
    Flag,
    Question,
}

impl Mark {
    /// The mark that one more right click leaves.
    pub fn next(self, question_marks: bool) -> Self {
        match self {
            Self::Blank => Self::Flag,
            Self::Flag if question_marks => Self::Question,
            Self::Flag | Self::Question => Self::Blank,
        }
    }
}

/// One counted click, whether or not it changes anything. A click beside the board has no cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    Open(Option<Pos>),
    Chord(Pos),
    /// Names the resulting mark rather than toggling, so that no setting can change a replay.
    SetMark(Option<Pos>, Mark),
}

impl Move {
    pub fn pos(self) -> Option<Pos> {
        match self {
            Self::Open(pos) | Self::SetMark(pos, _) => pos,
            Self::Chord(pos) => Some(pos),
        }
    }
}

/// A move and the clock's reading when it was made. Moves ahead of the first open are at 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TimedMove {
    pub ms: u32,
    pub action: Move,
}
