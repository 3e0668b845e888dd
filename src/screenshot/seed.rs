//! Places where a board may be: small windows in which edges repeat at one pitch, both across and down.

use super::brightness::{Brightness, Dimension, salience};
use super::mesh::Mesh;
use super::ruler::{Ruler, summit};

/// The pitches that are tried at each scale, in its units. They span more than a doubling, so scales overlap.
const PITCHES: std::ops::RangeInclusive<usize> = 10..=32;
/// The pixels to a unit at each scale.
const SCALES: [usize; 5] = [1, 2, 4, 8, 16];
/// Half the side of a window, and the distance between windows, in units. One fits in 8×8 cells of 12 units.
const BAND: usize = 40;
/// Edges are averaged over this many units, which must be fewer than a cell has: a chequer's would cancel out.
const STRIP: usize = 8;
/// The least correlation between a window's edges and the same edges one pitch on.
const MIN_CORRELATION: f32 = 0.15;
/// A variance added to every window's, so that a nearly flat one correlates with nothing.
const NOISE: f32 = 0.002;

/// A square window. Its measures are in pixels, for each [`Dimension`].
#[derive(Debug, Clone, Copy)]
pub(super) struct Seed {
    centre: [f32; 2],
    radius: f32,
    pitch: [f32; 2],
    /// How regular it is, less what has been learnt against it.
    pub promise: f32,
}

impl Seed {
    /// Cells that fill the window, though they may not yet lie on the board's.
    pub fn mesh(&self) -> Mesh {
        Mesh([0, 1].map(|axis| {
            let (pitch, cells) = (self.pitch[axis], (2.0 * self.radius / self.pitch[axis]).round());
            Ruler { start: self.centre[axis] - cells / 2.0 * pitch, pitch, cells: cells as usize }
        }))
    }

    /// Whether the two windows overlap and have the same pitch.
    pub fn is_near(&self, other: &Self) -> bool {
        let near = |axis: usize| (self.centre[axis] - other.centre[axis]).abs() <= self.radius;
        (0..2).all(near) && self.has_pitch_of(other)
    }

    pub fn has_pitch_of(&self, other: &Self) -> bool {
        (0..2).all(|axis| same_pitch(self.pitch[axis], other.pitch[axis]))
    }

    /// Whether it lies wholly within the mesh, and has its pitch.
    pub fn is_part_of(&self, mesh: Mesh) -> bool {
        self.is_over(mesh, -self.radius) && (0..2).all(|axis| same_pitch(self.pitch[axis], mesh.0[axis].pitch))
    }

    /// Whether it reaches the mesh, and has its pitch or a multiple of that.
    pub fn repeats(&self, mesh: Mesh) -> bool {
        let multiple = |ours: f32, theirs: f32| same_pitch(ours, theirs * (ours / theirs).round());
        self.is_over(mesh, self.radius / 2.0) && (0..2).all(|axis| multiple(self.pitch[axis], mesh.0[axis].pitch))
    }

    fn is_over(&self, mesh: Mesh, margin: f32) -> bool {
        mesh.0.iter().zip(self.centre).all(|(ruler, at)| (ruler.start - margin..ruler.end() + margin).contains(&at))
    }
}

/// As nearly as a window can tell.
fn same_pitch(a: f32, b: f32) -> bool {
    (a / b - 1.0).abs() < 0.08
}

pub(super) fn find(brightness: &Brightness) -> Vec<Seed> {
    let mut seeds = Vec::new();
    for unit in SCALES {
        let (across, down) =
            rayon::join(|| bands(brightness, Dimension::X, unit), || bands(brightness, Dimension::Y, unit));
        for (row, column) in (1..across.len()).flat_map(|row| (1..down.len()).map(move |column| (row, column))) {
            let (Some(x), Some(y)) = (correlations(&across, row, column), correlations(&down, column, row)) else {
                continue;
            };
            for (pitch, correlation) in common_pitches(&x, &y) {
                let centre = [column, row].map(|band| (band * BAND * unit) as f32);
                seeds.push(Seed {
                    centre,
                    radius: (BAND * unit) as f32,
                    pitch: pitch.map(|units| units * unit as f32),
                    promise: correlation,
                });
            }
        }
    }

    seeds
}

/// For each band of the picture, how much of an edge there is at each unit along `axis`.
fn bands(brightness: &Brightness, axis: Dimension, unit: usize) -> Vec<Vec<f32>> {
    let band = |index: usize| {
        let edge = |at: usize| {
            let strips = (index * BAND..(index + 1) * BAND).step_by(STRIP);
            let steps = strips.map(|from| brightness.step(axis, at * unit, unit, from * unit..(from + STRIP) * unit));
            steps.map(salience).sum::<f32>() / (BAND / STRIP) as f32
        };
        let sharp: Vec<_> = (0..(brightness.length(axis) / unit).next_multiple_of(BAND) + 2).map(edge).collect();
        // A little blur lets a pitch that is no whole number correlate at the nearest that is.
        sharp.windows(3).map(|near| (near[0] + 2.0 * near[1] + near[2]) / 4.0).collect()
    };
    (0..(brightness.length(axis.other()) / unit).div_ceil(BAND)).map(band).collect()
}

/// By shift, how well the window around this corner between bands matches itself. `None` if it is flat.
fn correlations(bands: &[Vec<f32>], band: usize, along: usize) -> Option<Vec<f32>> {
    let start = (along - 1) * BAND;
    let mut edges: [f32; 2 * BAND] = std::array::from_fn(|at| bands[band - 1][start + at] + bands[band][start + at]);
    let mean = edges.iter().sum::<f32>() / edges.len() as f32;
    edges.iter_mut().for_each(|edge| *edge -= mean);
    let covariance =
        |shift: usize| edges.iter().zip(&edges[shift..]).map(|(a, b)| a * b).sum::<f32>() / (2 * BAND - shift) as f32;
    let variance = covariance(0);
    let shifts = PITCHES.start() - 1..=PITCHES.end() + 1;
    (variance > NOISE).then(|| shifts.map(|shift| covariance(shift) / (variance + NOISE)).collect())
}

/// The pitches at which both axes correlate, and how well.
fn common_pitches(x: &[f32], y: &[f32]) -> Vec<([f32; 2], f32)> {
    /// Cells may be this many times as wide as high, or the reverse, as a toolkit's buttons are.
    const MAX_STRETCH: f32 = 2.05;
    /// Cells that are stretched less than this are found as squares.
    const MIN_STRETCH: f32 = 1.04;
    /// Most boards have square cells, so their seeds are tried first.
    const STRETCHED: f32 = 0.7;
    let both: Vec<_> = x.iter().zip(y).map(|(x, y)| x.min(*y)).collect();
    let square = peaks(&both).map(|(pitch, correlation)| ([pitch; 2], correlation));
    let best = |correlations| peaks(correlations).max_by(|a, b| a.1.total_cmp(&b.1));
    let stretched = best(x).zip(best(y)).map(|(x, y)| ([x.0, y.0], STRETCHED * x.1.min(y.1)));
    square.chain(stretched.filter(|&([x, y], _)| (MIN_STRETCH..MAX_STRETCH).contains(&(x / y).max(y / x)))).collect()
}

/// Each pitch that correlates better than its neighbours, to a fraction of a unit.
fn peaks(correlations: &[f32]) -> impl Iterator<Item = (f32, f32)> {
    let summits = PITCHES.zip(correlations.windows(3)).filter_map(|(pitch, near)| summit(pitch, near));
    summits.filter(|&(_, correlation)| correlation > MIN_CORRELATION)
}
