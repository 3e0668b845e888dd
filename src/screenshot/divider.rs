//! The straight edges between cells, be they grid lines, bevels, gaps or the steps of a chequer.

use super::brightness::{Brightness, Dimension, salience};
use super::lone_sign;
use super::mesh::Mesh;
use super::ruler::Ruler;
use super::share::share;

/// The faintest divider, in levels of brightness.
const MIN_STEP: f32 = 1.2;
/// Where the thirds of a cell's side begin and end. Its corners are left out, as they may be round.
const THIRDS: [f32; 4] = [0.14, 0.38, 0.62, 0.86];
/// How far from its place, in cells, a divider's edge may lie.
const SLACK: f32 = 0.13;

/// The share of dividers that show between the cells of one line. A board's frame has none, and so this tells where
/// the board ends. Some programs draw none between open cells, so the gap beside a sign counts as one.
pub(super) fn share_in_line(mesh: Mesh, axis: Dimension, index: isize, brightness: &Brightness) -> f32 {
    let has_sign = |along: usize| {
        let (line, along) = (index as f32, along as f32);
        lone_sign::is_in(mesh, if axis == Dimension::X { [line, along] } else { [along, line] }, brightness)
    };
    let dividers = edges(mesh, axis, index, brightness).enumerate();
    share(dividers, |(before, edges)| is_drawn(edges) || has_sign(before) || has_sign(before + 1))
}

/// The shares of the odd and the even dividers that are drawn, counted along this axis.
pub(super) fn shares_by_turns(mesh: Mesh, axis: Dimension, brightness: &Brightness) -> [f32; 2] {
    [0, 1].map(|first| {
        let lines = 0..mesh.lines(axis.other());
        let dividers = lines.flat_map(|index| edges(mesh, axis.other(), index, brightness).skip(first).step_by(2));
        share(dividers, is_drawn)
    })
}

fn is_drawn(mut edges: impl Iterator<Item = f32>) -> bool {
    edges.any(|step| step >= MIN_STEP)
}

/// The share of the border before one line that shows as an edge.
pub(super) fn share_before(mesh: Mesh, axis: Dimension, index: isize, brightness: &Brightness) -> f32 {
    let Some(pair) = mesh.extended(axis, 1 - index, index + 1 - mesh.lines(axis)) else { return 0.0 };
    let shows = |across| edges(pair, axis.other(), across, brightness).any(is_drawn);
    share(0..mesh.lines(axis.other()), shows)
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
        let wide = || brightness.step(along, at, 3 * reach, bounds[0]..bounds[3]);
        Some(straight(steps)).filter(|&step| step > 0.0 && is_sharp(steps.iter().sum::<f32>() / 3.0, wide()))
    };
    (1..ruler.cells).map(move |divider| {
        let near = ruler.pixels(divider as f32 - SLACK, divider as f32 + SLACK);
        (near.start..=near.end).filter_map(edge)
    })
}

/// The width in pixels over which an edge is measured. An enlarged picture has wide, soft edges.
pub(super) fn reach(ruler: Ruler) -> usize {
    (ruler.pitch / 12.0).round().max(1.0) as usize
}

/// The strength of the line that runs through three stretches, or 0 unless it is much the same in all of them, as a
/// digit's stroke or a photograph's texture is not.
pub(super) fn straight(steps: [f32; 3]) -> f32 {
    const MAX_UNEVENNESS: f32 = 3.0;
    let (low, high) = (steps[0].min(steps[1]).min(steps[2]), steps[0].max(steps[1]).max(steps[2]));
    let (weakest, strongest) = if low > 0.0 { (low, high) } else { (-high, -low) };
    if weakest * MAX_UNEVENNESS >= strongest { weakest } else { 0.0 }
}

/// Measured three times as wide, the step of a smooth slope triples, and that of an edge does not.
pub(super) fn is_sharp(step: f32, wide: f32) -> bool {
    wide.abs() < 2.3 * step.abs()
}
