//! The fewest clicks that clear a layout whose mines are known.
//!
//! Play comes down to which numbers are chorded. Each costs a click, and so does each mine beside one, for its flag.
//! Chords that touch, or lie on the rim of one opening, uncover each other and form a cluster, which costs one click to
//! begin. An opening that no chord touches is a cluster by itself. Last, each lone cell that no chord uncovers costs a
//! click.

mod bits;
mod dominance;
mod moves;
mod order;
mod plan;
mod problem;
mod reduce;
mod sweep;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::problem::Problem;
use super::engine::Budget;
use super::error::{Cancelled, SolveError, within_budget};
use crate::board::{Bbbv, Grid, Layout, Pos, Zini};
use crate::cancel::Cancel;
use crate::game::{Game, Move, Recording, TimedMove};

/// The clicks that clear a layout from its start cells, for a player who knows where the mines are.
///
/// ```
/// use minebook::board::{Layout, Pos, Size};
/// use minebook::cancel::Cancel;
/// use minebook::solver::FewestClicks;
///
/// let fewest = FewestClicks::of(Layout::from_mines(Size::of(3, 3), [Pos::new(1, 1)])?, &Cancel::new())?;
/// assert_eq!((fewest.moves().len(), fewest.is_exact()), (5, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FewestClicks {
    layout: Arc<Layout>,
    moves: Vec<TimedMove>,
    exact: bool,
}

impl FewestClicks {
    /// The time between moves, at which they are easy to follow.
    const MOVE_MS: u32 = 300;
    /// The budget for solving a board as a whole.
    const EXACT_STEPS: usize = 600_000_000;
    /// How many rows or columns of a board are solved at a time, if the whole is too complex.
    const BAND: u8 = 10;

    /// A layout that is too complex is no error: it gets the fewest that were found, which are never more than its
    /// ZiNi.
    pub fn of(layout: impl Into<Arc<Layout>>, cancel: &Cancel) -> Result<Self, Cancelled> {
        Self::within(layout.into(), &mut Budget::of_steps(Self::EXACT_STEPS, cancel), cancel)
    }

    fn within(layout: Arc<Layout>, budget: &mut Budget, cancel: &Cancel) -> Result<Self, Cancelled> {
        let (start, bbbv) = (Game::new(layout.clone()), Bbbv::of(&layout));
        let mut chords = Grid::filled(layout.size(), false);
        let exact = within_budget(solve_part(&start, &bbbv, &mut chords, |_| true, budget))?.is_some();
        if !exact {
            Zini::of(&layout, &bbbv).chords.into_iter().for_each(|pos| chords[pos] = true);
            Self::improve_by_bands(&start, &bbbv, &mut chords, cancel)?;
        }
        let timed = |(index, action): (u32, Move)| TimedMove { ms: index * Self::MOVE_MS, action };
        Ok(Self { moves: (0..).zip(moves::play(start, &bbbv, chords)).map(timed).collect(), layout, exact })
    }

    /// Solves each band of rows exactly with the chords outside it held fixed, and then each band of columns.
    fn improve_by_bands(start: &Game, bbbv: &Bbbv, chords: &mut Grid<bool>, cancel: &Cancel) -> Result<(), Cancelled> {
        let (size, mut budget) = (chords.size(), Budget::of_searches(6, cancel));
        for (count, by_rows) in [(size.height(), true), (size.width(), false)] {
            let line = |pos: Pos| if by_rows { pos.y } else { pos.x };
            for band in 0..count.div_ceil(Self::BAND) {
                budget.renew();
                within_budget(solve_part(start, bbbv, chords, |pos| line(pos) / Self::BAND == band, &mut budget))?;
            }
        }
        Ok(())
    }

    /// Evenly timed.
    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    /// Whether it is proven that no fewer clicks would do.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The moves as a won game. There is none if the start cells leave nothing to play.
    pub fn recording(&self) -> Option<Recording> {
        let duration_ms = self.moves.last()?.ms;
        Some(Recording::new(self.layout.clone(), self.moves.clone(), 0, duration_ms).expect("the moves were played"))
    }
}

/// Replaces the chords in one part of the board by the best ones, given those elsewhere.
fn solve_part(
    start: &Game,
    bbbv: &Bbbv,
    chords: &mut Grid<bool>,
    is_inside: impl Fn(Pos) -> bool,
    budget: &mut Budget,
) -> Result<(), SolveError> {
    let mut problem = Problem::new(start, bbbv, chords, &is_inside, budget)?;
    reduce::drop_needless(&mut problem, budget)?;
    let order = order::narrowest(&problem, budget)?;
    let best = sweep::cheapest(&plan::steps(&problem, &order)?, budget)?;
    chords.size().positions().filter(|&pos| is_inside(pos)).for_each(|pos| chords[pos] = false);
    best.into_iter().for_each(|pos| chords[pos] = true);
    Ok(())
}
