//! Help from the solver, which takes a game off the leaderboards.

use super::{Ground, Round};
use crate::game::{Unranked, View};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Probabilities,
}

impl Round {
    /// Whether there is a position to give a hint or probabilities for.
    pub fn can_be_aided(&self) -> bool {
        matches!(self.board, Ground::Dealt(_)) && self.result.is_none() && !self.is_paused()
    }

    /// The position for the solver to look at, which takes the game off the leaderboards. The first reason stays.
    pub fn aided_by(&mut self, aid: Aid) -> Option<&View> {
        self.can_be_aided().then(|| {
            self.setup.unranked.get_or_insert(match aid {
                Aid::Hint => Unranked::Hint,
                Aid::Probabilities => Unranked::Probabilities,
            });
            self.view()
        })
    }

    /// Takes the game off the leaderboards if this position, which the solver is about to answer, was taken from it:
    /// it has a few of the game's numbers and no others. Tells whether that made it unranked.
    pub fn notice_analysis(&mut self, analysed: &View) -> bool {
        /// One or two numbers that are typed on an empty board can match by chance.
        const FEW: usize = 3;
        let own = self.view();
        let is_aided = self.result.is_none()
            && self.setup.unranked.is_none()
            && analysed.size() == own.size()
            && analysed.open_cells().count() >= own.open_cells().count().clamp(1, FEW)
            && analysed.open_cells().all(|pos| analysed[pos] == own[pos]);
        if is_aided {
            self.setup.unranked = Some(Unranked::Probabilities);
        }
        is_aided
    }
}
