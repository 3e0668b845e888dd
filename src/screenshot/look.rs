//! Sorts the cells of a board by how they look, before anything is known of what they mean.

use super::glyph::Glyph;
use super::ground::Ground;
use super::patch::Cutter;
use crate::board::{Grid, Pos, Size};

/// A grid with more looks than this is no board. The limit also bounds the time that naming them takes.
const MAX_LOOKS: usize = 200;
/// Blank cells whose grounds are this close have one look.
const SAME_BLANK: f32 = 7.0;
/// The same for cells with one sign, where the two shades of a chequer need not be kept apart.
const SAME_UNDER_SIGN: f32 = 24.0;

/// Cells that look the same.
#[derive(Debug, Clone)]
pub(super) struct Look {
    pub ground: Ground,
    /// With the mean of the cells' shapes, in which noise cancels out.
    pub glyph: Option<Glyph>,
    pub cells: Vec<Pos>,
}

impl Look {
    /// Below 1 if the two are the same look.
    fn distance(&self, ground: Ground, glyph: Option<&Glyph>) -> f32 {
        match (&self.glyph, glyph) {
            (None, None) => self.ground.distance(ground) / SAME_BLANK,
            (Some(ours), Some(theirs)) => ours.distance(theirs).max(self.ground.distance(ground) / SAME_UNDER_SIGN),
            _ => f32::INFINITY,
        }
    }
}

pub(super) struct Looks {
    pub all: Vec<Look>,
    /// Indices into `all`.
    pub cells: Grid<usize>,
}

impl Looks {
    /// `None` if the cells are too varied to be a board's.
    pub fn of(cutter: &Cutter, size: Size) -> Option<Self> {
        let (mut all, mut cells) = (Vec::<Look>::new(), Grid::filled(size, 0));
        for pos in size.positions() {
            let patch = cutter.patch(pos);
            let ground = Ground::of(&patch);
            let glyph = Glyph::of(&patch, ground.colour);
            let distances = all.iter().map(|look| look.distance(ground, glyph.as_ref())).enumerate();
            if let Some((index, _)) = distances.filter(|near| near.1 < 1.0).min_by(|a, b| a.1.total_cmp(&b.1)) {
                let look = &mut all[index];
                look.cells.push(pos);
                if let Some((mean, glyph)) = look.glyph.as_mut().zip(glyph) {
                    mean.shape.blend(&glyph.shape, 1.0 / look.cells.len() as f32);
                }
                cells[pos] = index;
            } else if all.len() < MAX_LOOKS {
                cells[pos] = all.len();
                all.push(Look { ground, glyph, cells: vec![pos] });
            } else {
                return None;
            }
        }
        Some(Self { all, cells })
    }
}
