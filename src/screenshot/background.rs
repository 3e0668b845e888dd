//! What a cell looks like apart from any sign on it.

use super::share::share;
use super::silhouette::Cover;
use super::swatch::{self, SIDE, Swatch};
use super::tint::Tint;

/// Past most bevels, and short of a digit.
const DEPTH: usize = 3;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Background {
    pub colour: Tint,
    /// How many samples in from the cell's edge that colour is found.
    pub depth: usize,
    /// How much brighter the top and left rims are than the others. It is large for a raised tile.
    relief: f32,
}

impl Background {
    pub fn of(swatch: &Swatch) -> Self {
        /// A tile with more relief than this may have a bevel up to two samples deeper.
        const BEVELLED: f32 = 50.0;
        let relief = relief(swatch);
        let outer = Self { colour: corners(swatch, DEPTH), depth: DEPTH, relief };
        if relief < BEVELLED || is_level(swatch, DEPTH) {
            return outer;
        }
        // A tile has the hue of its bevel and is not much darker. What fails that is a digit's ink.
        let is_tile =
            |colour: Tint| (colour - outer.colour).is_grey() && colour.brightness > 0.6 * outer.colour.brightness;
        let mut deeper = (DEPTH + 1..=DEPTH + 2).map(|depth| Self { colour: corners(swatch, depth), depth, relief });
        deeper.find(|inner| is_tile(inner.colour) && is_level(swatch, inner.depth)).unwrap_or(outer)
    }

    /// With the colour of the middle, which is the surer where no sign covers it.
    pub fn of_blank(self, swatch: &Swatch) -> Self {
        const MIDDLE: usize = 7;
        Self { colour: Tint::mean(swatch::square(MIDDLE).map(|(x, y)| swatch[y][x])), ..self }
    }

    /// How far each sample is from the ground. Under a sheen that is lighter or darker in each row, and shows at both
    /// ends of it.
    pub fn contrasts(self, swatch: &Swatch) -> Cover {
        const SAME: f32 = 12.0;
        const MAX_SHEEN: f32 = 60.0;
        const MIN_SHEEN: f32 = 30.0;
        let margin = |row: &[Tint; SIDE]| {
            let (left, right) = (row[self.depth + 1], row[SIDE - 2 - self.depth]);
            (left.distance(right) < SAME && left.distance(self.colour) < MAX_SHEEN).then(|| (left + right) * 0.5)
        };
        let ends = margin(&swatch[self.depth + 2]).zip(margin(&swatch[SIDE - 3 - self.depth]));
        let has_sheen = ends.is_some_and(|(top, bottom)| top.distance(bottom) > MIN_SHEEN);
        swatch.map(|row| {
            let ground = margin(&row).filter(|_| has_sheen).unwrap_or(self.colour);
            row.map(|colour| colour.distance(ground).min(colour.distance(self.colour)))
        })
    }

    /// No bevel shows there.
    pub fn in_close_up(self) -> Self {
        Self { depth: DEPTH, ..self }
    }

    pub fn is_raised(self) -> bool {
        const RAISED: f32 = 20.0;
        self.relief > RAISED
    }

    pub fn distance(self, other: Self) -> f32 {
        /// Relief varies with how well the grid fits, so it counts for less than colour.
        const RELIEF_WEIGHT: f32 = 0.4;
        (self.colour.distance(other.colour).powi(2) + (RELIEF_WEIGHT * (self.relief - other.relief)).powi(2)).sqrt()
    }
}

/// Whether a ring is mostly the same on opposite sides, as it is not on a bevel.
fn is_level(swatch: &Swatch, depth: usize) -> bool {
    const SAME: f32 = 24.0;
    share(swatch::opposites(swatch, depth), |(a, b)| a.distance(b) < SAME) >= 0.5
}

/// Compares the lightest and the darkest line near the top and left with those near the bottom and right. Unlike lines
/// at a fixed depth, these are much the same if the grid is a pixel out.
fn relief(swatch: &Swatch) -> f32 {
    /// A tile that seems sunken is open like a flat one, and mostly has a grid line on one side. So that counts for
    /// less.
    const SUNKEN: f32 = 0.3;
    let line =
        |at: usize| Tint::mean((5..SIDE - 5).flat_map(|along| [swatch[at][along], swatch[along][at]])).brightness;
    let [near, far] = [[0, 1, 2, 3, 4], [1, 2, 3, 4, 5].map(|depth| SIDE - depth)].map(|lines| lines.map(line));
    let lightest = |lines: &[f32]| lines.iter().copied().fold(0.0, f32::max);
    let darkest = |lines: &[f32]| lines.iter().copied().fold(f32::INFINITY, f32::min);
    // The outermost dark lines are left out, as a grid line or a neighbour's shadow may lie on either side.
    let relief = lightest(&near) - lightest(&far) + darkest(&near[2..4]) - darkest(&far[1..4]);
    relief.max(SUNKEN * relief)
}

/// The colour of a ring near its corners. A large mine covers the middle of each side, and a cross the very corners.
fn corners(swatch: &Swatch, depth: usize) -> Tint {
    let from_end = |at: usize| at.min(SIDE - 1 - at) - depth;
    let samples = swatch::ring(depth).filter(|&(x, y)| (1..=5).contains(&from_end(x).max(from_end(y))));
    Tint::median(&mut samples.map(|(x, y)| swatch[y][x]).collect::<Vec<_>>())
}
