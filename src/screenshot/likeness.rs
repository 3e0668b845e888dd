//! What is known so far of how a board's open cells look, or its covered ones.

use super::looks::Looks;
use crate::board::Pos;

pub(super) struct Likeness<'a> {
    looks: &'a Looks,
    /// A look with fewer cells is no model for others.
    least: usize,
    /// By look, how many of its cells are of this kind.
    members: Vec<usize>,
    /// By look, how far its ground is from the nearest look of this kind.
    distances: Vec<f32>,
}

impl<'a> Likeness<'a> {
    pub fn new(looks: &'a Looks, least: usize) -> Self {
        Self { looks, least, members: vec![0; looks.all.len()], distances: vec![f32::INFINITY; looks.all.len()] }
    }

    /// A look is of this kind once a third of its cells are: a few strays say nothing of the rest.
    pub fn add(&mut self, cells: &[Pos]) {
        for index in cells.iter().map(|&pos| self.looks.cells[pos]) {
            let look = &self.looks.all[index];
            self.members[index] += 1;
            if self.members[index] == look.cells.len().div_ceil(3) && look.cells.len() >= self.least && !look.obscured {
                for (distance, other) in self.distances.iter_mut().zip(&self.looks.all) {
                    *distance = distance.min(other.ground.distance(look.ground));
                }
            }
        }
    }

    /// The mean over these cells. It is endless while nothing is known.
    pub fn distance(&self, region: &[Pos]) -> f32 {
        region.iter().map(|&pos| self.distances[self.looks.cells[pos]]).sum::<f32>() / region.len() as f32
    }
}
