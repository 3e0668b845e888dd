//! The flag behind a fatal chord.

use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Deal, Effect, Mark, Move, Record, Seen, Status};
use crate::solver::error::{Cancelled, within_budget};
use crate::solver::{Chance, Probabilities};

/// The flag on a safe cell that let a chord open a mine.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blame {
    /// The move that placed it.
    pub index: usize,
    pub flag: Pos,
}

impl Blame {
    pub(super) fn of(record: &Record, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        let recording = &record.recording;
        let (Status::Lost, [earlier @ .., last]) = (recording.status(), recording.moves()) else { return Ok(None) };
        let Move::Chord(number) = last.action else { return Ok(None) };
        let (mut game, mut placed) = (recording.game_after(0), Vec::new());
        for (index, step) in earlier.iter().enumerate() {
            if let (Effect::Marked, Move::SetMark(Some(flag), mark)) = (game.apply(step.action), step.action) {
                placed.retain(|other: &Self| other.flag != flag);
                placed.extend((mark == Mark::Flag && flag.touches(number)).then_some(Self { index, flag }));
            }
        }
        let Some(chances) = within_budget(Probabilities::of(game.view(), cancel))? else { return Ok(None) };
        placed.retain(|blame| game.view()[blame.flag] == Seen::FLAG && chances[blame.flag] != Chance::Mine);
        let disproved = placed.iter().find(|blame| chances[blame.flag] == Chance::Safe);
        // A fixed board may be someone's puzzle. Picking one of several unproven flags would give away its mines.
        let may_tell = record.deal != Deal::Fixed || placed.len() == 1;
        let unlucky = placed.iter().find(|blame| may_tell && !game.layout().is_mine(blame.flag));
        Ok(disproved.or(unlucky).copied())
    }
}
