//! Gives a no-guess board hard steps by moving one mine at a time.
//!
//! This is slower than hardening on ordinary boards. It succeeds on dense, narrow and tiny ones, where dealing a patch
//! of cells anew almost always leaves a guess.

use rand::{Rng, RngExt};

use crate::board::{Cell, Layout, Pos};
use crate::solver::difficulty::Rating;
use crate::solver::engine::Budget;
use crate::solver::error::SolveError;

/// How many moves are tried for each cell before a fresh board is the quicker way.
const TRIES_PER_CELL: usize = 40;

/// Keeps each move that leaves the board free of guesses and costs it no hard step, until it has this many.
pub(super) fn wander(
    layout: &Layout,
    first: Pos,
    hard_steps: usize,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Layout>, SolveError> {
    let (size, mut mines) = (layout.size(), layout.mines().collect::<Vec<_>>());
    let (mut layout, mut reached) = (layout.with_starts([first]), 0);
    let is_spared = |pos: Pos, layout: &Layout| layout.is_zero(first) && pos.touches(first);
    if mines.is_empty() {
        return Ok(None);
    }
    for _ in 0..TRIES_PER_CELL * size.area() {
        let index = rng.random_range(0..mines.len());
        let mut near = |line: u8| i32::from(line) + rng.random_range(-2..=2);
        let (from, to) = (mines[index], size.clamp(near(mines[index].x), near(mines[index].y)));
        if layout.cells()[to] != Cell::Safe || is_spared(to, &layout) {
            continue;
        }
        let moved = layout.with_mine_moved(from, to);
        match Rating::within(&moved, budget)?.map(|rating| rating.hard_steps) {
            Some(steps) if steps >= hard_steps => return Ok(Some(moved.with_starts([]))),
            Some(steps) if steps >= reached => (layout, mines[index], reached) = (moved, to, steps),
            _ => {}
        }
    }
    Ok(None)
}
