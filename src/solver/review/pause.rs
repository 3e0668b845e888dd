//! Where the time went.

use std::cmp::Reverse;

use super::Walk;
use super::stumble::Sight;
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Record, Recording};
use crate::solver::error::Cancelled;

/// How many of a game's pauses are looked into.
const LONGEST: usize = 5;

/// A long wait before a move, and what there was to see during it.
#[derive(Debug, Clone, PartialEq)]
pub struct Pause {
    pub(super) index: usize,
    pub ms: u32,
    /// The clock halfway through it, when the pointer has come to rest and has not yet left for the next move.
    pub(super) halfway_ms: u32,
    /// The cell under the pointer, or that of the last move in a game without a pointer.
    pub(super) place: Pos,
    pub(super) has_pointer: bool,
    pub(super) sight: Sight,
}

impl Pause {
    /// The first few of these waits, in the order of the game.
    pub(super) fn longest(record: &Record, waits: &[(usize, u32)], cancel: &Cancel) -> Result<Vec<Self>, Cancelled> {
        let (moves, size) = (record.recording.moves(), record.recording.layout().size());
        let mut longest = waits[..waits.len().min(LONGEST)].to_vec();
        longest.sort_unstable();
        let mut walk = Walk::new(&record.recording);
        let look_into = |(index, ms): (usize, u32)| {
            let halfway_ms = moves[index].ms - ms / 2;
            let pointer = record.pointer.until(halfway_ms).last().map(|sample| {
                let (x, y) = sample.point.coordinates();
                size.clamp(x, y)
            });
            let last_move = || moves[..index].iter().rev().find_map(|step| step.action.pos());
            let place = pointer.or_else(last_move).unwrap_or(size.centre());
            let sight = Sight::from(walk.before(index).view(), place, cancel)?;
            Ok(Self { index, ms, halfway_ms, place, has_pointer: pointer.is_some(), sight })
        };
        longest.into_iter().map(look_into).collect()
    }
}

/// The moves whose wait was long for this game's pace, each with that wait, the longest first. Beyond the first few,
/// only those count that are long by the clock too.
pub(super) fn long_waits(recording: &Recording) -> Vec<(usize, u32)> {
    const TIMES_USUAL: u32 = 3;
    /// Anything shorter is the time that it takes to see a number and move the hand.
    const SHORTEST_MS: u32 = 400;
    const LONG_BY_THE_CLOCK_MS: u32 = 2000;

    let own = recording.moves()[recording.inherited()..].windows(2).map(|pair| pair[1].ms - pair[0].ms);
    let long = SHORTEST_MS.max(median(own.clone().collect()).saturating_mul(TIMES_USUAL));
    let mut waits: Vec<_> = (recording.inherited() + 1..).zip(own).filter(|&(_, ms)| ms >= long).collect();
    waits.sort_by_key(|&(_, ms)| Reverse(ms));
    waits.truncate(LONGEST.max(waits.partition_point(|&(_, ms)| ms >= LONG_BY_THE_CLOCK_MS)));
    waits
}

/// The lower of two middle values, and 0 for none.
fn median(mut values: Vec<u32>) -> u32 {
    let Some(last) = values.len().checked_sub(1) else { return 0 };
    *values.select_nth_unstable(last / 2).1
}
