//! The places where a player erred or paused, to be practised.

use std::collections::BTreeSet;

use super::{Grade, Review, Technique, Walk};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Recording, View};
use crate::solver::error::{Cancelled, within_budget};
use crate::solver::{Probabilities, Proof, Reasoning};

/// A safe cell further than this from where the player was has nothing to do with what they did.
const REACH: u8 = 3;
/// Of a game with more mistakes than this, only the last ones make puzzles.
const MOST_MISTAKES: usize = 12;

/// How many steps apart two cells are, for a piece that moves like a king.
pub(super) fn distance(one: Pos, other: Pos) -> u8 {
    one.x.abs_diff(other.x).max(one.y.abs_diff(other.y))
}

/// What there was to see from some place on the board.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Sight {
    /// The nearest safe cell.
    Safe(Deduction),
    NothingSafe,
    TooComplex,
}

impl Sight {
    pub fn from(view: &View, place: Pos, cancel: &Cancel) -> Result<Self, Cancelled> {
        let Some(chances) = within_budget(Probabilities::of(view, cancel))? else { return Ok(Self::TooComplex) };
        let squared = |pos: &Pos| u32::from(pos.x.abs_diff(place.x)).pow(2) + u32::from(pos.y.abs_diff(place.y)).pow(2);
        Ok(match chances.safe_cells().min_by_key(squared) {
            Some(cell) => Deduction::about(view, cell, cancel)?.map_or(Self::TooComplex, Self::Safe),
            None if chances.is_exact() => Self::NothingSafe,
            None => Self::TooComplex,
        })
    }

    /// The safe cell, if it is near enough to `place` to have been in the player's eye.
    pub fn near(&self, place: Pos) -> Option<&Deduction> {
        match self {
            Self::Safe(deduction) if distance(deduction.cell, place) <= REACH => Some(deduction),
            _ => None,
        }
    }
}

/// A cell that a position settles, and how.
#[derive(Debug, Clone, PartialEq)]
pub struct Deduction {
    pub cell: Pos,
    pub proof: Proof,
}

impl Deduction {
    pub(super) fn about(view: &View, cell: Pos, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        Ok(within_budget(Proof::of_cell(view, cell, cancel))?.flatten().map(|proof| Self { cell, proof }))
    }

    pub fn technique(&self) -> Technique {
        Technique::of(&self.proof)
    }

    /// Whether the proof finds only mines, so that it is a mine that has to be pointed out.
    pub fn asks_for_mine(&self) -> bool {
        self.proof.safe.is_empty()
    }

    /// The covered cells to choose among: those that the proof is about, and those around them.
    pub fn choices(&self, view: &View) -> BTreeSet<Pos> {
        let is_near = |pos: &Pos| distance(*pos, self.cell) <= REACH;
        let centres = self.proof.numbers.iter().copied().filter(is_near).chain([self.cell]);
        let around = centres.flat_map(|pos| view.size().neighbours(pos));
        let answer = self.proof.safe.iter().copied().min_by_key(|&pos| distance(pos, self.cell));
        around.chain([self.cell]).chain(answer).filter(|&pos| view[pos].is_covered()).collect()
    }
}

/// A place where the player erred or paused although logic had an answer there.
#[derive(Debug, Clone, PartialEq)]
pub struct Stumble {
    /// The move that the position comes just before.
    pub index: usize,
    pub deduction: Deduction,
    /// How long the player paused, or 0.
    pub pause_ms: u32,
    /// Whether it lost the game.
    pub is_fatal: bool,
}

impl Stumble {
    pub(super) fn all(review: &Review, recording: &Recording, cancel: &Cancel) -> Result<Vec<Self>, Cancelled> {
        let fatal = review.fatal().map(|(index, _)| index);
        // A chord that trusted a flag which the numbers disproved is that flag's mistake.
        let blame = review.blame.filter(|blame| review.of_move(blame.index).is_some_and(|flag| flag.wrong_flag));
        let cause = blame.map(|blame| blame.index).or(fatal);
        let erred = review.graded().filter(|&(index, reviewed)| match blame {
            Some(blame) if index == blame.index || Some(index) == fatal => index == blame.index,
            _ => reviewed.is_mistake(),
        });
        let latest: Vec<_> = erred.rev().take(MOST_MISTAKES).collect();
        let (mut walk, mut stumbles) = (Walk::new(recording), Vec::new());
        for (index, reviewed) in latest.into_iter().rev() {
            let view = walk.before(index).view();
            let Some(cell) = reviewed.gamble.map(|gamble| gamble.pos).or(blame.map(|blame| blame.flag)) else {
                continue;
            };
            let deduction = match reviewed.grade {
                Grade::AvoidableGuess => Sight::from(view, cell, cancel)?.near(cell).cloned(),
                _ => Deduction::about(view, cell, cancel)?,
            };
            let (pause_ms, is_fatal) = (reviewed.hesitation_ms.unwrap_or(0), Some(index) == cause);
            stumbles.extend(deduction.map(|deduction| Self { index, deduction, pause_ms, is_fatal }));
        }
        for pause in &review.pauses {
            // Whoever pauses beside a number that has all its mines is not stuck on it, but looking elsewhere.
            let deduction = pause.sight.near(pause.place).filter(|near| near.proof.reasoning() > Reasoning::OneNumber);
            let is_probe = review.of_move(pause.index).is_some_and(|reviewed| reviewed.probe);
            if let Some(deduction) = deduction.cloned()
                && !is_probe
                && stumbles.iter().all(|other| other.index != pause.index)
            {
                stumbles.push(Self { index: pause.index, deduction, pause_ms: pause.ms, is_fatal: false });
            }
        }
        stumbles.sort_by_key(|stumble| stumble.index);
        Ok(stumbles)
    }
}
