//! Tells covered cells from open ones without a number. No look does that in every program, but the rules do: a number
//! needs covered cells around it, and a zero touches none. So blanks that touch are of one kind, and are named
//! together.

use super::likeness::Likeness;
use super::looks::Looks;
use super::rules::{CellName, Trial};
use super::share::share;
use super::witnesses::Witnesses;
use crate::board::Pos;
use crate::formats::position::Square;

/// Blanks that touch are one region if their grounds are this close. That joins the two shades of a chequer, and tiles
/// whose shade changes across the board.
const SHADE_STEP: f32 = 18.0;
/// A region is covered if more than this share of the cells around it would object to zeros.
const MAX_OBJECTIONS: f32 = 0.11;
/// Grounds that are closer than this may be the same.
const NOISE: f32 = 3.0;

/// How far a region's ground is from the cells that are known to be open and covered.
struct Resemblance {
    to_open: f32,
    to_covered: f32,
    /// The least `to_open` of any large region that has been taken for zeros.
    most_open: f32,
}

/// Names every blank cell, given the names of the signs.
pub(super) fn name(looks: &Looks, trial: &mut Trial) {
    let regions = regions(looks);
    regions.iter().for_each(|region| trial.name(region, CellName::sure(Square::Covered)));
    // A program that writes its zeros leaves no open cell blank.
    let mut written = looks.all.iter().filter(|look| look.glyph.is_some() && look.cells.len() > 2);
    if written.any(|look| trial.names[look.cells[0]].square == Square::Open(0)) {
        return;
    }
    // One covered cell with a look of its own is lit up by the pointer, and so no model for others.
    let (mut open, mut covered) = (Likeness::new(looks, 1), Likeness::new(looks, 2));
    let mut settled = looks.cells.map(|&look| looks.all[look].glyph.is_some());
    open.add(&settled.find_all(|&sign| sign).filter(|&pos| trial.is_open(pos)).collect::<Vec<_>>());

    // Those that the signs forbid to be zeros come first, and show what a covered cell looks like. Then come the
    // likeliest zeros, as each that is opened leaves the numbers less room to do without the rest.
    let turn = |region: Vec<Pos>| {
        let (witnesses, likeness) = (Witnesses::of(&region, trial, &settled), open.distance(&region));
        let turn = match witnesses.objections {
            _ if witnesses.count == 0 => (2, -(region.len() as f32)),
            share if share > MAX_OBJECTIONS => (0, -likeness),
            share => (1, likeness * (1.0 + share / MAX_OBJECTIONS) + NOISE * share),
        };
        (turn, region)
    };
    let mut regions: Vec<_> = regions.into_iter().map(turn).collect();
    regions.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let mut most_open = f32::INFINITY;
    for (_, region) in &regions {
        let look = Resemblance { to_open: open.distance(region), to_covered: covered.distance(region), most_open };
        let name = weigh(&look, &Witnesses::of(region, trial, &settled), region.len());
        if name.square != Square::Covered && region.len() > 3 {
            most_open = most_open.min(look.to_open);
        }
        trial.name(region, name);
        region.iter().for_each(|&pos| settled[pos] = true);
        match name {
            CellName { doubtful: true, .. } => {}
            CellName { square: Square::Covered, .. } => covered.add(region),
            CellName { .. } => open.add(region),
        }
    }
    // Zeros that were named early may have ended up among covered cells, as a tile that the pointer lights up does.
    for (_, region) in &regions {
        if trial.is_open(region[0]) && share(trial.surroundings(region), |pos| trial.is_open(pos)) < 0.5 {
            trial.name(region, CellName { square: Square::Covered, doubtful: true });
        }
    }
}

/// The name is in doubt where the look and the witnesses disagree.
fn weigh(
    &Resemblance { to_open, to_covered, most_open }: &Resemblance,
    witnesses: &Witnesses,
    cells: usize,
) -> CellName {
    /// So many zeros with no objection outweigh a look that is twice as near to covered as to open.
    const CONVINCING: f32 = 4.0;
    /// Cells that are held down are drawn as zeros. At most nine are, with this many around them.
    const AROUND_A_CHORD: usize = 16;
    /// With this share of objections, no look makes a larger region zeros.
    const OVERWHELMING: f32 = 0.4;
    let Witnesses { count, objections, firm_objections } = *witnesses;
    let looks_open = to_covered.is_finite() && 3.0 * (to_open + NOISE) < to_covered;
    let looks_covered = to_covered * (1.0 + count.min(cells) as f32 / CONVINCING) + NOISE < to_open;
    let unlike_other_zeros = to_open > 2.0 * most_open + 1.5 * SHADE_STEP;
    let pressed = firm_objections > 0.0 && count <= AROUND_A_CHORD;
    if looks_open && (pressed || count == 0 || objections > OVERWHELMING && count > AROUND_A_CHORD) {
        CellName { square: Square::Covered, doubtful: true }
    } else if looks_open {
        CellName { square: Square::Open(0), doubtful: objections > MAX_OBJECTIONS }
    } else if looks_covered || count == 0 || objections > MAX_OBJECTIONS {
        CellName::sure(Square::Covered)
    } else if unlike_other_zeros {
        CellName { square: Square::Covered, doubtful: true }
    } else {
        CellName { square: Square::Open(0), doubtful: objections > 0.0 }
    }
}

fn regions(Looks { all, cells }: &Looks) -> Vec<Vec<Pos>> {
    let mut left = cells.map(|&look| all[look].glyph.is_none());
    let alike = |a: Pos, b: Pos| all[cells[a]].ground.distance(all[cells[b]].ground) < SHADE_STEP;
    let region = |start: Pos| {
        let (mut region, mut next) = (Vec::new(), vec![start]);
        while let Some(pos) = next.pop() {
            if std::mem::take(&mut left[pos]) {
                region.push(pos);
                next.extend(cells.size().neighbours(pos).filter(|&other| left[other] && alike(pos, other)));
            }
        }
        (!region.is_empty()).then_some(region)
    };
    cells.size().positions().filter_map(region).collect()
}
