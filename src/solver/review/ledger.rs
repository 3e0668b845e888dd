//! A review's findings on every move, kept small, since a game may have a million moves.

use std::collections::BTreeMap;

use super::{Gamble, Grade, ReviewedMove, Waste, Weighing};

/// The fields of a [`ReviewedMove`] that any move may have.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Brief {
    grade: Grade,
    probe: bool,
    proven_flag: bool,
    wrong_flag: bool,
    waste: Option<Waste>,
}

/// Moves go by their index in the recording.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Ledger {
    /// None for an inherited move.
    briefs: Vec<Option<Brief>>,
    gambles: BTreeMap<usize, Gamble>,
    pub weighings: BTreeMap<usize, Weighing>,
    pub hesitations_ms: BTreeMap<usize, u32>,
}

impl Ledger {
    pub fn after_inherited(count: usize) -> Self {
        Self { briefs: vec![None; count], ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.briefs.len()
    }

    pub fn push(&mut self, reviewed: ReviewedMove) {
        let ReviewedMove { grade, gamble, weighing, probe, proven_flag, wrong_flag, waste, hesitation_ms } = reviewed;
        let index = self.len();
        self.briefs.push(Some(Brief { grade, probe, proven_flag, wrong_flag, waste }));
        self.gambles.extend(gamble.map(|gamble| (index, gamble)));
        self.weighings.extend(weighing.map(|weighing| (index, weighing)));
        self.hesitations_ms.extend(hesitation_ms.map(|ms| (index, ms)));
    }

    pub fn set_waste(&mut self, index: usize, waste: Waste) {
        self.briefs[index].iter_mut().for_each(|brief| brief.waste = Some(waste));
    }

    pub fn get(&self, index: usize) -> Option<ReviewedMove> {
        let Brief { grade, probe, proven_flag, wrong_flag, waste } = (*self.briefs.get(index)?)?;
        let gamble = self.gambles.get(&index).copied();
        let weighing = gamble.and_then(|_| self.weighings.get(&index).copied());
        let hesitation_ms = self.hesitations_ms.get(&index).copied();
        Some(ReviewedMove { grade, gamble, weighing, probe, proven_flag, wrong_flag, waste, hesitation_ms })
    }
}
