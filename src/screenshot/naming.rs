//! Names each look. Its shape suggests the names, and the rules choose among those that it leaves open.

use super::glyph::Glyph;
use super::look::Looks;
use super::sign::{self, Sign};
use super::{Name, blanks, rules};
use crate::formats::position::Square;

/// A sign whose cost is within this of the best is one that the look leaves open.
const OPEN_MARGIN: f32 = 0.06;
/// A sign that costs more than this was not really recognised.
const UNKNOWN: f32 = 0.3;
/// What one misfit for each of a look's cells costs.
const MISFIT_COST: f32 = 0.15;
const ROUNDS: usize = 3;

pub(super) fn name(looks: &Looks) -> Vec<Name> {
    let options: Vec<_> = looks.all.iter().map(|look| look.glyph.as_ref().map_or(Vec::new(), options)).collect();
    let first = |options: &Vec<(Sign, f32)>| options.first().map_or(Square::Covered, |best| best.0.square());
    let mut names: Vec<_> = options.iter().map(|options| Name { square: first(options), doubtful: false }).collect();
    let mut squares = looks.cells.map(|&look| names[look].square);
    for _ in 0..ROUNDS {
        for ((look, options), name) in looks.all.iter().zip(&options).zip(&mut names) {
            let near = rules::surroundings(&squares, &look.cells);
            let costs = options.iter().map(|&(sign, cost)| {
                let misfits = rules::try_name(&mut squares, &look.cells, sign.square(), &near);
                (sign, cost + MISFIT_COST * misfits / (look.cells.len() as f32).sqrt())
            });
            if let Some((sign, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
                let misfits = rules::try_name(&mut squares, &look.cells, sign.square(), &look.cells);
                let unfit = 2.0 * misfits > look.cells.len() as f32;
                *name =
                    Name { square: sign.square(), doubtful: sign != options[0].0 || options[0].1 >= UNKNOWN || unfit };
            }
        }
        blanks::name(looks, &mut squares, &mut names);
    }
    names
}

/// The signs that a glyph may be, each with its cost, the likeliest first.
fn options(glyph: &Glyph) -> Vec<(Sign, f32)> {
    let mut costs = sign::distances(&glyph.shape);
    let two_tone = glyph.red[0] - glyph.red[1] > 0.4;
    for (sign, cost) in &mut costs {
        match sign {
            Sign::Flag if two_tone => *cost -= 0.1,
            Sign::Other => *cost = cost.min(UNKNOWN),
            _ => {}
        }
    }
    costs.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (best, cost) = costs[0];
    let numberless = |sign| !matches!(sign, Sign::Digit(_));
    costs.retain(|&(sign, other)| other < cost + OPEN_MARGIN || numberless(best) && numberless(sign));
    costs
}
