use std::fmt;

use super::error::SolveError;
use super::guess::{BestGuess, Effort};
use super::probabilities::Probabilities;
use super::proof::Proof;
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Seen, View};
use crate::tr;

/// The most useful thing to tell a player who is stuck. It displays as a sentence or two.
#[derive(Debug, Clone, PartialEq)]
pub enum Hint {
    /// The simplest deduction that the player has not made.
    Deduction(Proof),
    /// A flag on a cell that the numbers prove safe.
    WrongFlag { flag: Pos, proof: Proof },
    /// Nothing is safe, and this is the engine's choice.
    Guess(BestGuess),
}

impl Hint {
    /// There is no hint once every covered cell is a mine.
    pub fn of(view: &View, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        let chances = Probabilities::of(view, cancel)?;
        if let Some(flag) = chances.safe_cells().find(|&pos| view[pos] == Seen::FLAG) {
            return Ok(Proof::of_cell(view, flag, cancel)?.map(|proof| Self::WrongFlag { flag, proof }));
        }
        if chances.safe_cells().next().is_some() || !chances.is_exact() {
            return Ok(Proof::simplest(view, cancel)?.map(Self::Deduction));
        }
        Ok(BestGuess::given(view, &chances, Effort::Deep, cancel)?.map(Self::Guess))
    }

    /// A cell that it is about.
    pub fn cell(&self) -> Option<Pos> {
        match self {
            Self::Deduction(proof) => proof.cell(),
            Self::WrongFlag { flag, .. } => Some(*flag),
            Self::Guess(best) => Some(best.guess.pos),
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Deduction(proof) | Self::WrongFlag { proof, .. } => Some(proof),
            Self::Guess(_) => None,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Deduction(proof) => proof.to_string(),
            Self::WrongFlag { flag, proof } => {
                tr!("hint-wrong-flag", row = flag.row(), column = flag.column(), proof = proof.to_string())
            }
            Self::Guess(best) => tr!("hint-guess", guess = best.to_string()),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::engine::{Budget, Knowledge, Logic};
    use crate::solver::testing::{scattered, small_views, spec, view};
    use crate::solver::{Chance, Pattern, Reasoning};
    use crate::testing::config;

    fn hint(rows: &str, mines: usize) -> Hint {
        Hint::of(&view(rows, mines), &Cancel::new()).unwrap().unwrap()
    }

    #[test]
    fn one_number_is_preferred_and_plain_mines_are_taken_as_found() {
        let hint = hint("1.1...", 2);
        assert_eq!(hint.proof().unwrap().given_mines, [Pos::new(1, 0)]);
        assert_eq!(
            hint.to_string(),
            "The 1 at row 1, column 1 touches only one covered cell, so that is a mine. The 1 at row 1, column 3 already \
             touches its mine, so the remaining cell around it is safe."
        );
    }

    #[test]
    fn a_pattern_is_named_where_known_mines_reduce_larger_numbers_to_it() {
        let hint = hint("... 232 1F1 111", 3);
        assert_eq!(hint.proof().unwrap().pattern(), Some(Pattern::OneTwoOne));
        assert!(hint.to_string().ends_with("With the known mines taken off, this is the 1-2-1 pattern."), "{hint}");
    }

    #[test]
    fn a_chain_follows_the_opposite_to_a_number_that_breaks() {
        let proof = Proof::of_cell(&view("... 121", 2), Pos::new(1, 0), &Cancel::new()).unwrap().unwrap();
        assert_eq!(
            proof.to_string(),
            "If the cell at row 1, column 2 were a mine, the 1 at row 2, column 1 would make its other cells safe, the 2 \
             at row 2, column 2 would make its other cells mines, and the 1 at row 2, column 3 could not be satisfied. So \
             it is safe. This is the 1-2-1 pattern."
        );
    }

    #[test]
    fn two_overlapping_numbers_are_explained() {
        assert_eq!(
            hint("..... .13..", 3).to_string(),
            "The 3 at row 2, column 3 needs 3 mines, but the cells it shares with the 1 at row 2, column 2 can hold \
             only 1. So its 2 other cells are mines, and the second number’s 2 other cells are safe."
        );
    }

    #[test]
    fn a_deduction_that_needs_the_mine_count_is_found() {
        let hint = hint(".1..", 1);
        assert_eq!(hint.proof().unwrap().safe, [Pos::new(3, 0)]);
        assert_eq!(
            hint.to_string(),
            "Count the mines: one is left to place, and wherever the numbers let it go, the marked cell is safe."
        );
    }

    #[test]
    fn only_a_flag_that_the_numbers_disprove_is_called_wrong() {
        assert!(matches!(hint("1.1F..", 2), Hint::WrongFlag { flag: Pos { x: 3, y: 0 }, .. }));
        assert!(matches!(hint("F1.....", 2), Hint::Guess(_)));
    }

    #[test]
    fn a_guess_comes_with_its_reason_and_the_chance_of_winning() {
        assert_eq!(
            hint("01. 01.", 1).to_string(),
            "No cell is provably safe. The cell at row 1, column 3 is in a 50/50 that nothing can settle, so take it \
             now. With best play, the chance of winning is 50%."
        );
    }

    #[test]
    fn the_highlighted_numbers_alone_prove_the_cell() {
        let (cancel, mut chains) = (Cancel::new(), 0);
        for view in (0..12).map(|seed| scattered(spec(12, 12, 30), 0.35, seed)) {
            for pos in Probabilities::of(&view, &cancel).unwrap().safe_cells() {
                let proof = Proof::of_cell(&view, pos, &cancel).unwrap().unwrap();
                if proof.reasoning() < Reasoning::MineCount && proof.given_mines.is_empty() {
                    let mut known = Knowledge::covered(view.size(), view.mines());
                    let lattice = known.lattice();
                    view.open_cells().for_each(|pos| known.settle(lattice.site(pos), false));
                    for &number in &proof.numbers {
                        let Seen::Open(value) = view[number] else { panic!("{number:?} is covered") };
                        known.reveal(lattice.site(number), value);
                    }
                    let chances = Probabilities::from_logic(&mut Logic::new(known), &mut Budget::new(&cancel));
                    assert_eq!(chances.unwrap()[pos], Chance::Safe);
                    chains += usize::from(proof.reasoning() == Reasoning::Chain);
                }
            }
        }
        assert!(chains > 10, "{chains}");
    }

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn exactly_the_certain_cells_have_proofs(view in small_views()) {
            let cancel = Cancel::new();
            let chances = Probabilities::of(&view, &cancel).unwrap();
            for (pos, &chance) in chances.chances().iter() {
                let proof = Proof::of_cell(&view, pos, &cancel).unwrap();
                prop_assert_eq!(proof.as_ref().is_some_and(|proof| proof.safe.contains(&pos)), chance == Chance::Safe);
                prop_assert_eq!(proof.is_some_and(|proof| proof.mines.contains(&pos)), chance == Chance::Mine);
            }
            let deduced = matches!(Hint::of(&view, &cancel).unwrap(), Some(Hint::Deduction(_)));
            prop_assert_eq!(deduced, chances.safe_cells().next().is_some());
        }
    }
}
