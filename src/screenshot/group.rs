//! Joins the looks that a player would call the same.

use std::cmp::Reverse;

use super::look::Look;
use super::looks::Looks;
use super::rules::CellName;
use crate::board::{Grid, Pos};
use crate::formats::position::Square;

/// Signs with one name share a group up to this [distance](super::glyph::Glyph::distance).
const ALIKE: f32 = 2.4;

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
pub(super) fn join(looks: &Looks, names: &Grid<CellName>) -> (Vec<Group>, Grid<usize>) {
    let (mut groups, mut cells) = (Vec::<Group>::new(), Grid::filled(names.size(), 0));
    // The commonest look of each name comes first, and so gives the sample.
    let key = |&pos: &Pos| {
        let look = looks.cells[pos];
        (rank(names[pos].square), names[pos].doubtful, Reverse(looks.all[look].cells.len()), look)
    };
    let mut order: Vec<_> = names.size().positions().collect();
    order.sort_by_key(key);
    for same in order.chunk_by(|a, b| key(a) == key(b)) {
        let sample = same[same.len() / 2];
        let CellName { square, doubtful } = names[sample];
        let fits =
            |group: &Group| names[group.sample] == names[sample] && alike(looks.at(sample), looks.at(group.sample));
        let index = groups.iter().position(fits).unwrap_or_else(|| {
            groups.push(Group { square, doubtful, sample });
            groups.len() - 1
        });
        same.iter().for_each(|&pos| cells[pos] = index);
    }
    (groups, cells)
}

fn alike(a: &Look, b: &Look) -> bool {
    a.glyph.is_none() && b.glyph.is_none() || a.glyph_distance(b) < ALIKE
}

fn rank(square: Square) -> (u8, u8) {
    match square {
        Square::Covered => (0, 0),
        Square::Open(number) => (1, number),
        Square::Flag => (2, 0),
        Square::Mine => (3, 0),
    }
}
