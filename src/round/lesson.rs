//! What a lost game can teach without giving its board away.

use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Recording, Seen, View};
use crate::solver::{Chance, Percent, Probabilities, Proof, SolveError};
use crate::tr;

/// The fatal move, explained from what the player could see before it.
#[derive(Debug, Clone, PartialEq)]
pub struct Lesson {
    /// The position before the move.
    pub view: View,
    pub fatal: Pos,
    chance: Chance,
    /// That the fatal cell was a mine, if that could be known, or else that the nearest safe cell was safe.
    pub proof: Option<Proof>,
    /// Every cell that was provably safe, flagged or not.
    pub safe: Vec<Pos>,
}

impl Lesson {
    /// There is none if no mine was opened.
    pub fn of(recording: &Recording, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        let Some(&fatal) = recording.game_after(usize::MAX).fatal().first() else { return Ok(None) };
        let view = recording.game_after(recording.moves_before_loss()).view().clone();
        let probabilities = Probabilities::of(&view, cancel)?;
        let proof = proof_near(&view, &probabilities, fatal, cancel);
        Ok(Some(Self { fatal, chance: probabilities[fatal], proof, safe: probabilities.safe_cells().collect(), view }))
    }

    /// The flags that stood on cells which were provably safe, as one does behind most fatal chords.
    pub fn wrong_flags(&self) -> impl Iterator<Item = Pos> {
        self.safe.iter().copied().filter(|&pos| self.view[pos] == Seen::FLAG)
    }

    pub fn headline(&self) -> String {
        match self.chance {
            Chance::Mine => tr!("lesson-mine"),
            Chance::Risk(risk) => tr!("lesson-risk", risk = Percent(risk).to_string()),
            Chance::Open | Chance::Safe | Chance::Unknown => tr!("lesson-unknown"),
        }
    }

    pub fn sentences(&self) -> impl Iterator<Item = String> {
        let safe = match self.safe.len() {
            0 if self.chance == Chance::Unknown => None,
            0 => Some(tr!("lesson-nothing-safe")),
            count => Some(tr!("lesson-safe", count = count)),
        };
        let flag = self.wrong_flags().next().map(|_| tr!("lesson-wrong-flag"));
        let proof = self.proof.as_ref().map(ToString::to_string);
        // The proof is about the mine if it can be, and then comes first.
        if self.chance == Chance::Mine { [proof, flag, safe] } else { [safe, proof, flag] }.into_iter().flatten()
    }
}

/// The proof that a cell is safe or a mine, or else that the safe cell nearest to it is safe.
fn proof_near(view: &View, probabilities: &Probabilities, chosen: Pos, cancel: &Cancel) -> Option<Proof> {
    let distance = |pos: &Pos| pos.x.abs_diff(chosen.x).max(pos.y.abs_diff(chosen.y));
    let nearest = probabilities.safe_cells().min_by_key(distance);
    [chosen].into_iter().chain(nearest).find_map(|pos| Proof::of_cell(view, pos, cancel).ok()?)
}
