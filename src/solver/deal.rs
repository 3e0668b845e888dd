//! Boards that logic alone clears from the first click.

mod edges;
mod graded;
mod harden;
mod repair;
mod wander;

use rand::Rng;

pub use self::graded::deal_graded;
use self::repair::repair;
use super::difficulty::Difficulty;
use super::engine::{Budget, Playthrough, Reasoning, Work};
use super::error::{Cancelled, SolveError, within_budget};
use crate::board::{Layout, Pos, Spec};
use crate::cancel::Cancel;
use crate::game::Deal;
use crate::tr;

/// Why no board was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("{}", tr!("deal-not-found", size = .0.size().to_string(), mines = .0.mines()))]
    NotFound(Spec),
    #[error("{}", tr!("deal-not-that-hard", size = .0.size().to_string(), mines = .0.mines(), difficulty = .1.to_string()))]
    NotThatHard(Spec, Difficulty),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// How [`deal_no_guess`] finds boards of this kind: [`Deal::NoGuess`] wherever that is quick, or [`Deal::Repaired`].
///
/// Records are ranked by this, so a change to it splits their categories.
pub fn no_guess_deal(spec: Spec) -> Deal {
    /// Beyond this, fewer than one deal in 55 passes, and the rate falls faster than the fit below says.
    const MOST_OBSTACLES: f64 = 4.0;
    /// How many cells we expect to deal, at most, before a board passes.
    const MOST_CELLS: f64 = 250_000.0;
    /// On a narrower board, a few mines are a wall.
    const NARROWEST: f64 = 4.0;

    let (size, density) = (spec.size(), spec.density());
    let (short, long) = (f64::from(size.width().min(size.height())), f64::from(size.width().max(size.height())));
    // How many places stop logic on a random board: along the edges, right across, and in the middle.
    // Fitted to the pass rates of boards from 6×6 to 255×255, of which it is the negative logarithm.
    let obstacles = 85.0 * (short + long) * density.powi(5)
        + 255.0 * long / short.powi(2) * density.powi(3)
        + 0.5 * short * long * density.powi(6);
    let quick = short >= NARROWEST && obstacles <= MOST_OBSTACLES && short * long * obstacles.exp() <= MOST_CELLS;
    if quick || spec.mines() == 0 { Deal::NoGuess } else { Deal::Repaired }
}

/// A layout without start cells that needs no guess after `first`, which is an opening wherever one fits.
///
/// ```
/// use minebook::board::{Level, Pos};
/// use minebook::solver::{Verdict, deal_no_guess};
/// use minebook::cancel::Cancel;
///
/// let (first, cancel) = (Pos::new(3, 3), Cancel::new());
/// let layout = deal_no_guess(Level::Expert.spec(), first, &mut rand::rng(), &cancel)?;
/// assert!(matches!(Verdict::of(&layout.with_starts([first]), &cancel)?, Verdict::NoGuess { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_no_guess(spec: Spec, first: Pos, rng: &mut impl Rng, cancel: &Cancel) -> Result<Layout, DealError> {
    within_budget(search(spec, first, rng, &mut Budget::of_searches(2, cancel)))?.ok_or(DealError::NotFound(spec))
}

fn search(spec: Spec, first: Pos, rng: &mut impl Rng, budget: &mut Budget) -> Result<Layout, SolveError> {
    let uniform = no_guess_deal(spec) == Deal::NoGuess;
    loop {
        let layout = Layout::random(spec, first, true, rng);
        if uniform {
            if edges::has_toss(&layout, first) {
                budget.renew();
                budget.spend(Work::Cell, spec.size().area())?;
            } else if Playthrough::played(&layout, [first], budget)?.unreached() == 0 {
                return Ok(layout);
            }
        } else if let Some(layout) = repair(layout, first, Reasoning::TwoNumbers, rng, budget)? {
            return Ok(layout);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Grid, Level};
    use crate::game::{Game, Move, Status};
    use crate::solver::Probabilities;
    use crate::solver::testing::spec;
    use crate::testing::rng;

    fn deal(spec: Spec, first: Pos, seed: u64) -> Layout {
        deal_no_guess(spec, first, &mut rng(seed), &Cancel::new()).unwrap()
    }

    /// Plays from nothing but the player's view.
    fn wins_without_guessing(layout: &Layout, first: Pos) -> bool {
        let mut game = Game::new(layout.clone());
        let mut safe = vec![first];
        while !safe.is_empty() {
            for pos in safe {
                game.apply(Move::Open(Some(pos)));
            }
            safe = Probabilities::of(game.view(), &Cancel::new()).unwrap().safe_cells().collect();
        }
        game.status() == Status::Won
    }

    #[test]
    fn boards_of_every_shape_start_with_an_opening_and_need_no_guess() {
        let custom = [spec(30, 16, 170), spec(9, 9, 60), spec(9, 9, 72), spec(1, 9, 2), spec(40, 2, 12), spec(5, 5, 0)];
        for spec in Level::ALL.map(Level::spec).into_iter().chain(custom) {
            for (seed, first) in (0..).zip([Pos::default(), spec.size().centre()]) {
                let layout = deal(spec, first, seed);
                assert!(layout.spec() == spec && layout.is_zero(first), "{spec:?}");
                assert!(wins_without_guessing(&layout, first), "{spec:?}");
                assert_eq!(layout, deal(spec, first, seed));
            }
        }
    }

    #[test]
    fn rejection_deals_the_first_board_that_needs_no_guess() {
        let (spec, first) = (spec(8, 8, 14), Pos::new(2, 2));
        for seed in 0..40 {
            let mut rng = rng(seed);
            let mut boards = std::iter::repeat_with(|| Layout::random(spec, first, true, &mut rng));
            assert_eq!(boards.find(|layout| wins_without_guessing(layout, first)), Some(deal(spec, first, seed)));
        }
    }

    #[test]
    fn the_standard_levels_are_uniform_and_dense_or_huge_boards_are_repaired() {
        assert_eq!(Level::ALL.map(|level| no_guess_deal(level.spec())), [Deal::NoGuess; 3]);
        assert_eq!([spec(30, 16, 170), spec(100, 100, 2000)].map(no_guess_deal), [Deal::Repaired; 2]);
    }

    #[test]
    fn running_out_of_budget_never_hands_over_a_board() {
        let cancel = Cancel::new();
        for spec in [spec(2, 2, 1), spec(2, 2, 2), spec(9, 9, 79)] {
            let found = search(spec, Pos::new(1, 1), &mut rng(1), &mut Budget::of_steps(200_000, &cancel));
            assert_eq!(found, Err(SolveError::TooComplex));
        }
    }

    #[test]
    fn repair_leaves_no_row_or_column_predictably_empty_or_full() {
        let spec = spec(40, 40, 400);
        let mut hits = Grid::filled(spec.size(), 0);
        (0..20).for_each(|seed| deal(spec, spec.size().centre(), seed).mines().for_each(|pos| hits[pos] += 1));
        for line in 0..40 {
            let row: u32 = (0..40).map(|x| hits[Pos::new(x, line)]).sum();
            let column: u32 = (0..40).map(|y| hits[Pos::new(line, y)]).sum();
            assert!((140..280).contains(&row) && (140..280).contains(&column), "{line}: {row}, {column}");
        }
    }
}
