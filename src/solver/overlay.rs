//! What the window needs to know of an answer in order to show it.

use super::{Chance, Hint, Probabilities};
use crate::board::Pos;
use crate::game::View;

impl Probabilities {
    /// Whether the same cells are open in this view as in the one that was solved.
    pub fn fits(&self, view: &View) -> bool {
        let open = self.chances().values().iter().map(|&chance| chance == Chance::Open);
        open.eq(view.cells().values().iter().map(|seen| !seen.is_covered()))
    }

    pub fn is_beside_number(&self, pos: Pos) -> bool {
        self.chances().size().neighbours(pos).any(|next| self[next] == Chance::Open)
    }

    /// The one risk that all cells share which no number touches.
    pub fn risk_away_from_numbers(&self) -> Option<f64> {
        self.chances().iter().find(|&(pos, &chance)| chance != Chance::Open && !self.is_beside_number(pos))?.1.risk()
    }
}

impl Hint {
    /// A cell that it is about.
    pub fn cell(&self) -> Option<Pos> {
        match self {
            Self::Deduction(proof) => proof.safe.iter().chain(&proof.mines).next().copied(),
            Self::WrongFlag { flag: pos, .. } | Self::Guess { pos, .. } => Some(*pos),
        }
    }
}
