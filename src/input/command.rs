use super::Options;
use crate::board::Pos;
use crate::game::{Mark, Move, Seen, View};

/// What a click, key, tap or typed line asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Open,
    Mark,
    Chord,
}

impl Command {
    /// The move that it makes on this cell. Only a chord beside the board makes none.
    pub fn on(self, cell: Option<Pos>, view: &View, options: Options) -> Option<Move> {
        match (self, cell.map(|pos| view[pos])) {
            (Self::Open, Some(Seen::Open(1..))) if options.click_chords => cell.map(Move::Chord),
            (Self::Open, _) => Some(Move::Open(cell)),
            (Self::Mark, Some(Seen::Covered(mark))) => Some(Move::SetMark(cell, mark.next(options.question_marks))),
            (Self::Mark, _) => Some(Move::SetMark(cell, Mark::Flag)),
            (Self::Chord, _) => cell.map(Move::Chord),
        }
    }

    /// The command as flag mode changes it: on a covered cell, opening and marking trade places.
    pub(super) fn swapped(self, cell: Option<Pos>, view: &View, options: Options) -> Self {
        match self {
            _ if !options.flag_mode || cell.is_none_or(|pos| !view[pos].is_covered()) => self,
            Self::Open => Self::Mark,
            Self::Mark => Self::Open,
            Self::Chord => Self::Chord,
        }
    }
}
