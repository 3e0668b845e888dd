//! No-guess boards of a chosen difficulty.

use rand::Rng;

use super::harden::harden;
use super::repair::repair;
use super::wander::wander;
use super::{DealError, search};
use crate::board::{Layout, Pos, Spec};
use crate::cancel::Cancel;
use crate::solver::difficulty::{Difficulty, Rating};
use crate::solver::engine::{Budget, Reasoning};
use crate::solver::error::{SolveError, within_budget};

/// As [`deal_no_guess`](super::deal_no_guess), for a board that has exactly this difficulty when played from `first`.
pub fn deal_graded(
    spec: Spec,
    difficulty: Difficulty,
    first: Pos,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Layout, DealError> {
    // An Evil board takes a step for every 80 cells, and each step a playthrough of all the cells.
    let searches =
        if difficulty == Difficulty::Evil { (8 + spec.size().area().pow(2) / 1_500_000).min(400) } else { 4 };
    let mut budget = Budget::of_searches(searches, cancel);
    let found =
        (0..).map(|attempt| candidate(spec, difficulty, first, attempt, rng, &mut budget)).find_map(Result::transpose);
    within_budget(found.expect("only the budget ends the attempts"))?.ok_or(DealError::NotThatHard(spec, difficulty))
}

fn candidate(
    spec: Spec,
    wanted: Difficulty,
    first: Pos,
    attempt: usize,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Layout>, SolveError> {
    /// Plain no-guess boards are tried first where they often fit, since their hard parts can lie anywhere.
    const PLAIN_ATTEMPTS: usize = 6;
    /// Each move of a mine is tested by playing the whole board, which on more cells than this would use up the budget.
    const LARGEST_TO_WANDER: usize = 1200;
    let mut repaired = |hardest| repair(Layout::random(spec, first, true, rng), first, hardest, rng, budget);
    let layout = match wanted {
        Difficulty::Easy => repaired(Reasoning::OneNumber)?,
        Difficulty::Medium | Difficulty::Hard if attempt < PLAIN_ATTEMPTS => Some(search(spec, first, rng, budget)?),
        Difficulty::Medium => repaired(Reasoning::TwoNumbers)?,
        Difficulty::Hard | Difficulty::Evil => {
            let hard_steps = if wanted == Difficulty::Evil { Difficulty::evil_steps(spec.size()) } else { 1 };
            let Some(base) = repaired(Reasoning::TwoNumbers)? else { return Ok(None) };
            let is_wandering = attempt % 3 == 2 && spec.size().area() <= LARGEST_TO_WANDER;
            let make = if is_wandering { wander } else { harden };
            make(&base, first, hard_steps, rng, budget)?
        }
    };
    let Some(layout) = layout else { return Ok(None) };
    let rating = Rating::within(&layout.with_starts([first]), budget)?;
    Ok(rating.is_some_and(|rating| rating.difficulty == wanted).then_some(layout))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Level;
    use crate::solver::testing::spec;
    use crate::testing::rng;

    #[test]
    fn each_level_is_dealt_at_each_difficulty() {
        let cancel = Cancel::new();
        for spec in Level::ALL.map(Level::spec).into_iter().chain([spec(12, 12, 50)]) {
            for (difficulty, first) in Difficulty::ALL.into_iter().zip([Pos::default(), spec.size().centre()].repeat(2))
            {
                let layout = deal_graded(spec, difficulty, first, &mut rng(1), &cancel).unwrap();
                assert!(layout.spec() == spec && layout.is_zero(first) && layout.starts().next().is_none());
                let rating = Rating::of(&layout.with_starts([first]), &cancel).unwrap().unwrap();
                assert_eq!(rating.difficulty, difficulty, "{spec:?}");
            }
        }
    }

    #[test]
    fn a_board_that_cannot_be_so_hard_is_not_passed_off() {
        let (cancel, spec) = (Cancel::new(), spec(4, 4, 1));
        for (attempt, wanted) in (0..20).zip([Difficulty::Hard, Difficulty::Evil].repeat(10)) {
            let found =
                candidate(spec, wanted, Pos::default(), attempt, &mut rng(attempt as u64), &mut Budget::new(&cancel));
            assert_eq!(found, Ok(None));
        }
    }
}
