//! The evenly spaced lines of a grid along one axis.

use std::array::from_fn;
use std::f32::consts::TAU;
use std::ops::Range;

/// In pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Ruler {
    pub start: f32,
    pub pitch: f32,
    pub cells: usize,
}

impl Ruler {
    /// The position that is this many cells from the start.
    pub fn at(self, cells: f32) -> f32 {
        self.start + cells * self.pitch
    }

    pub fn end(self) -> f32 {
        self.at(self.cells as f32)
    }

    /// The pixels between two positions in cells.
    pub fn pixels(self, from: f32, to: f32) -> Range<usize> {
        self.at(from).round() as usize..self.at(to).round() as usize
    }

    /// All its pixels, which may begin outside the picture.
    pub fn covered(self) -> Vec<i64> {
        (self.start.round() as i64..self.end().round() as i64).collect()
    }

    /// With this many cells added at each end, or taken away.
    pub fn extended(self, before: isize, after: isize) -> Self {
        Self { start: self.at(-before as f32), cells: self.cells.saturating_add_signed(before + after), ..self }
    }

    /// From the middle of the first cell to that of the last.
    pub fn between(self) -> Self {
        Self { start: self.at(0.5), cells: self.cells - 1, ..self }
    }

    /// The ruler near this one that best matches `lines`, which says how much of a line there is at each pixel from
    /// `first` on, and best avoids `crossings`.
    pub fn fitted(self, lines: &[f32], crossings: &[f32], first: usize) -> Self {
        /// The pitches that are tried on either side of the present one.
        const TRIALS: i16 = 16;
        /// The furthest of them moves one end of the ruler by this many cells.
        const MAX_DRIFT: f32 = 0.35;
        /// Overtones make the peak sharp, as lines are thin.
        const HARMONICS: [f32; 4] = [1.0, 2.0, 3.0, 4.0];

        let mut swings: Vec<_> = lines.iter().zip(crossings).map(|(line, crossings)| line - crossings).collect();
        let mean = swings.iter().sum::<f32>() / swings.len().max(1) as f32;
        swings.iter_mut().for_each(|swing| *swing -= mean);
        let power = |pitch: f32| {
            let (x, y) = waves(&swings, HARMONICS.map(|harmonic| pitch / harmonic));
            x.iter().chain(&y).map(|part| part * part).sum::<f32>()
        };
        let step = self.pitch * MAX_DRIFT / self.cells as f32 / f32::from(TRIALS);
        let trials = (-TRIALS..=TRIALS).map(|trial| self.pitch + f32::from(trial) * step);
        let best = trials.map(|pitch| (pitch, power(pitch))).max_by(|a, b| a.1.total_cmp(&b.1));
        let pitch = best.map_or(self.pitch, |(pitch, _)| pitch);

        // A border between cells is often several lines, such as a bevel's. The wave's crest lies in their midst.
        let ([x], [y]) = waves(&swings, [pitch]);
        let crest = first as f32 + centred(y.atan2(x) / TAU * pitch, pitch, lines);
        let start = (self.start + self.end() - self.cells as f32 * pitch) / 2.0;
        Self { start: crest + ((start - crest) / pitch).round() * pitch, pitch, ..self }
    }
}

/// If the middle of three values, which lies `at` that place, is the highest: where the top is, and that value.
pub(super) fn summit(at: usize, near: &[f32]) -> Option<(f32, f32)> {
    let (before, peak, after) = (near[0], near[1], near[2]);
    (peak > before && peak >= after)
        .then(|| (at as f32 + (after - before) / (2.0 * (2.0 * peak - before - after)), peak))
}

/// The real and imaginary parts of the Fourier coefficients of `values` at these wavelengths.
fn waves<const N: usize>(values: &[f32], lengths: [f32; N]) -> ([f32; N], [f32; N]) {
    let (sin, cos) = (lengths.map(|length| (TAU / length).sin()), lengths.map(|length| (TAU / length).cos()));
    values.iter().rev().fold(([0.0; N], [0.0; N]), |(x, y), value| {
        (
            from_fn(|wave| x[wave] * cos[wave] - y[wave] * sin[wave] + value),
            from_fn(|wave| x[wave] * sin[wave] + y[wave] * cos[wave]),
        )
    })
}

/// Moves a crest to the middle of the band of lines around it, so that neither the stems of digits nor the stronger
/// side of a bevel pull at it.
fn centred(crest: f32, pitch: f32, lines: &[f32]) -> f32 {
    /// How far the band may reach, in cells.
    const REACH: f32 = 0.21;
    /// Lines with this share of the strongest one's strength count in full.
    const FULL: f32 = 0.45;
    let at_offset = |offset: f32| {
        let places = (0..).map(|line: u16| (crest + offset).rem_euclid(pitch) + f32::from(line) * pitch);
        places.map_while(|at| lines.get(at.round() as usize)).sum::<f32>()
    };
    let offsets = (-12..=12).map(|step: i8| f32::from(step) / 12.0 * REACH * pitch);
    let band: Vec<_> = offsets.map(|offset| (offset, at_offset(offset))).collect();
    let full = FULL * band.iter().map(|line| line.1).fold(f32::EPSILON, f32::max);
    let weighted = band.iter().map(|&(offset, strength)| (offset, (strength / full).min(1.0).powi(2)));
    let (moment, weight) =
        weighted.fold((0.0, f32::EPSILON), |sum, (offset, weight)| (sum.0 + offset * weight, sum.1 + weight));
    crest + moment / weight
}
