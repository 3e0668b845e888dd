//! The edges of a picture, each measured in constant time from a table of summed brightness.

use std::ops::Range;

use image::{Rgb, RgbImage};

use crate::board::Pos;

/// The direction in which a position is counted. Positions along `X` are those of upright edges.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Dimension {
    X,
    Y,
}

impl Dimension {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    /// The column or the row of a cell.
    pub fn line_of(self, pos: Pos) -> isize {
        isize::from(if self == Self::X { pos.x } else { pos.y })
    }

    pub fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }
}

pub(super) struct Brightness {
    /// For each corner between pixels, the sum of all above it and to its left. Sums wrap, but the differences that
    /// are taken of them are small, and so come out right.
    sums: Vec<u32>,
    width: usize,
    height: usize,
}

impl Brightness {
    pub fn of(picture: &RgbImage) -> Self {
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let mut sums = vec![0u32; (width + 1) * (height + 1)];
        for (y, row) in picture.rows().enumerate() {
            let (above, below) = sums[y * (width + 1)..].split_at_mut(width + 1);
            let mut so_far = 0u32;
            for ((sum, above), &Rgb([red, green, blue])) in below[1..].iter_mut().zip(&above[1..]).zip(row) {
                // The weights of JPEG, which keeps this mix sharp and blurs the rest.
                so_far += (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8;
                *sum = above.wrapping_add(so_far);
            }
        }
        Self { sums, width, height }
    }

    pub fn length(&self, axis: Dimension) -> usize {
        if axis == Dimension::X { self.width } else { self.height }
    }

    /// The mean of these pixels, or of those of them that are in the picture.
    pub fn mean(&self, columns: Range<usize>, rows: Range<usize>) -> f32 {
        let (left, top) = (columns.start.min(self.width - 1), rows.start.min(self.height - 1));
        let (right, bottom) = (columns.end.clamp(left + 1, self.width), rows.end.clamp(top + 1, self.height));
        let up_to =
            |y: usize| self.sums[y * (self.width + 1) + right].wrapping_sub(self.sums[y * (self.width + 1) + left]);
        up_to(bottom).wrapping_sub(up_to(top)) as f32 / ((right - left) * (bottom - top)) as f32
    }

    /// The strip of these pixels along `axis` and of `span` across it. Both must be in the picture.
    pub fn strip(&self, axis: Dimension, pixels: Range<usize>, span: Range<usize>) -> Strip {
        let (along, across) = self.strides(axis);
        let up_to = |at: usize| {
            self.sums[at * along + span.end * across].wrapping_sub(self.sums[at * along + span.start * across])
        };
        let (first, scale) = (up_to(pixels.start), 1.0 / span.len() as f32);
        Strip(
            (pixels.start..pixels.end + 1)
                .map(|at| up_to(at).wrapping_sub(first).cast_signed() as f32 * scale)
                .collect(),
        )
    }

    /// How much brighter the `reach` pixels after `at` are than those before it, on average over `span` of the other
    /// axis. Averaging along the edge is what lifts a faint one out of JPEG's noise. It is 0 outside the picture.
    #[inline(always)]
    pub fn step(&self, axis: Dimension, at: usize, reach: usize, span: Range<usize>) -> f32 {
        if at < reach || at + reach > self.length(axis) || span.end > self.length(axis.other()) || span.is_empty() {
            return 0.0;
        }
        let (along, across) = self.strides(axis);
        let up_to = |at: usize| {
            self.sums[at * along + span.end * across].wrapping_sub(self.sums[at * along + span.start * across])
        };
        let difference = up_to(at + reach).wrapping_add(up_to(at - reach)).wrapping_sub(up_to(at).wrapping_mul(2));
        difference.cast_signed() as f32 / (reach * span.len()) as f32
    }

    /// How far apart in `sums` neighbours are, along an axis and across it.
    fn strides(&self, axis: Dimension) -> (usize, usize) {
        if axis == Dimension::X { (1, self.width + 1) } else { (self.width + 1, 1) }
    }
}

/// The brightness along a band of the picture, summed from its start. It measures a whole run of steps at once.
pub(super) struct Strip(Vec<f32>);

impl Strip {
    /// The [`Brightness::step`] at each pixel from `first` on, for as long as the strip reaches.
    pub fn steps(&self, first: usize, reach: usize) -> impl Iterator<Item = f32> {
        let [before, at, after] = [first - reach, first, first + reach].map(|from| &self.0[from..]);
        let scale = 1.0 / reach as f32;
        before.iter().zip(at).zip(after).map(move |((before, at), after)| (before + after - 2.0 * at) * scale)
    }

    /// The brightness of each pixel from `first` on.
    pub fn shades(&self, first: usize) -> impl Iterator<Item = f32> {
        self.0[first..].iter().zip(&self.0[first + 1..]).map(|(before, after)| after - before)
    }
}

/// Maps the size of a step to between 0 and 1, so that the faint edges of a chequer count beside those of black text.
pub(super) fn salience(step: f32) -> f32 {
    /// The step that counts for half: about that between the two shades of a chequer.
    const HALF: f32 = 4.0;
    step.abs() / (step.abs() + HALF)
}
