//! Finds the grids in a picture, by trying its most promising seeds first.

use super::brightness::Brightness;
use super::growth::{evidence, grow};
use super::mesh::Mesh;
use super::seed::{self, Seed};

/// Bounds the time spent on a picture that is full of patterns. Effort is counted in the cells that were grown.
const MAX_EFFORT: usize = 30_000;
/// What trying a seed counts for, however little it grows.
const SEED_EFFORT: usize = 200;
/// Once a grid has the evidence of a small board, only this much effort goes to looking for a rival.
const RIVAL_EFFORT: usize = MAX_EFFORT / 10;
const SMALL_BOARD: f32 = 40.0;
/// The share of a grid's evidence that another in its place must have.
const ECHO: f32 = 0.7;
/// What is left of a pitch's promise each time that it fails, so that one large pattern cannot take all the effort.
const SETBACK: f32 = 0.9;

/// The grids in a picture. Of those that it has found so far, the largest and clearest comes first.
pub(super) struct Search<'a> {
    brightness: &'a Brightness,
    seeds: Vec<Seed>,
    /// With their evidence.
    found: Vec<(Mesh, f32)>,
    /// Those of them that are yet to be given out.
    waiting: Vec<(Mesh, f32)>,
    effort: usize,
}

impl<'a> Search<'a> {
    pub fn new(brightness: &'a Brightness) -> Self {
        Self { brightness, seeds: seed::find(brightness), found: Vec::new(), waiting: Vec::new(), effort: 0 }
    }

    /// Gives the evidence for the grid that the seed grows to, if any.
    fn try_seed(&mut self, seed: Seed) -> f32 {
        let grown = grow(seed, self.brightness, |mesh| self.found.iter().any(|(other, _)| other.includes(mesh)));
        let (Ok(mesh) | Err(mesh)) = grown;
        let evidence = grown.map_or(0.0, |mesh| evidence(mesh, self.brightness));
        if evidence > 0.0 {
            self.found.push((mesh, evidence));
            self.waiting.push((mesh, evidence));
            self.seeds.retain(|seed| !seed.repeats(mesh));
        } else {
            self.seeds.iter_mut().filter(|other| other.has_pitch_of(&seed)).for_each(|other| other.promise *= SETBACK);
        }
        self.seeds.retain(|other| !seed.is_near(other) && !other.is_part_of(mesh));
        self.effort += SEED_EFFORT + mesh.size().area();
        evidence
    }
}

impl Iterator for Search<'_> {
    type Item = Mesh;

    fn next(&mut self) -> Option<Mesh> {
        let mut limit = if self.waiting.iter().any(|grid| grid.1 > SMALL_BOARD) { self.effort } else { MAX_EFFORT };
        while self.effort < limit
            && let Some(&seed) = self.seeds.iter().max_by(|a, b| a.promise.total_cmp(&b.promise))
        {
            if self.try_seed(seed) > SMALL_BOARD {
                limit = limit.min(self.effort + RIVAL_EFFORT);
            }
        }
        // Edges that repeat far less clearly at another pitch are only those of a grid's signs.
        let is_echo =
            |mesh, evidence| self.found.iter().any(|&(other, more)| other.coincides(mesh) && evidence < ECHO * more);
        self.waiting.retain(|&(mesh, evidence)| !is_echo(mesh, evidence));
        self.waiting.sort_by(|a, b| a.1.total_cmp(&b.1));
        self.waiting.pop().map(|(mesh, _)| mesh)
    }
}
