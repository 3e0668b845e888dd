//! Lays a mesh on the board's own cells.

use std::ops::Range;

use super::brightness::{Brightness, Dimension, salience};
use super::divider;
use super::mesh::Mesh;

/// What an edge across a line counts against its being a divider, beside one along it.
const CROSSING: f32 = 0.5;
/// Such an edge must be this many times as strong for the same [`salience`], as digits are bold.
const BOLD: f32 = 3.0;

/// The mesh moved and stretched to lie on the dividers within it. The outermost are left out, as a frame would pull
/// at them. A divider is where straight edges run and none cross, and the second holds even if none is drawn.
pub(super) fn to_dividers(mesh: Mesh, brightness: &Brightness) -> Mesh {
    Mesh(Dimension::BOTH.map(|axis| {
        let (ruler, other) = (mesh.ruler(axis), mesh.ruler(axis.other()));
        // Where the cells begin on the other axis is not yet known, so every run of three quarters of one is tried.
        let quarter = |index: usize| other.pixels(index as f32 / 4.0, (index + 1) as f32 / 4.0);
        let quarters: Vec<_> = (0..4 * other.cells).map(quarter).collect();
        let (pixels, reach, mut steps) =
            (ruler.pixels(0.5, ruler.cells as f32 - 0.5), divider::reach(ruler), Vec::new());
        let along = |at| {
            let sharp = |span: &Range<usize>| {
                let [step, wide] = [reach, 3 * reach].map(|reach| brightness.step(axis, at, reach, span.clone()));
                if divider::is_sharp(step, wide) { step } else { 0.0 }
            };
            steps.clear();
            steps.extend(quarters.iter().map(sharp));
            steps.windows(3).map(|steps| salience(divider::straight([steps[0], steps[1], steps[2]]))).sum()
        };
        let across = |at: usize| {
            let step = |span: &Range<usize>| brightness.step(axis.other(), span.start, span.len() / 2 + 1, at..at + 1);
            CROSSING * quarters.iter().map(|span| salience(step(span) / BOLD)).sum::<f32>()
        };
        let lines: Vec<f32> = pixels.clone().map(along).collect();
        ruler.fitted(&lines, &pixels.clone().map(across).collect::<Vec<_>>(), pixels.start)
    }))
}
