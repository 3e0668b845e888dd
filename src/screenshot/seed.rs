//! Places where a board may be: small windows in which edges repeat at one pitch, both across and down.

use super::brightness::{Axis, Brightness, salience};

/// The pitches that are tried at each scale, in its units. They span more than a doubling, so scales overlap.
const PITCHES: std::ops::RangeInclusive<usize> = 10..=23;
/// The pixels to a unit at each scale.
const SCALES: [usize; 5] = [1, 2, 4, 8, 16];
/// Half the side of a window, and the distance between windows, in units. One fits in 8×8 cells of 12 units.
const BAND: usize = 40;
/// Edges are averaged over this many units, which must be fewer than a cell has: a chequer's would cancel out.
const STRIP: usize = 8;
/// The least correlation between a window's edges and the same edges one pitch on.
const MIN_CORRELATION: f32 = 0.2;
/// A variance added to every window's, so that a nearly flat one correlates with nothing.
const NOISE: f32 = 0.002;

#[derive(Debug, Clone, Copy)]
pub(super) struct Seed {
    /// In pixels, as is all else here.
    pub centre: [f32; 2],
    pub radius: f32,
    pub pitch: f32,
    correlation: f32,
}

impl Seed {
    /// Whether the two windows overlap and have much the same pitch.
    pub fn is_near(&self, other: &Self) -> bool {
        let overlap = self.centre.iter().zip(other.centre).all(|(a, b)| (a - b).abs() <= self.radius);
        overlap && (self.pitch / other.pitch - 1.0).abs() < 0.1
    }
}

/// The most regular first.
pub(super) fn find(brightness: &Brightness) -> Vec<Seed> {
    let mut seeds = Vec::new();
    for unit in SCALES {
        let [across, down] = Axis::BOTH.map(|axis| bands(brightness, axis, unit));
        for (row, column) in (1..across.len()).flat_map(|row| (1..down.len()).map(move |column| (row, column))) {
            let (Some(x), Some(y)) = (correlations(&across, row, column), correlations(&down, column, row)) else {
                continue;
            };
            if let Some((pitch, correlation)) = common_pitch(&x, &y) {
                let centre = [column, row].map(|band| (band * BAND * unit) as f32);
                seeds.push(Seed { centre, radius: (BAND * unit) as f32, pitch: pitch * unit as f32, correlation });
            }
        }
    }
    seeds.sort_by(|a, b| b.correlation.total_cmp(&a.correlation));
    seeds
}

/// For each band of the picture, how much of an edge there is at each unit along `axis`.
fn bands(brightness: &Brightness, axis: Axis, unit: usize) -> Vec<Vec<f32>> {
    let band = |index: usize| {
        let edge = |at: usize| {
            let strips = (index * BAND..(index + 1) * BAND).step_by(STRIP);
            let steps = strips.map(|from| brightness.step(axis, at * unit, unit, from * unit..(from + STRIP) * unit));
            steps.map(salience).sum::<f32>() / (BAND / STRIP) as f32
        };
        let sharp: Vec<_> = (0..brightness.length(axis) / unit + 2).map(edge).collect();
        // A little blur lets a pitch that is no whole number correlate at the nearest that is.
        sharp.windows(3).map(|near| (near[0] + 2.0 * near[1] + near[2]) / 4.0).collect()
    };
    (0..brightness.length(axis.other()) / (BAND * unit)).map(band).collect()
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

/// The pitch at which both axes correlate, and how well.
fn common_pitch(x: &[f32], y: &[f32]) -> Option<(f32, f32)> {
    /// Twice the pitch correlates as well as the pitch itself, so a longer one must be better by this factor.
    const LONGER: f32 = 1.3;
    let both: Vec<_> = x.iter().zip(y).map(|(x, y)| x.min(*y)).collect();
    let peaks = PITCHES.zip(both.windows(3)).filter_map(|(pitch, near)| {
        let (before, peak, after) = (near[0], near[1], near[2]);
        let summit = pitch as f32 + (after - before) / (2.0 * (2.0 * peak - before - after));
        (peak > MIN_CORRELATION && peak > before && peak >= after).then_some((summit, peak))
    });
    peaks.reduce(|best, next| if next.1 > best.1 * LONGER { next } else { best })
}
