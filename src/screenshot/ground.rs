//! What a cell looks like apart from any sign on it.

use super::colour::Colour;
use super::patch::{Patch, SIDE};

/// How many samples in from the cell's edge its colour is taken: past a bevel, and short of a digit.
const INSET: usize = 3;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Ground {
    pub colour: Colour,
    /// How much brighter the top and left rims are than the others. It is large for a raised tile.
    relief: f32,
}

impl Ground {
    pub fn of(patch: &Patch) -> Self {
        let (near, far) = (INSET, SIDE - 1 - INSET);
        let sides = |at: usize| [patch[near][at], patch[at][far], patch[far][at + 1], patch[at + 1][near]];
        let mut ring: Vec<_> = (near..far).flat_map(sides).collect();
        // The outermost samples are left out, as they may be a neighbour's.
        let rim = |depths: [usize; 2]| {
            let samples = (near..=far).flat_map(|at| depths.map(|depth| [patch[depth][at], patch[at][depth]]));
            Colour::mean(samples.flatten()).brightness
        };
        Self { colour: Colour::median(&mut ring), relief: rim([1, 2]) - rim([SIDE - 2, SIDE - 3]) }
    }

    pub fn distance(self, other: Self) -> f32 {
        /// Relief varies with how well the grid fits, so it counts for less than colour.
        const RELIEF_WEIGHT: f32 = 0.5;
        self.colour.distance(other.colour).hypot(RELIEF_WEIGHT * (self.relief - other.relief))
    }
}
