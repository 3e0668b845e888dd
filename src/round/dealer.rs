use rand::Rng;

use crate::board::{Layout, Pos, Spec};
use crate::cancel::Cancel;
use crate::game::Deal;
use crate::solver::{self, DealError, Difficulty};

/// A way of placing mines once the first click is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dealer {
    spec: Spec,
    deal: Deal,
}

impl Dealer {
    /// The deal nearest to the `wanted` one that boards of this size and number of mines allow.
    pub fn new(spec: Spec, wanted: Deal) -> Self {
        let deal = match wanted {
            Deal::NoGuess | Deal::Repaired => solver::no_guess_deal(spec),
            Deal::NoGuessEasy | Deal::NoGuessMedium | Deal::NoGuessHard | Deal::NoGuessEvil => wanted,
            Deal::Opening if spec.has_room_for_opening() => Deal::Opening,
            Deal::Opening | Deal::Safe | Deal::Fixed => Deal::Safe,
        };
        Self { spec, deal }
    }

    pub fn spec(self) -> Spec {
        self.spec
    }

    pub fn deal(self) -> Deal {
        self.deal
    }

    /// The layout, if making it needs no search.
    pub(super) fn at_once(self, first: Pos, rng: &mut impl Rng) -> Option<Layout> {
        let plain = matches!(self.deal, Deal::Safe | Deal::Opening);
        plain.then(|| Layout::random(self.spec, first, self.deal == Deal::Opening, rng))
    }

    pub fn layout(self, first: Pos, rng: &mut impl Rng, cancel: &Cancel) -> Result<Layout, DealError> {
        match (self.at_once(first, rng), Difficulty::of_deal(self.deal)) {
            (Some(layout), _) => Ok(layout),
            (None, Some(difficulty)) => solver::deal_graded(self.spec, difficulty, first, rng, cancel),
            (None, None) => solver::deal_no_guess(self.spec, first, rng, cancel),
        }
    }
}
