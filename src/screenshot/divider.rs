//! The straight edges between cells, be they grid lines, bevels, gaps or the steps of a chequer.

use super::brightness::{Brightness, Dimension, salience};
use super::mesh::Mesh;
use super::ruler::Ruler;
use super::share::share;

/// The faintest divider, in levels of brightness.
const MIN_STEP: f32 = 1.2;
/// Where the thirds of a cell's side begin and end. Its corners are left out, as they may be round.
const THIRDS: [f32; 4] = [0.14, 0.38, 0.62, 0.86];
/// How far from its place, in cells, a divider's edge may lie.
const SLACK: f32 = 0.1;

/// The share of dividers that show between the cells of one line. A board's frame has none, and so this tells where
/// the board ends.
pub(super) fn share_in_line(mesh: Mesh, axis: Dimension, index: isize, brightness: &Brightness) -> f32 {
    share(edges(mesh, axis, index, brightness), |mut edges| edges.any(|step| step >= MIN_STEP))
}

/// The share of the border before one line that shows as an edge.
pub(super) fn share_before(mesh: Mesh, axis: Dimension, index: isize, brightness: &Brightness) -> f32 {
    let Some(pair) = mesh.extended(axis, 1 - index, index + 1 - mesh.lines(axis)) else { return 0.0 };
    share(0..mesh.lines(axis.other()), |across| share_in_line(pair, axis.other(), across, brightness) > 0.0)
}

/// The mean [`salience`] of the dividers.
pub(super) fn strength(mesh: Mesh, brightness: &Brightness) -> f32 {
    mean_of_lines(mesh, |axis, index| {
        let dividers = edges(mesh, axis, index, brightness).map(|edges| salience(edges.fold(0.0, f32::max)));
        dividers.sum::<f32>() / (mesh.lines(axis.other()) - 1) as f32
    })
}

/// The share of all dividers that show, on the axis with the fewer.
pub(super) fn share_in_all(mesh: Mesh, brightness: &Brightness) -> f32 {
    mean_of_lines(mesh, |axis, index| share_in_line(mesh, axis, index, brightness))
}

/// On the axis where it is the less.
fn mean_of_lines(mesh: Mesh, measure: impl Fn(Dimension, isize) -> f32) -> f32 {
    let [x, y] = Dimension::BOTH
        .map(|axis| (0..mesh.lines(axis)).map(|index| measure(axis, index)).sum::<f32>() / mesh.lines(axis) as f32);
    x.min(y)
}

/// For each divider of a line, the steps of the straight edges near its place.
fn edges(
    mesh: Mesh,
    axis: Dimension,
    index: isize,
    brightness: &Brightness,
) -> impl Iterator<Item = impl Iterator<Item = f32>> {
    let (along, ruler) = (axis.other(), mesh.ruler(axis.other()));
    let bounds = THIRDS.map(|part| mesh.ruler(axis).at(index as f32 + part).round() as usize);
    let reach = reach(ruler);
    let edge = move |at: usize| {
        let steps = [0, 1, 2].map(|third| brightness.step(along, at, reach, bounds[third]..bounds[third + 1]));
        // Measured three times as wide, the step of a smooth slope triples, and that of an edge does not.
        let is_sharp = || {
            brightness.step(along, at, 3 * reach, bounds[0]..bounds[3]).abs()
                < 2.3 * (steps.iter().sum::<f32>() / 3.0).abs()
        };
        Some(straight(steps)).filter(|&step| step > 0.0 && is_sharp())
    };
    (1..ruler.cells).map(move |divider| {
        let near = ruler.pixels(divider as f32 - SLACK, divider as f32 + SLACK);
        (near.start..=near.end).filter_map(edge)
    })
}

/// The mesh moved and stretched to lie on the dividers within it. The outermost are left out, as a frame would pull
/// at them.
pub(super) fn fit(mesh: Mesh, brightness: &Brightness) -> Mesh {
    Mesh(Dimension::BOTH.map(|axis| {
        let (ruler, other) = (mesh.ruler(axis), mesh.ruler(axis.other()));
        // Where the cells begin on the other axis is not yet known, so every run of three quarters of one is tried.
        let quarter = |index: usize| other.pixels(index as f32 / 4.0, (index + 1) as f32 / 4.0);
        let quarters: Vec<_> = (0..4 * other.cells).map(quarter).collect();
        let (pixels, reach, mut steps) = (ruler.pixels(0.5, ruler.cells as f32 - 0.5), reach(ruler), Vec::new());
        let strength = |at| {
            steps.clear();
            steps.extend(quarters.iter().map(|span| brightness.step(axis, at, reach, span.clone())));
            steps.windows(3).map(|steps| salience(straight([steps[0], steps[1], steps[2]]))).sum()
        };
        ruler.fitted(&pixels.clone().map(strength).collect::<Vec<f32>>(), pixels.start)
    }))
}

/// The width in pixels over which an edge is measured. An enlarged picture has wide, soft edges.
fn reach(ruler: Ruler) -> usize {
    (ruler.pitch / 12.0).round().max(1.0) as usize
}

/// The strength of the line that runs through three stretches, or 0 unless it is much the same in all of them, as a
/// digit's stroke or a photograph's texture is not.
fn straight(steps: [f32; 3]) -> f32 {
    const MAX_UNEVENNESS: f32 = 3.0;
    let (low, high) = (steps[0].min(steps[1]).min(steps[2]), steps[0].max(steps[1]).max(steps[2]));
    let (weakest, strongest) = if low > 0.0 { (low, high) } else { (-high, -low) };
    if weakest * MAX_UNEVENNESS >= strongest { weakest } else { 0.0 }
}
