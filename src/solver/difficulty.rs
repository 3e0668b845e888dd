//! How hard a board is that needs no guess.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::engine::{Budget, Playthrough, Site, Step};
use super::error::{Cancelled, SolveError, within_budget};
use crate::board::{Layout, Size};
use crate::cancel::Cancel;
use crate::game::Deal;
use crate::tr;

/// A hard step is a position in which something can be proven, but not from one number or two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// One number at a time clears it. A mine counter at zero counts as one number.
    Easy,
    /// It has no hard step.
    Medium,
    /// It has a hard step.
    Hard,
    /// It has a hard step for every 80 cells, and at least three.
    Evil,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The deal that gives boards of this difficulty.
    pub fn deal(self) -> Deal {
        match self {
            Self::Easy => Deal::NoGuessEasy,
            Self::Medium => Deal::NoGuessMedium,
            Self::Hard => Deal::NoGuessHard,
            Self::Evil => Deal::NoGuessEvil,
        }
    }

    /// The difficulty that a deal promises, if any.
    pub fn of_deal(deal: Deal) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.deal() == deal)
    }

    /// The fewest hard steps that make a board of this size [`Self::Evil`].
    pub fn evil_steps(size: Size) -> usize {
        size.area().div_ceil(80).max(3)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Easy => tr!("difficulty-easy"),
            Self::Medium => tr!("difficulty-medium"),
            Self::Hard => tr!("difficulty-hard"),
            Self::Evil => tr!("difficulty-evil"),
        })
    }
}

/// What it takes to clear a layout from its start cells. Easier ratings sort first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub difficulty: Difficulty,
    pub hard_steps: usize,
    /// The deductions from two numbers. Unlike the other fields, this depends on the order in which cells are taken.
    pub pair_steps: usize,
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("rating", difficulty = self.difficulty.to_string(), steps = self.hard_steps))
    }
}

impl Rating {
    /// There is none if the layout has no start cell, needs a guess, or is too complex to tell.
    ///
    /// ```
    /// use minebook::board::{Layout, Pos, Size};
    /// use minebook::cancel::Cancel;
    /// use minebook::solver::{Difficulty, Rating};
    ///
    /// let layout = Layout::from_mines(Size::of(3, 3), [Pos::new(0, 0), Pos::new(2, 0)])?.with_starts([Pos::new(0, 2)]);
    /// assert_eq!(Rating::of(&layout, &Cancel::new())?.map(|rating| rating.difficulty), Some(Difficulty::Medium));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(layout: &Layout, cancel: &Cancel) -> Result<Option<Self>, Cancelled> {
        if layout.starts().next().is_none() {
            return Ok(None);
        }
        Ok(within_budget(Self::within(layout, &mut Ascent::budget(cancel)))?.flatten())
    }

    pub(super) fn within(layout: &Layout, budget: &mut Budget) -> Result<Option<Self>, SolveError> {
        Ascent::new(Playthrough::attempt(layout, layout.starts(), budget)?).finish(budget)
    }
}

/// A playthrough that counts what its rating depends on.
#[derive(Debug, Clone)]
pub(super) struct Ascent {
    pub play: Playthrough,
    pub hard_steps: usize,
    pair_steps: usize,
}

impl Ascent {
    /// Enough for a whole board, which can take a search at each of many hard steps.
    pub fn budget(cancel: &Cancel) -> Budget<'_> {
        Budget::of_searches(4, cancel)
    }

    pub fn new(play: Playthrough) -> Self {
        Self { play, hard_steps: 0, pair_steps: 0 }
    }

    /// Makes one deduction from one number or two, if the board still needs one and has one. `before_opening` sees
    /// each cell just before its number shows.
    #[inline]
    pub fn local_step(&mut self, before_opening: impl FnMut(&mut Playthrough, Site)) -> Result<bool, SolveError> {
        self.play.flood(before_opening);
        let step = if self.play.is_cleared() { None } else { self.play.logic.local_step()? };
        self.pair_steps += usize::from(matches!(step, Some(Step::TwoNumbers(..))));
        Ok(step.is_some())
    }

    /// Settles all that can be proven without opening a cell, and tells whether there was anything.
    pub fn hard_step(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        budget.renew();
        let found = self.play.logic.all_chains(budget)? | self.play.logic.mine_count(budget)?;
        self.hard_steps += usize::from(found);
        Ok(found)
    }

    /// Plays to the end. There is no rating if that takes a guess.
    pub fn finish(&mut self, budget: &mut Budget) -> Result<Option<Rating>, SolveError> {
        let unknown = self.play.logic.known.unknown();
        while self.local_step(|_, _| ())? || (!self.play.is_cleared() && self.hard_step(budget)?) {}
        self.play.pay_since(unknown, budget)?;
        let Self { ref play, hard_steps, pair_steps } = *self;
        let difficulty = match hard_steps {
            0 if pair_steps == 0 => Difficulty::Easy,
            0 => Difficulty::Medium,
            steps if steps < Difficulty::evil_steps(play.lattice().size()) => Difficulty::Hard,
            _ => Difficulty::Evil,
        };
        Ok(play.is_cleared().then_some(Rating { difficulty, hard_steps, pair_steps }))
    }
}

#[cfg(test)]
mod tests;
