//! Which samples of a cell belong to the sign on it.

use std::ops::Range;

use super::background::Background;
use super::share::share;
use super::silhouette::Cover;
use super::swatch::{SIDE, Swatch, square};

/// Every sign has some of its ink this many samples in from the edge, and no bevel or shadow has.
const MIDDLE: usize = 6;
/// The least contrast over three samples that makes a sign. The sheen on a tile is smoother.
const MIN_SHARPNESS: f32 = 18.0;
/// A sign too large to have an edge in the middle differs from the ground by this much.
const SOLID: f32 = 50.0;
/// So many samples of the greatest contrast are passed over, as they may be noise or the glint on a mine.
const GLINT: usize = 12;
/// A sample with this share of the sign's contrast is surely ink.
const STRONG: f32 = 0.5;
/// One with this share is ink too if it stands clear of the noise, such as a hairline or a flag's pale pole.
const WEAK: f32 = 0.3;
const NOISE: f32 = 32.0;

pub(super) struct Inked {
    /// Columns and rows.
    pub samples: Vec<(usize, usize)>,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// How far the ink is from the ground.
    pub contrast: f32,
    /// How far each sample is.
    contrasts: Cover,
}

impl Inked {
    /// `None` if the cell is blank.
    pub fn of(swatch: &Swatch, ground: Background) -> Option<Self> {
        if !has_edge(swatch) && swatch[SIDE / 2][SIDE / 2].distance(ground.colour) < SOLID {
            return None;
        }
        let contrasts = ground.contrasts(swatch);
        let mut middle: Vec<_> = square(MIDDLE).map(|(x, y)| contrasts[y][x]).collect();
        let contrast = *middle.select_nth_unstable_by(GLINT, |a, b| b.total_cmp(a)).1;
        let least = NOISE.clamp(WEAK * contrast, STRONG * contrast);
        let is_ink = |x: usize, y: usize| contrasts[y][x] > least;
        let (columns, rows) = (face(ground.depth, is_ink), face(ground.depth, |y, x| is_ink(x, y)));
        let samples = spread(|x, y| columns.contains(&x) && rows.contains(&y) && is_ink(x, y));
        let (columns, rows) = (span(samples.iter().map(|at| at.0))?, span(samples.iter().map(|at| at.1))?);
        let ink = Self { samples, columns, rows, contrast, contrasts };
        (contrast >= MIN_SHARPNESS && ink.rows.len() >= SIDE / 5 && !ink.is_tile()).then_some(ink)
    }

    /// With the soft edge of the ink, which holds much of the shape of a small digit.
    pub fn cover(&self) -> Cover {
        /// Stretches the middle shades apart, which undoes a little blur.
        const GAIN: f32 = 1.4;
        const AT_STRONG: f32 = 0.45;
        let mut cover = [[0.0; SIDE]; SIDE];
        for (x, y) in self.samples.iter().flat_map(|&at| beside(at).into_iter().chain([at])) {
            cover[y][x] = (AT_STRONG + GAIN * (self.contrasts[y][x] / self.contrast - STRONG)).clamp(0.0, 1.0);
        }
        cover
    }

    /// A large filled square is the face of a tile whose rim was taken for its ground.
    fn is_tile(&self) -> bool {
        const FILLED: f32 = 0.85;
        let strong = self.samples.iter().filter(|&&(x, y)| self.contrasts[y][x] > STRONG * self.contrast).count();
        self.columns.len() > SIDE / 2 && strong as f32 > FILLED * (self.columns.len() * self.rows.len()) as f32
    }
}

/// From the least of them to the greatest.
pub(super) fn span(places: impl Iterator<Item = usize> + Clone) -> Option<Range<usize>> {
    Some(places.clone().min()?..places.max()? + 1)
}

/// The middle of these columns and rows, in shares of the cell.
pub(super) fn centre(spans: [&Range<usize>; 2]) -> [f32; 2] {
    spans.map(|span| (span.start + span.end) as f32 / (2 * SIDE) as f32)
}

fn beside((x, y): (usize, usize)) -> [(usize, usize); 4] {
    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
}

/// Whether anything in the middle is sharp. Blocks of four samples are compared, which JPEG's speckles do not sway.
fn has_edge(swatch: &Swatch) -> bool {
    let block = |x: usize, y: usize| (swatch[y][x] + swatch[y][x + 1] + swatch[y + 1][x] + swatch[y + 1][x + 1]) * 0.25;
    (MIDDLE + 1..SIDE - MIDDLE - 1).step_by(2).any(|line| {
        let blocks: [_; SIDE - 2 * MIDDLE - 1] =
            std::array::from_fn(|at| [block(MIDDLE + at, line), block(line, MIDDLE + at)]);
        blocks.iter().zip(&blocks[3..]).any(|(a, b)| a[0].distance(b[0]).max(a[1].distance(b[1])) > MIN_SHARPNESS)
    })
}

/// The lines that lie within the tile's rim, given the depth of its ground. A line that is ink from end to end is more
/// of the rim, and would frame a sign that touches it.
fn face(depth: usize, is_ink: impl Fn(usize, usize) -> bool) -> Range<usize> {
    const WHOLE: f32 = 0.9;
    let rim = |line: usize| usize::from(share(depth..SIDE - depth, |along| is_ink(line, along)) >= WHOLE);
    depth - 1 + rim(depth - 1)..SIDE - depth + 1 - rim(SIDE - depth)
}

/// The samples of ink that are joined to some in the middle. There must be none at the swatch's edge.
fn spread(is_ink: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let (mut seen, mut ink) = ([[false; SIDE]; SIDE], Vec::new());
    let mut visit = |(x, y): (usize, usize), ink: &mut Vec<_>| {
        if !std::mem::replace(&mut seen[y][x], true) && is_ink(x, y) {
            ink.push((x, y));
        }
    };
    square(MIDDLE).for_each(|at| visit(at, &mut ink));
    let mut next = 0;
    while let Some(&at) = ink.get(next) {
        beside(at).into_iter().for_each(|at| visit(at, &mut ink));
        next += 1;
    }
    ink
}
