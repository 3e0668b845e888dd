//! Boards that logic alone clears from the first click.

use rand::Rng;

use super::budget::{Budget, Work};
use super::error::within_budget;
use super::playthrough::Playthrough;
use super::repair::repair;
use super::{Cancel, Cancelled, SolveError};
use crate::board::{Layout, Pos, Spec};
use crate::game::Deal;
use crate::tr;

/// Why no board was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("{}", tr!("deal-not-found", size = .0.size().to_string(), mines = .0.mines()))]
    NotFound(Spec),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// How [`deal_no_guess`] finds boards of this kind: [`Deal::NoGuess`] wherever that is quick, or [`Deal::Repaired`].
///
/// Records are ranked by this, so a change to it splits their categories.
pub fn no_guess_deal(spec: Spec) -> Deal {
    /// How many cells we expect to deal, at most, before a board passes.
    const QUICK: f64 = 200_000.0;
    /// On a narrower board, a few mines are a wall.
    const NARROWEST: u8 = 4;

    let (size, density) = (spec.size(), spec.density());
    let (short, long) = (size.width().min(size.height()), size.width().max(size.height()));
    // A fit to how many places stop logic on a random board: in the middle, along the edges, and right across.
    let obstacles = 35.0 * size.area() as f64 * density.powi(6)
        + 1.5 * (f64::from(short) + f64::from(long)) * density.powi(3)
        + f64::from(long) * (2.5 * density).powi(short.into());
    let quick = short >= NARROWEST && size.area() as f64 * obstacles.exp() <= QUICK;
    if quick || spec.mines() == 0 { Deal::NoGuess } else { Deal::Repaired }
}

/// A layout without start cells that needs no guess after `first`, which is an opening wherever one fits.
///
/// ```
/// use minebook::board::{Level, Pos};
/// use minebook::solver::{Cancel, Verdict, deal_no_guess};
///
/// let (first, cancel) = (Pos::new(3, 3), Cancel::new());
/// let layout = deal_no_guess(Level::Expert.spec(), first, &mut rand::rng(), &cancel)?;
/// assert!(matches!(Verdict::of(&layout.with_starts([first]), &cancel)?, Verdict::NoGuess(_)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn deal_no_guess(spec: Spec, first: Pos, rng: &mut impl Rng, cancel: &Cancel) -> Result<Layout, DealError> {
    within_budget(search(spec, first, rng, &mut Budget::of_searches(3, cancel)))?.ok_or(DealError::NotFound(spec))
}

fn search(spec: Spec, first: Pos, rng: &mut impl Rng, budget: &mut Budget) -> Result<Layout, SolveError> {
    let uniform = no_guess_deal(spec) == Deal::NoGuess;
    loop {
        let layout = Layout::random(spec, first, true, rng);
        if uniform {
            let mut play = start(&layout, first, budget)?;
            play.run(budget)?;
            if play.unreached() == 0 {
                return Ok(layout);
            }
        } else if let Some(layout) = repair(layout, first, rng, budget)? {
            return Ok(layout);
        }
    }
}

/// Begins one of many attempts, and pays for setting it up.
pub(super) fn start(layout: &Layout, first: Pos, budget: &mut Budget) -> Result<Playthrough, SolveError> {
    /// Even the smallest board takes as long to allocate as this many cells take to fill.
    const OVERHEAD: usize = 40;
    budget.renew();
    budget.spend(Work::Cell, OVERHEAD + layout.size().area() / 2)?;
    Ok(Playthrough::new(layout, [first]))
}
