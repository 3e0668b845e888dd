//! The clicks ahead of a game's first opening, arranged so that ms_toollib counts them.
//!
//! Until a cell is opened, ms_toollib 1.5 counts a click only while a flag stands, and forgets them all when the last
//! flag is taken back. It counts no chord then either.

use crate::game::{Effect, Mark, Move, Recording, Seen, Status, TimedMove};

/// The same game, where the only early moves are the flags that stand at its first opening. Each other early click
/// follows that opening, as one of its kind that changes nothing.
///
/// Gives `None` if that changes nothing, or if the first opening ends the game and so no click can follow it.
pub(super) fn with_only_flags(recording: &Recording) -> Option<Recording> {
    let (moves, mut game) = (recording.moves(), recording.game_after(0));
    let first = moves.iter().position(|step| game.apply(step.action) == Effect::Opened)?;
    let (early, &[opening, ref later @ ..]) = moves.split_at(first) else { return None };
    let mine = recording.layout().mines().next().filter(|_| game.status() == Status::Playing)?;

    // Going backwards, the first mark that is met on a cell is the one that stands.
    let mut unplaced = game.view().cells().map(|&seen| seen == Seen::FLAG);
    let (flags, idle): (Vec<TimedMove>, Vec<TimedMove>) = early.iter().rev().partition(|step| match step.action {
        Move::SetMark(Some(pos), Mark::Flag) => std::mem::take(&mut unplaced[pos]),
        _ => false,
    });
    if idle.is_empty() {
        return None;
    }
    let idle = idle.iter().rev().map(|step| TimedMove {
        ms: opening.ms,
        action: match step.action {
            Move::Open(_) => Move::Open(None),
            Move::SetMark(..) => Move::SetMark(None, Mark::Flag),
            Move::Chord(_) => Move::Chord(mine),
        },
    });
    let moves = flags.into_iter().rev().chain([opening]).chain(idle).chain(later.iter().copied());
    Recording::new(recording.layout().clone(), moves.collect(), 0, recording.duration_ms()).ok()
}
