//! Where the cells of a board lie in a picture.

use super::brightness::{Brightness, Dimension};
use super::ruler::Ruler;
use crate::board::Size;

/// The share of a cell that may be cut off by the picture's edge.
const MAX_CUT: f32 = 0.25;

/// A ruler for each [`Dimension`]. A *line* of it is a column on `Dimension::X`, and a row on `Dimension::Y`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Mesh(pub [Ruler; 2]);

impl Mesh {
    pub fn ruler(self, axis: Dimension) -> Ruler {
        self.0[axis as usize]
    }

    pub fn size(self) -> Size {
        let [columns, rows] = self.0.map(|ruler| ruler.cells as u8);
        Size::of(columns, rows)
    }

    pub fn lines(self, axis: Dimension) -> isize {
        self.ruler(axis).cells.cast_signed()
    }

    /// With this many lines added at each end, or taken away, if a board can be of that size.
    pub fn extended(mut self, axis: Dimension, before: isize, after: isize) -> Option<Self> {
        self.0[axis as usize] = self.ruler(axis).extended(before, after);
        (1..=Size::MAX_SIDE.into()).contains(&self.ruler(axis).cells).then_some(self)
    }

    /// One line, which may be beyond either end, if it is in the picture.
    pub fn line(self, axis: Dimension, index: isize, brightness: &Brightness) -> Option<Self> {
        let line = self.extended(axis, -index, index + 1 - self.lines(axis))?;
        let ruler = line.ruler(axis);
        (ruler.at(MAX_CUT) >= 0.0 && ruler.at(1.0 - MAX_CUT) <= brightness.length(axis) as f32).then_some(line)
    }

    /// Whether the two cover much the same part of the picture.
    pub fn coincides(self, other: Self) -> bool {
        const MOSTLY: f32 = 0.75;
        self.0.iter().zip(other.0).all(|(ours, theirs)| {
            let both = ours.end().min(theirs.end()) - ours.start.max(theirs.start);
            both > MOSTLY * (ours.end().max(theirs.end()) - ours.start.min(theirs.start))
        })
    }

    /// Whether the other has the same pitch, and lies within this one.
    pub fn includes(self, other: Self) -> bool {
        const SAME_PITCH: f32 = 0.03;
        self.0.iter().zip(other.0).all(|(ours, theirs)| {
            let slack = ours.pitch / 4.0;
            let within = theirs.start > ours.start - slack && theirs.end() < ours.end() + slack;
            within && (ours.pitch / theirs.pitch - 1.0).abs() < SAME_PITCH
        })
    }
}
