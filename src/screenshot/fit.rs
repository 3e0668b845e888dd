//! Lays a mesh on the board's own cells.

use std::ops::Range;

use super::brightness::{Brightness, Dimension, Strip, salience};
use super::divider;
use super::mesh::Mesh;

/// What an edge across a line counts against its being a divider, beside one along it.
const CROSSING: f32 = 0.8;
/// Such an edge must be this many times as strong for the same [`salience`], as digits are bold.
const BOLD: f32 = 8.0;

/// The mesh moved and stretched to lie on the dividers within it. The outermost are left out, as a frame would pull
/// at them. A divider is where straight edges run and none cross, and the second holds even if none is drawn.
pub(super) fn to_dividers(mesh: Mesh, brightness: &Brightness) -> Mesh {
    Mesh(Dimension::BOTH.map(|axis| {
        let ruler = mesh.ruler(axis);
        let profile = profile(mesh, axis, ruler.pixels(0.5, ruler.cells as f32 - 0.5), brightness);
        profile.map_or(ruler, |Profile { first, lines, crossings }| ruler.fitted(&lines, &crossings, first))
    }))
}

/// The edges at each pixel along an axis, summed over the mesh's whole extent on the other.
pub(super) struct Profile {
    pub first: usize,
    pub lines: Vec<f32>,
    crossings: Vec<f32>,
}

/// Leaves out the pixels that are too near the picture's edge. `None` if all are.
pub(super) fn profile(mesh: Mesh, axis: Dimension, pixels: Range<usize>, brightness: &Brightness) -> Option<Profile> {
    let (reach, other) = (divider::reach(mesh.ruler(axis)), mesh.ruler(axis.other()));
    let margin = 3 * reach;
    let pixels = pixels.start.max(margin)..pixels.end.min(brightness.length(axis).saturating_sub(margin));
    if pixels.is_empty() {
        return None;
    }
    // Where the cells begin on the other axis is not yet known, so every run of three quarters of one is tried.
    let quarters = (0..4 * other.cells).map(|index| other.pixels(index as f32 / 4.0, (index + 1) as f32 / 4.0));
    let strips: Vec<_> = quarters
        .filter(|span| !span.is_empty() && span.end <= brightness.length(axis.other()))
        .map(|span| brightness.strip(axis, pixels.start - margin..pixels.end + margin, span))
        .collect();
    let sharp_steps = |strip: &Strip| -> Vec<f32> {
        let steps = strip.steps(margin, reach).zip(strip.steps(margin, margin));
        steps.map(|(step, wide)| if divider::is_sharp(step, wide) { step } else { 0.0 }).collect()
    };
    let (mut lines, mut crossings) = (vec![0.0; pixels.len()], vec![0.0; pixels.len()]);
    for run in strips.iter().map(sharp_steps).collect::<Vec<_>>().windows(3) {
        for (line, ((&a, &b), &c)) in lines.iter_mut().zip(run[0].iter().zip(&run[1]).zip(&run[2])) {
            *line += salience(divider::straight([a, b, c]));
        }
    }
    for pair in strips.windows(2) {
        for (crossing, (a, b)) in crossings.iter_mut().zip(pair[0].shades(margin).zip(pair[1].shades(margin))) {
            *crossing += CROSSING * salience((a - b) / BOLD);
        }
    }
    Some(Profile { first: pixels.start, lines, crossings })
}
