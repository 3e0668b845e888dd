//! A sign's ink stretched to fill a square, so that its size, place and colour no longer matter.

use std::f32::consts::TAU;
use std::ops::Range;

use super::swatch;

/// Samples a side, with a blank one at each end so that the outermost edges show.
const SIDE: usize = 16;
/// The zones a side and the directions by which edges are counted.
const ZONES: usize = 5;
const DIRECTIONS: usize = 8;

/// How much of each sample of a swatch is ink, from 0 to 1.
pub(super) type Cover = [[f32; swatch::SIDE]; swatch::SIDE];

#[derive(Debug, Clone)]
pub(super) struct Silhouette([[f32; SIDE]; SIDE]);

impl Silhouette {
    /// The ink within these columns and rows.
    pub fn of(cover: &Cover, columns: Range<usize>, rows: Range<usize>) -> Self {
        /// A narrower sign is not stretched all the way, or a plain 1 would become a block.
        const MIN_ASPECT: f32 = 0.62;
        let (left, right) = soft_span(columns, |x| rows.clone().map(|y| cover[y][x]).fold(0.0, f32::max));
        let (top, bottom) =
            soft_span(rows, |y| cover[y][left as usize..right as usize].iter().fold(0.0, |a, &b| b.max(a)));
        let (width, height) = ((right - left).max(MIN_ASPECT * (bottom - top)), bottom - top);
        let place = |middle: f32, length: f32| -> [(usize, f32); SIDE] {
            std::array::from_fn(|index| {
                let at = middle - 0.5 + length * (index as f32 + 0.5 - SIDE as f32 / 2.0) / (SIDE - 2) as f32;
                let at = at.clamp(0.0, swatch::SIDE as f32 - 1.001);
                (at as usize, at.fract())
            })
        };
        let (columns, rows) = (place((left + right) / 2.0, width), place((top + bottom) / 2.0, height));
        let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
        Self(rows.map(|(y, down)| {
            columns.map(|(x, across)| {
                mix(mix(cover[y][x], cover[y][x + 1], across), mix(cover[y + 1][x], cover[y + 1][x + 1], across), down)
            })
        }))
    }

    /// The root of the mean squared difference in cover.
    pub fn distance(&self, other: &Self) -> f32 {
        let mut sums = [0.0; SIDE];
        for (ours, theirs) in self.0.iter().zip(&other.0) {
            (0..SIDE).for_each(|x| sums[x] += (ours[x] - theirs[x]).powi(2));
        }
        sums.iter().sum::<f32>().sqrt() / SIDE as f32
    }

    /// Moves this shape `share` of the way to the other.
    pub fn blend(&mut self, other: &Self, share: f32) {
        let pairs = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        pairs.for_each(|(ours, theirs)| *ours += (theirs - *ours) * share);
    }

    pub fn outline(&self) -> Outline {
        let at = |x: usize, y: usize| self.0.get(y).and_then(|row| row.get(x)).copied().unwrap_or(0.0);
        // Each edge is shared between the two nearest zones on either axis, and the two nearest directions.
        let shared = |place: f32| [(place as usize, 1.0 - place.fract()), (place as usize + 1, place.fract())];
        let zones = |index: usize| shared((index as f32 + 0.5) / SIDE as f32 * (ZONES - 1) as f32);
        let mut edges = [[[0.0; DIRECTIONS]; ZONES]; ZONES];
        for (x, y) in (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y))) {
            let (dx, dy) = (at(x + 1, y) - at(x.wrapping_sub(1), y), at(x, y + 1) - at(x, y.wrapping_sub(1)));
            let strength = (dx * dx + dy * dy).sqrt();
            if strength == 0.0 {
                continue;
            }
            for (direction, turned) in shared((dy.atan2(dx) / TAU + 1.0) * DIRECTIONS as f32) {
                for ((row, down), (column, across)) in zones(y).into_iter().flat_map(|y| zones(x).map(|x| (y, x))) {
                    edges[row][column][direction % DIRECTIONS] += strength * turned * down * across;
                }
            }
        }
        let edges = edges.as_flattened().as_flattened();
        let total = edges.iter().sum::<f32>().max(f32::EPSILON);
        Outline(edges.iter().map(|edge| (edge / total).sqrt()).collect())
    }
}

/// The ends of a span to a fraction of a sample, from how much ink there is on either side of each.
fn soft_span(span: Range<usize>, ink: impl Fn(usize) -> f32) -> (f32, f32) {
    let start = (span.start + 1) as f32 - ink(span.start) - ink(span.start - 1);
    (start, ((span.end - 1) as f32 + ink(span.end - 1) + ink(span.end)).max(start + 1.0))
}

/// Which way a shape's edges face in each part of it. Unlike the ink itself, this changes little with the typeface.
#[derive(Debug, Clone)]
pub(super) struct Outline(Vec<f32>);

impl Outline {
    /// From 0 for the same outline to 1 for one with nothing in common.
    pub fn distance(&self, other: &Self) -> f32 {
        1.0 - self.0.iter().zip(&other.0).map(|(a, b)| a * b).sum::<f32>()
    }
}
