//! Smooths a tile that is dithered or grainy, as its dots would otherwise be taken for ink.

use super::share::share;
use super::swatch::{self, SIDE, Swatch};

/// A sample that differs from the next by this many levels lies on an edge.
const EDGE: f32 = 12.0;
/// The share of a tile's samples that do so if it is grainy. Even a large sign leaves more of it smooth.
const GRAINY: f32 = 0.82;
/// How far from the cell's edge the tile is judged.
const DEPTH: usize = 4;
/// Twice each way, which evens out dots of any likely size.
const PASSES: usize = 4;

/// The cell out of focus, or `None` if it is not grainy.
pub(super) fn smoothed(swatch: &Swatch) -> Option<Swatch> {
    let is_edge = |(x, y): (usize, usize)| {
        [swatch[y][x + 1], swatch[y + 1][x]].iter().any(|next| (next.brightness - swatch[y][x].brightness).abs() > EDGE)
    };
    (share(swatch::square(DEPTH), is_edge) > GRAINY)
        .then(|| (0..PASSES).fold(*swatch, |swatch, _| blurred_and_turned(&swatch)))
}

/// Blurs along the rows, and makes columns of them. So every second pass leaves the cell upright.
fn blurred_and_turned(swatch: &Swatch) -> Swatch {
    let blurred = |x: usize, y: usize| {
        (swatch[y][x.saturating_sub(1)] + swatch[y][x] + swatch[y][(x + 1).min(SIDE - 1)]) * (1.0 / 3.0)
    };
    std::array::from_fn(|x| std::array::from_fn(|y| blurred(x, y)))
}
