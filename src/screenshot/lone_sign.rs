//! A quick test for a sign on a plain ground, which marks out a cell where no lines do.

use super::brightness::Brightness;
use super::mesh::Mesh;

/// Where the blocks of a cell begin and end on either axis. The first and last are its margin.
const BOUNDS: [f32; 8] = [0.04, 0.16, 0.36, 0.45, 0.55, 0.64, 0.84, 0.96];
const LAST: usize = BOUNDS.len() - 2;
const MIDDLE: std::ops::Range<usize> = 2..5;
/// In levels of brightness.
const MIN_CONTRAST: f32 = 15.0;
/// How much the margin may vary, as a share of the contrast.
const QUIET: f32 = 0.2;

/// Whether a cell has something in its middle, and nothing around that.
pub(super) fn is_in(Mesh([across, down]): Mesh, [column, row]: [f32; 2], brightness: &Brightness) -> bool {
    let block = |(x, y): (usize, usize)| {
        let columns = across.pixels(column + BOUNDS[x], column + BOUNDS[x + 1]);
        brightness.mean(columns, down.pixels(row + BOUNDS[y], row + BOUNDS[y + 1]))
    };
    let ground = block((0, 0));
    let difference = |at| (block(at) - ground).abs();
    let contrast = MIDDLE.flat_map(|y| MIDDLE.map(move |x| (x, y))).map(difference).fold(0.0, f32::max);
    let mut margin = (0..LAST).flat_map(|at| [(at + 1, 0), (LAST, at + 1), (at, LAST), (0, at)]);
    contrast > MIN_CONTRAST && margin.all(|at| difference(at) < QUIET * contrast)
}
