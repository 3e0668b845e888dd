//! Tells the pattern on a tile from a sign. No sign lies side by side with its like as often as covered cells or zeros do.

use super::family;
use super::looks::Looks;
use super::share::share;
use crate::board::Pos;

/// Fewer cells may lie together by chance.
const MIN_CELLS: usize = 12;
/// The share of their neighbours that are of their own kind. For the ones or the mines of a game it is about a quarter.
const MIN_COHESION: f32 = 0.45;

/// Makes blanks of the looks whose cells fill whole regions, unless they are numbers.
pub(super) fn erase(looks: &mut Looks) {
    let size = looks.cells.size();
    let mut patterned = looks.cells.map(|_| false);
    for family in family::among(looks, |pos| looks.at(pos).glyph.is_some() && !looks.at(pos).is_number()) {
        let mut member = looks.cells.map(|_| false);
        family.cells.iter().for_each(|&pos| member[pos] = true);
        let neighbours = family.cells.iter().flat_map(|&pos: &Pos| size.neighbours(pos));
        if family.cells.len() >= MIN_CELLS && share(neighbours, |pos| member[pos]) >= MIN_COHESION {
            family.cells.iter().for_each(|&pos| patterned[pos] = true);
        }
    }
    looks.all.iter_mut().filter(|look| patterned[look.cells[0]]).for_each(|look| look.erase());
}
