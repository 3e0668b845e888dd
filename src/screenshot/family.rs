//! Cells that show the same thing, though noise or their ground has given them several looks.

use std::cmp::Reverse;

use super::look::Look;
use super::looks::Looks;
use crate::board::Pos;

pub(super) struct Family<'a> {
    /// The commonest of its looks.
    pub head: &'a Look,
    pub cells: Vec<Pos>,
}

impl Family<'_> {
    pub fn is_plain_red(&self) -> bool {
        self.head.glyph.is_none() && self.head.ground.colour.is_red()
    }

    /// Whether just one of its cells is red, as the mine that ended the game is.
    pub fn went_off(&self, looks: &Looks) -> bool {
        self.cells.iter().filter(|&&pos| looks.at(pos).ground.colour.is_red()).count() == 1
    }
}

/// The families among the cells that pass the test, the largest first. Kin of kin are in one family.
pub(super) fn among(looks: &Looks, test: impl Fn(Pos) -> bool) -> Vec<Family<'_>> {
    let mut left: Vec<_> = looks.all.iter().filter(|look| look.cells.iter().any(|&pos| test(pos))).collect();
    left.sort_by_key(|look| look.cells.len());
    let mut families = Vec::new();
    while let Some(head) = left.pop() {
        let (mut members, mut next) = (vec![head], 0);
        while let Some(&member) = members.get(next) {
            members.extend(left.extract_if(.., |other| member.is_kin(other)));
            next += 1;
        }
        let cells = members.iter().flat_map(|look| &look.cells).copied().filter(|&pos| test(pos)).collect();
        families.push(Family { head, cells });
    }
    families.sort_by_key(|family| Reverse(family.cells.len()));
    families
}
