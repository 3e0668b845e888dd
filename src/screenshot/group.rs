//! Joins the looks that a player would call the same.

use std::cmp::Reverse;

use super::Name;
use super::look::{Look, Looks};
use crate::board::{Grid, Pos};
use crate::formats::position::Square;

/// Signs with one name share a group up to this [distance](super::glyph::Glyph::distance).
const ALIKE: f32 = 2.0;

/// Cells that look alike, and what they were read as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Group {
    pub square: Square,
    /// The look alone did not settle the name, or the rules speak against it.
    pub doubtful: bool,
    /// A typical member.
    pub sample: Pos,
}

/// The groups in order, and the index of each cell's.
pub(super) fn join(looks: &Looks, names: &[Name]) -> (Vec<Group>, Grid<usize>) {
    let mut order: Vec<_> = (0..names.len()).collect();
    order.sort_by_key(|&look| (rank(names[look].square), names[look].doubtful, Reverse(looks.all[look].cells.len())));
    let (mut groups, mut group_of) = (Vec::<Group>::new(), vec![0; names.len()]);
    for index in order {
        let (look, Name { square, doubtful }) = (&looks.all[index], names[index]);
        let fits = |group: &Group| {
            (group.square, group.doubtful) == (square, doubtful) && alike(look, &looks.all[looks.cells[group.sample]])
        };
        group_of[index] = groups.iter().position(fits).unwrap_or_else(|| {
            groups.push(Group { square, doubtful, sample: look.cells[look.cells.len() / 2] });
            groups.len() - 1
        });
    }
    (groups, looks.cells.map(|&look| group_of[look]))
}

fn alike(a: &Look, b: &Look) -> bool {
    match (&a.glyph, &b.glyph) {
        (Some(a), Some(b)) => a.distance(b) < ALIKE,
        (a, b) => a.is_none() && b.is_none(),
    }
}

fn rank(square: Square) -> (u8, u8) {
    match square {
        Square::Covered => (0, 0),
        Square::Open(number) => (1, number),
        Square::Flag => (2, 0),
        Square::Mine => (3, 0),
    }
}
