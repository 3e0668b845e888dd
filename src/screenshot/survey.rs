//! What is known of a grid while its ends are in question.

use super::brightness::{Brightness, Dimension};
use super::cutter::Cutter;
use super::divider;
use super::look::Look;
use super::looks::Looks;
use super::mesh::Mesh;
use super::sign::Sign;
use crate::board::Pos;

/// Tiles whose grounds are this far apart are a covered and an open one.
pub(super) const UNLIKE: f32 = 20.0;

pub(super) struct Survey<'a> {
    pub mesh: Mesh,
    pub looks: &'a Looks,
    pub cutter: &'a Cutter<'a>,
    pub brightness: &'a Brightness,
}

impl Survey<'_> {
    pub fn cells(&self, axis: Dimension, index: isize) -> impl Iterator<Item = Pos> {
        self.mesh.size().positions().filter(move |&pos| axis.line_of(pos) == index)
    }

    /// The looks of the cells in one line.
    pub fn line(&self, axis: Dimension, index: isize) -> Vec<&Look> {
        self.cells(axis, index).map(|pos| self.looks.at(pos)).collect()
    }

    /// Whether a line has so many of its dividers that it belongs to the board, if its cells allow that at all.
    pub fn is_divided(&self, axis: Dimension, index: isize) -> bool {
        divider::share_in_line(self.mesh, axis, index, self.brightness) >= 0.85
    }

    /// Whether it lacks most of them.
    pub fn is_undivided(&self, axis: Dimension, index: isize) -> bool {
        divider::share_in_line(self.mesh, axis, index, self.brightness) < 0.5
    }

    /// Whether it is a digit or a blank, on the ground of some number.
    pub fn seems_open(&self, look: &Look) -> bool {
        let mut numbers = self.looks.all.iter().filter(|other| other.is_number());
        (look.glyph.is_none() || look.seems(Sign::is_digit))
            && numbers.any(|number| number.ground.distance(look.ground) < UNLIKE)
    }
}

/// Whether a line holds the numbers of the rows or columns. Real ones do not run from 2 to 6.
pub(super) fn counts_up(line: &[&Look]) -> bool {
    line.windows(5).any(|run| (2..).zip(run).all(|(number, look)| look.seems(|sign| sign == Sign::Digit(number))))
}
