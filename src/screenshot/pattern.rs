//! Tells the pattern on a tile from a sign. No sign lies beside its like as often as covered cells or zeros do.

use super::family;
use super::look::Look;
use super::looks::Looks;
use super::share::share;
use super::sign::Sign;

/// Fewer cells may lie together by chance.
const MIN_CELLS: usize = 12;
/// The share of their neighbours that are of their own kind. For the ones or the mines of a game it is about a quarter.
const MIN_COHESION: f32 = 0.45;

/// Makes blanks of the looks whose cells fill whole regions, unless they are surely signs.
pub(super) fn erased(mut looks: Looks) -> Looks {
    let size = looks.cells.size();
    let mut patterned = looks.cells.map(|_| false);
    for family in family::among(&looks, |pos| may_be_pattern(looks.at(pos))) {
        let mut member = looks.cells.map(|_| false);
        family.cells.iter().for_each(|&pos| member[pos] = true);
        let neighbours = family.cells.iter().flat_map(|&pos| size.neighbours(pos));
        if family.cells.len() >= MIN_CELLS && share(neighbours, |pos| member[pos]) >= MIN_COHESION {
            family.cells.iter().for_each(|&pos| patterned[pos] = true);
        }
    }
    looks.all.iter_mut().filter(|look| patterned[look.cells[0]]).for_each(Look::erase);
    looks
}

/// A drawn layout may well have its mines in a block, and so its flags.
fn may_be_pattern(look: &Look) -> bool {
    let is_flag = !look.is_scribble() && look.seems(|sign| sign == Sign::Flag);
    let is_mine = look.is_clear() && look.seems(|sign| sign == Sign::Mine);
    look.glyph.is_some() && !look.is_number() && !is_flag && !is_mine
}
