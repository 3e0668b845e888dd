//! Finds the grid of a board, by growing a seed for as long as the next row or column is divided into cells.

use super::brightness::{Axis, Brightness, salience};
use super::ruler::Ruler;
use super::seed::{self, Seed};
use crate::board::Size;

/// Fewer cells a side are as likely a keypad or a window's panes.
const MIN_CELLS: usize = 4;
/// In pixels. JPEG's blocks of 8 lie below it.
const MIN_PITCH: f32 = 9.5;
/// Bounds the time spent on a picture that is full of patterns.
const MAX_SEEDS: usize = 40;
/// A lattice may double in each round, so this many reach the largest board with some to spare.
const MAX_ROUNDS: usize = 10;
/// The share of its dividers that a row or column must show to belong to the board.
const MIN_DIVIDED: f32 = 0.45;
/// The share of a cell that may be cut off by the picture's edge.
const MAX_CUT: f32 = 0.25;
/// The faintest divider, in levels of brightness.
const MIN_STEP: f32 = 1.2;

/// Where the cells of a board lie in a picture.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Lattice([Ruler; 2]);

impl Lattice {
    /// The grids in a picture, each with the weight of the evidence for it, the weightiest first.
    pub fn find_all(brightness: &Brightness) -> Vec<(Self, f32)> {
        let mut found: Vec<(Self, f32)> = Vec::new();
        let mut seeds = seed::find(brightness);
        for _ in 0..MAX_SEEDS {
            let Some(&seed) = seeds.first() else { break };
            seeds.retain(|other| !seed.is_near(other));
            if let Some(lattice) = Self::grow(seed, brightness) {
                let evidence = lattice.evidence(brightness);
                seeds.retain(|seed| !lattice.explains(seed, evidence > 0.0));
                found.extend((evidence > 0.0).then_some((lattice, evidence)));
            }
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        found
    }

    pub fn ruler(self, axis: Axis) -> Ruler {
        self.0[axis as usize]
    }

    pub fn size(self) -> Size {
        let [columns, rows] = self.0.map(|ruler| ruler.cells as u8);
        Size::of(columns, rows)
    }

    fn grow(seed: Seed, brightness: &Brightness) -> Option<Self> {
        let cells = (2.0 * seed.radius / seed.pitch).round();
        let ruler =
            |centre| Ruler { start: centre - cells / 2.0 * seed.pitch, pitch: seed.pitch, cells: cells as usize };
        let mut lattice = Self(seed.centre.map(ruler));
        for round in 0..MAX_ROUNDS {
            lattice = Self(Axis::BOTH.map(|axis| lattice.fit(axis, brightness)));
            let before = lattice;
            for axis in Axis::BOTH {
                lattice.0[axis as usize] = lattice.resize(axis, brightness)?;
            }
            if lattice == before && round > 0 {
                break;
            }
        }
        lattice.0.iter().all(|ruler| ruler.cells >= MIN_CELLS && ruler.pitch >= MIN_PITCH).then_some(lattice)
    }

    /// Fits a ruler to the lines within the lattice. The outermost are left out, as a frame would pull at them.
    fn fit(self, axis: Axis, brightness: &Brightness) -> Ruler {
        let (ruler, other) = (self.ruler(axis), self.ruler(axis.other()));
        let quarter = |index: usize| other.pixels(index as f32 / 4.0, (index + 1) as f32 / 4.0);
        let quarters: Vec<_> = (0..4 * other.cells).map(quarter).collect();
        let (pixels, mut steps) = (ruler.pixels(0.5, ruler.cells as f32 - 0.5), Vec::new());
        let line = |at| {
            steps.clear();
            steps.extend(quarters.iter().map(|span| brightness.step(axis, at, reach(ruler), span.clone())));
            steps.windows(3).map(|steps| salience(straight([steps[0], steps[1], steps[2]]))).sum()
        };
        ruler.fitted(&pixels.clone().map(line).collect::<Vec<f32>>(), pixels.start)
    }

    /// Drops undivided rows or columns from both ends, or adds divided ones. A ruler at most doubles, as its pitch is
    /// not yet known well enough to go further.
    fn resize(self, axis: Axis, brightness: &Brightness) -> Option<Ruler> {
        let ruler = self.ruler(axis);
        let belongs = |cell: &isize| {
            let inside = ruler.at(*cell as f32 + MAX_CUT) >= 0.0
                && ruler.at(*cell as f32 + 1.0 - MAX_CUT) <= brightness.length(axis) as f32;
            inside && self.divided(axis, *cell, brightness) >= MIN_DIVIDED
        };
        let cells = ruler.cells.cast_signed();
        let (first, last) = ((0..cells).find(belongs)?, (0..cells).rfind(belongs)?);
        let first = (first - cells / 2..first).rev().take_while(belongs).last().unwrap_or(first);
        let last = (last + 1..=last + cells / 2).take_while(belongs).last().unwrap_or(last);
        Some(ruler.extended(-first, last + 1 - cells))
            .filter(|ruler| (3..=Size::MAX_SIDE.into()).contains(&ruler.cells))
    }

    /// The share of dividers that show between the cells of one column (on `Axis::X`) or row.
    fn divided(self, axis: Axis, cell: isize, brightness: &Brightness) -> f32 {
        /// The thirds of a cell's side, less its corners, which may be round.
        const THIRDS: [(f32, f32); 3] = [(0.14, 0.38), (0.38, 0.62), (0.62, 0.86)];
        /// How far from its place, in cells, a divider's edge may lie.
        const SLACK: f32 = 0.1;
        let (ruler, other) = (self.ruler(axis), self.ruler(axis.other()));
        let thirds = THIRDS.map(|(from, to)| ruler.pixels(cell as f32 + from, cell as f32 + to));
        let shows = |line: &usize| {
            let near = other.pixels(*line as f32 - SLACK, *line as f32 + SLACK);
            let steps = |at| thirds.clone().map(|span| brightness.step(axis.other(), at, reach(other), span));
            (near.start..=near.end).any(|at| straight(steps(at)) >= MIN_STEP)
        };
        (1..other.cells).filter(shows).count() as f32 / (other.cells - 1) as f32
    }

    /// About the number of cells, less a penalty for missing dividers. It is negative at half the true pitch, where
    /// every other one is missing.
    fn evidence(self, brightness: &Brightness) -> f32 {
        const BREAK_EVEN: f32 = 0.62;
        let share = |axis| {
            let cells = self.ruler(axis).cells;
            (0..cells.cast_signed()).map(|cell| self.divided(axis, cell, brightness)).sum::<f32>() / cells as f32
        };
        (share(Axis::X).min(share(Axis::Y)) - BREAK_EVEN) / (1.0 - BREAK_EVEN) * self.size().area() as f32
    }

    /// Whether the seed would only grow into this lattice again, or into a coarser copy of a `sound` one.
    fn explains(self, seed: &Seed, sound: bool) -> bool {
        self.0.iter().zip(seed.centre).all(|(ruler, centre)| {
            let ratio = seed.pitch / ruler.pitch;
            let multiple = if sound { ratio.round() } else { 1.0 };
            (ruler.start..ruler.end()).contains(&centre) && (ratio - multiple).abs() < 0.1 * multiple
        })
    }
}

/// The width in pixels over which an edge is measured. An enlarged picture has wide, soft edges.
fn reach(ruler: Ruler) -> usize {
    (ruler.pitch / 14.0).round().max(1.0) as usize
}

/// The strength of the line that runs through three stretches, or 0 unless it is much the same in all of them, as a
/// digit's stroke or a photograph's texture is not.
fn straight(steps: [f32; 3]) -> f32 {
    const MAX_UNEVENNESS: f32 = 3.0;
    let (low, high) = (steps[0].min(steps[1]).min(steps[2]), steps[0].max(steps[1]).max(steps[2]));
    let (weakest, strongest) = if low > 0.0 { (low, high) } else { (-high, -low) };
    if weakest * MAX_UNEVENNESS >= strongest { weakest } else { 0.0 }
}
