//! Finds a sign that is too small to be read from its cell's swatch, as the text on a toolkit's button often is.

use super::background::Background;
use super::ink::{centre, span};
use super::swatch::{self, SIDE, Swatch};

/// A sign that is fewer samples high and wide than this is small.
const SMALL: usize = 11;
/// The share of a close-up's height that the sign fills.
const FILLED: f32 = 0.58;
/// Above the speckles of a JPEG.
const MIN_CONTRAST: f32 = 28.0;
/// Less high than this is a speck, or the glint on a tile.
const MIN_HEIGHT: usize = 4;

/// The part of a cell to look at closely, in shares of the cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Focus {
    pub centre: [f32; 2],
    pub height: f32,
}

impl Focus {
    pub fn of(swatch: &Swatch, ground: Background) -> Option<Self> {
        /// The sign is looked for this many samples in from the edge, and its boldest part further in still.
        const DEPTH: usize = 4;
        const MIDDLE: usize = 7;
        /// The share of the greatest contrast that makes a sample ink.
        const INK: f32 = 0.35;
        let contrasts = ground.contrasts(swatch);
        let contrast = |&(x, y): &(usize, usize)| contrasts[y][x];
        let peak = swatch::square(MIDDLE).map(|at| contrast(&at)).fold(0.0, f32::max);
        if peak < MIN_CONTRAST {
            return None;
        }
        let ink: Vec<_> = swatch::square(DEPTH).filter(|at| contrast(at) > INK * peak).collect();
        let (columns, rows) = (span(ink.iter().map(|at| at.0))?, span(ink.iter().map(|at| at.1))?);
        (columns.len() < SMALL && (MIN_HEIGHT..SMALL).contains(&rows.len())).then(|| Self {
            height: rows.len().max(columns.len()) as f32 / SIDE as f32 / FILLED,
            centre: centre([&columns, &rows]),
        })
    }
}
