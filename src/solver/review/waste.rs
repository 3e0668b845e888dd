//! The clicks that did nothing to clear the board.

use std::collections::HashMap;
use std::fmt;

use serde::Serialize;

use crate::board::Pos;
use crate::game::{Effect, Mark, Move, Recording};
use crate::tr;

/// How a click was wasted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Waste {
    /// A chord that opened nothing.
    EmptyChord,
    /// A click on an open or flagged cell, or beside the board.
    DeadClick,
    /// A flag that was removed before any chord used it, the click that removed a flag, or a deduction mark.
    FlagTakenBack,
    /// A flag that stayed, and that no chord used.
    UnusedFlag,
}

impl Waste {
    pub const ALL: [Self; 4] = [Self::EmptyChord, Self::DeadClick, Self::FlagTakenBack, Self::UnusedFlag];
}

impl fmt::Display for Waste {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::EmptyChord => tr!("waste-empty-chord"),
            Self::DeadClick => tr!("waste-dead-click"),
            Self::FlagTakenBack => tr!("waste-flag-taken-back"),
            Self::UnusedFlag => tr!("waste-unused-flag"),
        })
    }
}

/// Tells `wasted` the index of each of the player's wasted moves, in no order.
pub(super) fn find(recording: &Recording, mut wasted: impl FnMut(usize, Waste)) {
    let mut game = recording.game_after(recording.inherited());
    let mut unused_flags: HashMap<Pos, usize> = HashMap::new();
    for (index, step) in recording.moves().iter().enumerate().skip(recording.inherited()) {
        match (game.apply(step.action), step.action) {
            (Effect::Nothing, Move::Chord(_)) => wasted(index, Waste::EmptyChord),
            (Effect::Nothing, _) => wasted(index, Waste::DeadClick),
            (_, Move::Chord(pos)) => game.view().size().neighbours(pos).for_each(|next| _ = unused_flags.remove(&next)),
            (_, Move::SetMark(Some(pos), Mark::Flag)) => _ = unused_flags.insert(pos, index),
            (_, Move::SetMark(Some(pos), _)) => {
                let both = unused_flags.remove(&pos).into_iter().chain([index]);
                both.for_each(|index| wasted(index, Waste::FlagTakenBack));
            }
            _ => {}
        }
    }
    unused_flags.into_values().for_each(|index| wasted(index, Waste::UnusedFlag));
}
