//! Tells covered cells from open ones without a number. No look does that for every program, but the rules do: a
//! number needs covered cells around it, and a zero touches none.

use super::ground::Ground;
use super::look::Looks;
use super::{Name, rules};
use crate::board::{Grid, Pos};
use crate::formats::position::Square;

/// Blank cells that touch are of one kind if their grounds are this close. That joins the two shades of a chequer,
/// and tiles whose shade changes across the board.
const SHADE_STEP: f32 = 18.0;
/// Cells are covered if more than this share of the signs beside them would object to zeros.
const MAX_OBJECTIONS: f32 = 0.12;
/// The distance between grounds that weighs as much as every sign objecting.
const OBJECTION_WEIGHT: f32 = 1000.0;

/// Blank looks that must have one name.
struct Family {
    looks: Vec<usize>,
    cells: Vec<Pos>,
}

/// Names every blank look, in `names` and in `squares`, given the names of the signs there.
pub(super) fn name(looks: &Looks, squares: &mut Grid<Square>, names: &mut [Name]) {
    let families = families(looks);
    families.iter().flat_map(|family| &family.cells).for_each(|&pos| squares[pos] = Square::Covered);
    let numbered = |index: &usize| looks.all[*index].glyph.is_some() && matches!(names[*index].square, Square::Open(_));
    let ground = |index: usize| looks.all[index].ground;
    let mut open: Vec<_> = (0..names.len()).filter(numbered).map(ground).collect();
    let mut covered = Vec::new();

    let nearest = |family: &Family, known: &[Ground]| {
        let distances = family.looks.iter().flat_map(|&look| known.iter().map(move |&to| ground(look).distance(to)));
        distances.fold(f32::INFINITY, f32::min)
    };

    // Those that the rules forbid to be zeros come first, and show what a covered cell looks like. Of the rest, the
    // likeliest zeros come first, as each that is opened leaves the numbers less room to do without the others.
    let turn = |family: Family| match objections(looks, squares, &family) {
        share if share > MAX_OBJECTIONS => (-(family.cells.len() as f32), family),
        share => (nearest(&family, &open) + OBJECTION_WEIGHT * share, family),
    };
    let mut families: Vec<_> = families.into_iter().map(turn).collect();
    families.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, family) in families {
        let objections = objections(looks, squares, &family);
        let (to_open, to_covered) = (nearest(&family, &open), nearest(&family, &covered));
        let looks_open = to_covered.is_finite() && 3.0 * to_open + 4.0 < to_covered;
        let looks_covered = 2.0 * to_covered < to_open;
        let ruled_out = objections > MAX_OBJECTIONS || mostly_amid_blanks(looks, &family);
        let zero = !ruled_out && !looks_covered;
        let square = if zero { Square::Open(0) } else { Square::Covered };
        for &look in &family.looks {
            names[look] = Name { square, doubtful: if zero { objections > 0.0 && !looks_open } else { looks_open } };
            if zero { &mut open } else { &mut covered }.push(ground(look));
        }
        family.cells.iter().for_each(|&pos| squares[pos] = square);
    }
}

/// The share of the signs beside a family that would be wrong if it were zeros. Zeros are ringed by numbers, so it is 1
/// if there are no signs.
fn objections(looks: &Looks, squares: &mut Grid<Square>, family: &Family) -> f32 {
    let mut signs = rules::surroundings(squares, &family.cells);
    signs.retain(|&pos| looks.all[looks.cells[pos]].glyph.is_some());
    let as_zeros = rules::try_name(squares, &family.cells, Square::Open(0), &signs);
    let as_covered = rules::try_name(squares, &family.cells, Square::Covered, &signs);
    let unopened = signs.iter().filter(|&&pos| !matches!(squares[pos], Square::Open(_))).count();
    if signs.is_empty() { 1.0 } else { (as_zeros - as_covered + unopened as f32) / signs.len() as f32 }
}

/// Whether most of a family's cells touch other blanks, as a cell that is pressed or under the pointer does.
fn mostly_amid_blanks(looks: &Looks, family: &Family) -> bool {
    let stranger = |pos| looks.all[looks.cells[pos]].glyph.is_none() && !family.looks.contains(&looks.cells[pos]);
    let amid = family.cells.iter().filter(|&&pos| looks.cells.size().neighbours(pos).any(stranger));
    2 * amid.count() > family.cells.len()
}

fn families(Looks { all, cells }: &Looks) -> Vec<Family> {
    let mut family: Vec<_> = (0..all.len()).collect();
    let blank = |look: usize| all[look].glyph.is_none();
    for (pos, &ours) in cells.iter().filter(|(_, look)| blank(**look)) {
        for theirs in cells.size().neighbours(pos).map(|next| cells[next]).filter(|&look| blank(look)) {
            let (kept, joined) = (family[ours], family[theirs]);
            if kept != joined && all[ours].ground.distance(all[theirs].ground) < SHADE_STEP {
                family.iter_mut().filter(|head| **head == joined).for_each(|head| *head = kept);
            }
        }
    }
    let of = |head: usize| {
        let looks: Vec<_> = (0..all.len()).filter(|&look| family[look] == head && blank(look)).collect();
        let cells = looks.iter().flat_map(|&look| all[look].cells.iter().copied()).collect();
        (!looks.is_empty()).then_some(Family { looks, cells })
    };
    (0..all.len()).filter_map(of).collect()
}
