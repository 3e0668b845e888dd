//! Gives a no-guess board many hard steps, which random boards almost never have.
//!
//! The board is played from its first click. The cells that touch no open number can trade mines without changing
//! anything that has shown so far, and so without changing the steps so far. From each hard step, the cells ahead are
//! dealt again and again until logic soon needs another hard step, and can still clear the board after it.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};

use crate::board::{Layout, Pos};
use crate::solver::difficulty::Ascent;
use crate::solver::engine::{Budget, Playthrough, Site, State, Work};
use crate::solver::error::SolveError;

/// How often the cells ahead of a step are dealt before the step itself is taken back.
const TRIES: usize = 60;
/// How many steps can be taken back, each of which keeps a copy of the board.
const MOST_KEPT: usize = 12;
/// How many times a step is taken back without getting further than before, until a fresh board is the quicker way.
const MOST_RETREATS: usize = 40;
/// The most cells that may be settled between two hard steps, until steps have to be taken back.
const LONGEST_RUN: usize = 70;
/// Left to themselves, the steps would come one upon another, and leave the rest of the board plain. So this many cells
/// are asked for between two, and fewer after each step that is taken back.
const SPACING: usize = 40;
/// With more steps than this there are enough to go round, and spacing them would take too long.
const MOST_SPACED: usize = 12;
/// Where mines are sparser than this, openings carry logic past any obstacle.
const LEAST_DENSITY: f64 = 0.24;

/// A layout with as many mines and at least this many hard steps, if the search gets there.
pub(super) fn harden(
    layout: &Layout,
    first: Pos,
    hard_steps: usize,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Layout>, SolveError> {
    let opening = layout.size().neighbours(first).filter(|_| layout.is_zero(first));
    let start = Ascent::new(Playthrough::attempt(layout, opening.chain([first]), budget)?);
    let density = layout.spec().density().max(LEAST_DENSITY);
    let mut spacing = if hard_steps <= MOST_SPACED { SPACING.min(layout.size().area() / 8) } else { 0 };
    let (mut kept, mut furthest, mut retreats) = (vec![start], 0, 0);
    while let Some(last) = kept.last().filter(|_| retreats < MOST_RETREATS) {
        // A longer run is the way out of a corner that the steps have worked themselves into.
        let run = spacing..=LONGEST_RUN * (1 + retreats / 2);
        let tries = (0..TRIES).map(|_| advance(last, &run, density, rng, budget));
        match tries.filter_map(Result::transpose).next().transpose()? {
            Some((next, total)) if total >= hard_steps => return Ok(Some(next.play.layout())),
            Some((next, _)) => {
                if next.hard_steps > furthest {
                    (furthest, retreats) = (next.hard_steps, 0);
                }
                kept.push(next);
                if kept.len() > MOST_KEPT {
                    // Dropping one at random keeps recent steps close together and a few from long ago.
                    kept.remove(rng.random_range(1..MOST_KEPT / 2));
                }
            }
            None => {
                (retreats, spacing) = (retreats + 1, spacing * 7 / 8);
                kept.truncate(kept.len().saturating_sub(1 + retreats / 8).max(1));
            }
        }
    }
    Ok(None)
}

/// One try at reaching the next hard step after a `run` of settled cells. Gives the position just after it, and the
/// hard steps of the whole board.
fn advance(
    from: &Ascent,
    run: &RangeInclusive<usize>,
    density: f64,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<(Ascent, usize)>, SolveError> {
    budget.renew();
    budget.spend(Work::Product, 4000 + 2 * from.play.lattice().size().area())?;
    let (mut next, unknown) = (from.clone(), from.play.logic.known.unknown());
    let settled = |play: &Playthrough| unknown - play.logic.known.unknown();
    while settled(&next.play) <= *run.end() && next.local_step(|play, site| deal_around(play, site, density, rng))? {}
    if !run.contains(&settled(&next.play)) || next.play.is_cleared() || !next.hard_step(budget)? {
        return Ok(None);
    }
    Ok(next.clone().finish(budget)?.map(|rating| (next, rating.hard_steps)))
}

/// Deals anew those neighbours of a cell that no open number touches, trading mines with other such cells.
fn deal_around(play: &mut Playthrough, site: Site, density: f64, rng: &mut impl Rng) {
    const DRAWS: usize = 40;
    let (lattice, size) = (play.lattice(), play.lattice().size());
    let is_free = |play: &Playthrough, cell| {
        play.logic.known.state(cell) == State::Unknown && !play.logic.known.touches_number(cell)
    };
    for cell in lattice.around(site) {
        let is_mine = play.is_mine(cell);
        if is_free(play, cell) && rng.random_bool(density) != is_mine {
            let mut drawn = (0..DRAWS).map(|_| lattice.site(size.pos_at(rng.random_range(0..size.area()))));
            match drawn.find(|&other| play.is_mine(other) != is_mine && is_free(play, other)) {
                Some(other) if is_mine => play.move_mine(cell, other),
                Some(other) => play.move_mine(other, cell),
                None => {}
            }
        }
    }
}
