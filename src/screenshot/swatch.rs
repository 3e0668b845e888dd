//! The picture of one cell, at the same size whatever the screenshot's scale.

use super::tint::Tint;

/// Samples a side.
pub(super) const SIDE: usize = 24;

/// By row, then column.
pub(super) type Swatch = [[Tint; SIDE]; SIDE];

/// The columns and rows of the samples that are at least `depth` in from the edge.
pub(super) fn square(depth: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (depth..SIDE - depth).flat_map(move |y| (depth..SIDE - depth).map(move |x| (x, y)))
}

/// Those that are exactly `depth` in.
pub(super) fn ring(depth: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    let far = SIDE - 1 - depth;
    (depth..far).flat_map(move |at| [(at, depth), (far, at), (at + 1, far), (depth, at + 1)])
}

/// Each sample of a [`ring`], with the one across the centre from it. A bevel is light on one and dark on the other.
pub(super) fn opposites(swatch: &Swatch, depth: usize) -> impl Iterator<Item = (Tint, Tint)> + Clone {
    ring(depth).map(|(x, y)| (swatch[y][x], swatch[SIDE - 1 - y][SIDE - 1 - x]))
}
