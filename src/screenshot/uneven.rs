//! Evens out a board whose columns or rows differ in size, as those of a table do if it fits each to its contents.

use std::ops::Range;

use image::RgbImage;

use super::brightness::{Brightness, Dimension};
use super::cutter;
use super::divider;
use super::fit;
use super::mesh::Mesh;
use super::ruler::Ruler;
use crate::board::Size;

/// A line that is this much larger or smaller than the usual one makes a board uneven.
const UNEVEN: f32 = 0.12;
/// The sizes that a line may have, in pitches of the even mesh that was found.
const SIZES: Range<f32> = 0.55..1.7;

/// A picture of the board alone with all its cells of one size, and their mesh. `None` if they are so already.
pub(super) fn evened(picture: &RgbImage, mesh: Mesh, brightness: &Brightness) -> Option<(RgbImage, Mesh)> {
    let traced = Dimension::BOTH.map(|axis| {
        // An odd line at either end is simply missing from the mesh.
        let has_more = |borders: &[f32]| borders.len() > mesh.ruler(axis).cells + 1;
        trace(mesh, axis, brightness).map(steadied).filter(|borders| is_uneven(borders) || has_more(borders))
    });
    if traced.iter().all(Option::is_none) {
        return None;
    }
    let [(columns, across), (rows, down)] = [0, 1].map(|axis| {
        let ruler = mesh.0[axis];
        traced[axis].as_deref().map_or_else(|| (ruler.covered(), Ruler { start: 0.0, ..ruler }), to_one_size)
    });
    Some((cutter::gather(picture, &columns, &rows), Mesh([across, down])))
}

/// The borders of all the lines along an axis, if they are drawn nearly from end to end of the mesh.
fn trace(mesh: Mesh, axis: Dimension, brightness: &Brightness) -> Option<Vec<f32>> {
    /// How many pitches shorter than the mesh the lines may be together.
    const SHORTFALL: f32 = 0.7;
    /// The share of its dividers that a line must show.
    const DIVIDED: f32 = 0.9;
    let ruler = mesh.ruler(axis);
    let middle = |band: &Range<f32>| (band.start + band.end) / 2.0;
    let is_line = |from: &Range<f32>, to: &Range<f32>| {
        let mut line = mesh;
        line.0[axis as usize] = Ruler { start: middle(from), pitch: middle(to) - middle(from), cells: 1 };
        SIZES.contains(&(line.ruler(axis).pitch / ruler.pitch))
            && divider::share_in_line(line, axis, 0, brightness) > DIVIDED
    };
    let bands = bands(mesh, axis, brightness)?;
    let [first, within @ .., last] = bands.chunk_by(is_line).max_by_key(|run| run.len())? else { return None };
    // The outermost bands may take in a frame, so only their inner edges count.
    let half = within.iter().map(|band| band.end - band.start).reduce(f32::max)? / 2.0;
    let (start, end) = (first.end - half, last.start + half);
    let is_whole =
        end - start > ruler.end() - ruler.start - SHORTFALL * ruler.pitch && within.len() < Size::MAX_SIDE.into();
    is_whole.then(|| [start].into_iter().chain(within.iter().map(middle)).chain([end]).collect())
}

/// The bands of long straight edges, within the mesh and for a while beyond it. The picture's ends count too.
fn bands(mesh: Mesh, axis: Dimension, brightness: &Brightness) -> Option<Vec<Range<f32>>> {
    /// The share of the strongest edge's strength that any of a border has.
    const STRONG: f32 = 0.55;
    /// Edges that are closer than this many pitches belong to one border.
    const BAND: f32 = 0.27;
    let ruler = mesh.ruler(axis);
    let beyond = ruler.cells as f32;
    let profile = fit::profile(mesh, axis, ruler.pixels(-beyond, 2.0 * beyond), brightness)?;
    let least = STRONG * profile.lines.iter().copied().fold(0.0, f32::max);
    let strong = (profile.first..).zip(profile.lines).filter(|line| line.1 > least).map(|line| line.0);
    let edges: Vec<_> = [0].into_iter().chain(strong).chain([brightness.length(axis)]).map(|at| at as f32).collect();
    Some(edges.chunk_by(|a, b| b - a < BAND * ruler.pitch).map(|band| band[0]..band[band.len() - 1]).collect())
}

/// The mean size of the lines that are near the median.
fn usual_size(borders: &[f32]) -> f32 {
    let mut sizes: Vec<_> = borders.windows(2).map(|line| line[1] - line[0]).collect();
    sizes.sort_by(f32::total_cmp);
    let median = sizes[sizes.len() / 2];
    sizes.retain(|size| (size / median - 1.0).abs() < UNEVEN);
    sizes.iter().sum::<f32>() / sizes.len() as f32
}

/// How far each border is from where lines of the usual size would put it.
fn offsets(borders: &[f32]) -> Vec<f32> {
    let size = usual_size(borders);
    (0..).zip(borders).map(|(line, at): (u16, _)| at - f32::from(line) * size).collect()
}

/// A border that is measured badly lies off by itself, and is put back. An odd line moves all those after it.
fn steadied(mut borders: Vec<f32>) -> Vec<f32> {
    let offsets = offsets(&borders);
    for (border, near) in borders[1..].iter_mut().zip(offsets.windows(3)) {
        *border += near[1].clamp(near[0].min(near[2]), near[0].max(near[2])) - near[1];
    }
    borders
}

/// The outermost borders are left out, as a frame may have moved them.
fn is_uneven(borders: &[f32]) -> bool {
    /// In pixels. A bevel's edges may lie this far from a grid line's.
    const NOISE: f32 = 3.0;
    let inner = &offsets(borders)[1..borders.len() - 1];
    let spread = inner.iter().copied().fold(f32::MIN, f32::max) - inner.iter().copied().fold(f32::MAX, f32::min);
    spread > NOISE.max(UNEVEN * usual_size(borders))
}

/// The pixels to take so that each line has the usual size. Its rims and its middle stay as they are, and the plain
/// ground between them gives way.
fn to_one_size(borders: &[f32]) -> (Vec<i64>, Ruler) {
    const RIM: f32 = 0.15;
    let cells = borders.len() - 1;
    let pitch = usual_size(borders).round();
    let rim = RIM * pitch;
    let pixel = |from: f32, to: f32, at: f32| match at {
        _ if at < rim => from + at,
        _ if at >= pitch - rim => to - (pitch - at),
        _ => ((from + to - pitch) / 2.0 + at).min(to - rim - 1.0).max(from + rim),
    };
    let lines = borders.windows(2).flat_map(|line| (0..pitch as u16).map(move |at| pixel(line[0], line[1], at.into())));
    (lines.map(|pixel| pixel.round() as i64).collect(), Ruler { start: 0.0, pitch, cells })
}
