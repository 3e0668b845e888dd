//! Sees through the mouse pointer, which gives each cell that it lies on a look of its own.

use super::look::Look;
use super::share::share;
use super::sign::Sign;
use super::swatch::{self, Swatch};

/// Samples that differ by more than this show different things.
const DIFFERENT: f32 = 45.0;
/// The most of a cell that a pointer may hide.
const MAX_HIDDEN: f32 = 0.6;
/// The share of the differing samples that may be coloured, though a pointer is black and white.
const MAX_COLOURED: f32 = 0.25;

/// Gives each odd look the sign and ground of a common one, if all that sets them apart could be a pointer.
pub(super) fn see_through(looks: &mut [Look]) {
    for index in 0..looks.len() {
        if !is_odd(&looks[index], looks) {
            continue;
        }
        let common = looks.iter().filter(|look| !look.obscured && (look.cells.len() > 2 || look.is_clear()));
        let fits = common.filter_map(|look| Some((look, unexplained(&looks[index].swatch, &look.swatch)?)));
        if let Some((beneath, _)) = fits.min_by(|a, b| a.1.total_cmp(&b.1)) {
            let obscured = beneath.glyph.is_some() || looks[index].glyph.is_some();
            looks[index] = Look { cells: looks[index].cells.clone(), obscured, ..beneath.clone() };
        }
    }
}

/// Whether it is one cell with black and white on it, and with neither a sign in good shape nor a common one. An
/// arrow has the shape of a flag, but no red.
fn is_odd(look: &Look, looks: &[Look]) -> bool {
    const MISSHAPEN: f32 = 0.085;
    const SAME_GLYPH: f32 = 1.2;
    /// A pointer's white and black, as blur leaves them.
    const WHITE: f32 = 210.0;
    const BLACK: f32 = 110.0;

    let is_arrow =
        look.seems(|sign| sign == Sign::Flag) && look.glyph.as_ref().is_some_and(|glyph| glyph.red == [0.0; 2]);
    // On a light tile, only what is lighter still.
    let white = (look.ground.colour.brightness + 12.0).clamp(WHITE, 250.0);
    let shades = || swatch::square(3).map(|(x, y)| look.swatch[y][x].brightness);
    look.cells.len() == 1
        && (!look.is_within(MISSHAPEN) || is_arrow)
        && shades().any(|shade| shade > white)
        && shades().any(|shade| shade < BLACK)
        && !looks.iter().any(|other| other.cells.len() > 1 && other.glyph_distance(look) < SAME_GLYPH)
}

/// How much `seen` differs from `beneath`, if a pointer could account for it.
fn unexplained(seen: &Swatch, beneath: &Swatch) -> Option<f32> {
    let samples: Vec<_> = swatch::square(2).map(|(x, y)| (seen[y][x], seen[y][x].distance(beneath[y][x]))).collect();
    let hidden = samples.iter().filter(|sample| sample.1 > DIFFERENT);
    let could_be = share(&samples, |sample| sample.1 > DIFFERENT) <= MAX_HIDDEN
        && share(hidden, |sample| !sample.0.is_grey()) <= MAX_COLOURED;
    could_be.then(|| samples.iter().map(|sample| sample.1.min(DIFFERENT)).sum())
}
