//! The part of a cell that its tile takes, on a board with wide gaps.

use std::ops::Range;

use super::brightness::Dimension;
use super::swatch::{self, SIDE, Swatch};
use super::tint::Tint;

/// A rim of up to this many samples is left in, as the rest of the reader looks past it.
const USUAL_RIM: f32 = 2.5;
/// No gap reaches further in, in samples.
const DEEPEST: usize = 6;
/// Colours that are closer than this are the same.
const SAME: f32 = 16.0;

pub(super) const WHOLE: Range<f32> = 0.0..1.0;

/// In shares of a cell, from the swatches of some whole ones.
pub(super) fn along(axis: Dimension, swatches: &[Swatch]) -> Range<f32> {
    let rims: Vec<_> = swatches.iter().filter_map(|swatch| rims(axis, swatch)).collect();
    // A gap surrounds every tile, and so one of the thinnest rims is taken.
    let [near, far] = [0, 1].map(|side| {
        let mut depths: Vec<_> = rims.iter().map(|rim| rim[side]).collect();
        depths.sort_unstable();
        depths.get(depths.len() / 4).map_or(0.0, |&depth| depth as f32)
    });
    if near.min(far) <= USUAL_RIM {
        return WHOLE;
    }
    let side = SIDE as f32;
    let left_in = (side - near - far) * USUAL_RIM / (side - 2.0 * USUAL_RIM);
    (near - left_in) / side..1.0 - (far - left_in) / side
}

/// How many samples deep the gap or outline is on either side of a blank tile. A bevel's light and dark sides cancel
/// out.
fn rims(axis: Dimension, swatch: &Swatch) -> Option<[usize; 2]> {
    /// How much deeper one side may be, for a shadow or a mesh that is a little out.
    const LOPSIDED: usize = 2;
    let centre = swatch[SIDE / 2][SIDE / 2];
    if swatch::square(DEEPEST + 1).any(|(x, y)| swatch[y][x].distance(centre) >= 2.0 * SAME) {
        return None;
    }
    let line = |at: usize| {
        let middle = DEEPEST + 1..SIDE - DEEPEST - 1;
        Tint::mean(middle.map(|along| if axis == Dimension::X { swatch[along][at] } else { swatch[at][along] }))
    };
    let sides = |depth: usize| [line(depth), line(SIDE - 1 - depth)];
    let same_way = |[a, b]: [Tint; 2]| a.distance(centre).min(b.distance(centre)) > SAME.max(a.distance(b));
    let Some(both) = (0..DEEPEST).rfind(|&depth| same_way(sides(depth))) else { return Some([0; 2]) };
    let further = |side: usize| {
        (both + 1..=both + LOPSIDED).take_while(|&depth| sides(depth)[side].distance(centre) > SAME).count()
    };
    Some([0, 1].map(|side| both + 1 + if both as f32 + 1.0 > USUAL_RIM { further(side) } else { 0 }))
}
