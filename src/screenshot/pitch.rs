//! Measures the pitch of a whole board exactly. Its dividers alone give one that is a little out if it is open on one
//! side and covered on the other, as a bevel's edges do not lie where a grid line's do.

use super::brightness::{Brightness, Dimension, salience};
use super::mesh::Mesh;
use super::ruler::{Ruler, summit};

/// The mesh stretched about its middle, to the pitch at which its cells best match those further along their line.
pub(super) fn refined(mesh: Mesh, brightness: &Brightness) -> Mesh {
    Mesh(Dimension::BOTH.map(|axis| {
        let ruler = mesh.ruler(axis);
        let Some(pitch) = measure(mesh, axis, brightness) else { return ruler };
        Ruler { start: ruler.start + (ruler.pitch - pitch) * ruler.cells as f32 / 2.0, pitch, ..ruler }
    }))
}

/// `None` if the board is too small to tell, or no pitch near the mesh's stands out.
fn measure(mesh: Mesh, axis: Dimension, brightness: &Brightness) -> Option<f32> {
    /// The shifts that are tried on either side of the expected one, in pixels.
    const SLACK: usize = 4;
    /// Cells are compared with those a third of the board away, which divides the error as much.
    const PARTS: f32 = 3.0;
    /// Only cells that are copies of each other have a say, so a pair counts by this power of its likeness.
    const STRICTNESS: i32 = 12;
    /// Edges must be this many times as strong for the same [`salience`], which keeps noise out of the likeness.
    const BOLD: f32 = 5.0;
    let (ruler, other) = (mesh.ruler(axis), mesh.ruler(axis.other()));
    let (apart, width) = ((ruler.cells as f32 / PARTS).round().max(1.0), ruler.pitch as usize);
    let least = (apart * ruler.pitch).round() as usize - SLACK;
    let mut matches = [0.0; 2 * SLACK + 1];
    for line in (0..other.cells).map(|line| other.pixels(line as f32 + 0.2, line as f32 + 0.8)) {
        let steps = ruler.pixels(0.3, ruler.cells as f32 - 0.3).map(|at| brightness.step(axis, at, 1, line.clone()));
        let edges: Vec<_> = steps.map(|step| salience(step / BOLD).copysign(step)).collect();
        for start in (0..edges.len().checked_sub(least + 2 * SLACK + width)?).step_by(width) {
            let further = |shift| likeness(&edges[start..][..width], &edges[start + least + shift..][..width]);
            let pair: [_; 2 * SLACK + 1] = std::array::from_fn(further);
            let weight = pair.iter().copied().fold(0.0, f32::max).powi(STRICTNESS);
            matches.iter_mut().zip(pair).for_each(|(sum, likeness)| *sum += weight * likeness);
        }
    }
    let peaks = (least + 1..).zip(matches.windows(3)).filter_map(|(shift, near)| summit(shift, near));
    peaks.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(shift, _)| shift / apart)
}

/// 1 if the two are the same, and not blank.
fn likeness(a: &[f32], b: &[f32]) -> f32 {
    const NOISE: f32 = 0.01;
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    2.0 * dot(a, b) / (dot(a, a) + dot(b, b) + NOISE)
}
