//! The sign on a cell, lifted off its ground.

use std::ops::Range;

use super::colour::Colour;
use super::patch::{Patch, SIDE};
use super::shape::Shape;

/// The samples that a sign may cover. Those further out are the tile's rim.
const FACE: Range<usize> = 2..SIDE - 2;
/// Every sign has some of its ink here, and no bevel or shadow has.
const MIDDLE: Range<usize> = 6..SIDE - 6;
/// The least contrast between samples two apart that makes a sign. The sheen on a tile is smoother.
const MIN_SHARPNESS: f32 = 20.0;
/// Ink is what differs from the ground by this share of the most that anything in the middle does.
const INK_SHARE: f32 = 0.45;

#[derive(Debug, Clone)]
pub(super) struct Glyph {
    pub shape: Shape,
    /// The mean colour of the ink.
    pub colour: Colour,
    /// As a share of the cell's.
    pub height: f32,
    /// The share of the ink that is red, in the upper and the lower half.
    pub red: [f32; 2],
}

impl Glyph {
    /// `None` if the cell is blank.
    pub fn of(patch: &Patch, ground: Colour) -> Option<Self> {
        let sharp = |(x, y): (usize, usize)| {
            patch[y][x - 1].distance(patch[y][x + 1]).max(patch[y - 1][x].distance(patch[y + 1][x])) > MIN_SHARPNESS
        };
        let contrast = patch.map(|row| row.map(|colour| colour.distance(ground)));
        let peak = square(MIDDLE).map(|(x, y)| contrast[y][x]).fold(0.0, f32::max);
        if peak < MIN_SHARPNESS || !square(MIDDLE).any(sharp) {
            return None;
        }
        let ink = spread(|x, y| contrast[y][x] > INK_SHARE * peak);
        let span =
            |along: fn(&(usize, usize)) -> usize| Some(ink.iter().map(along).min()?..ink.iter().map(along).max()? + 1);
        let (columns, rows) = (span(|at| at.0)?, span(|at| at.1)?);
        if rows.len() < SIDE / 5 {
            return None;
        }

        // The soft edge of the ink is kept, as it holds much of the shape of a small digit.
        let mut cover = [[0.0; SIDE]; SIDE];
        for &(x, y) in &ink {
            for (x, y) in [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                cover[y][x] = (contrast[y][x] / peak - INK_SHARE).mul_add(2.0, 0.5).clamp(0.0, 1.0);
            }
        }
        let red = [true, false].map(|upper| {
            let half = ink.iter().filter(|(_, y)| (2 * y + 1 < rows.start + rows.end) == upper);
            half.clone().filter(|&&(x, y)| patch[y][x].is_red()).count() as f32 / half.count().max(1) as f32
        });
        Some(Self {
            shape: Shape::of(&cover, columns, rows.clone()),
            colour: Colour::mean(ink.iter().map(|&(x, y)| patch[y][x])),
            height: rows.len() as f32 / SIDE as f32,
            red,
        })
    }

    /// About 1 between the least alike of cells that show the same sign.
    pub fn distance(&self, other: &Self) -> f32 {
        const COLOUR: f32 = 28.0;
        const HEIGHT: f32 = 0.14;
        const SHAPE: f32 = 0.2;
        let coarse = (self.colour.distance(other.colour) / COLOUR).max((self.height - other.height).abs() / HEIGHT);
        coarse.max(self.shape.distance(&other.shape) / SHAPE)
    }
}

fn square(side: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    side.clone().flat_map(move |y| side.clone().map(move |x| (x, y)))
}

/// The samples of ink that are joined to some in the middle.
fn spread(is_ink: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let (mut seen, mut ink) = ([[false; SIDE]; SIDE], Vec::new());
    let mut visit = |(x, y): (usize, usize), ink: &mut Vec<_>| {
        if FACE.contains(&x) && FACE.contains(&y) && !std::mem::replace(&mut seen[y][x], true) && is_ink(x, y) {
            ink.push((x, y));
        }
    };
    square(MIDDLE).for_each(|at| visit(at, &mut ink));
    let mut next = 0;
    while let Some(&(x, y)) = ink.get(next) {
        [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().for_each(|at| visit(at, &mut ink));
        next += 1;
    }
    ink
}
