//! The sign on a cell, lifted off its ground.

use super::background::Background;
use super::focus::Focus;
use super::ink::{self, Inked};
use super::share::share;
use super::silhouette::Silhouette;
use super::swatch::{SIDE, Swatch};
use super::tint::Tint;

#[derive(Debug, Clone)]
pub(super) struct Glyph {
    pub shape: Silhouette,
    /// The mean colour of the ink.
    pub colour: Tint,
    /// As a share of the cell's.
    pub height: f32,
    /// Its width over its height.
    pub aspect: f32,
    /// In shares of the cell, across and down.
    pub centre: [f32; 2],
    /// How far the ink is from the ground.
    pub contrast: f32,
    /// The share of the ink that is red, in the upper and the lower half.
    pub red: [f32; 2],
    /// The share of all the ink that is nearly black.
    pub black: f32,
}

impl Glyph {
    /// `None` if the cell is blank.
    pub fn of(swatch: &Swatch, ground: Background) -> Option<Self> {
        let ink = Inked::of(swatch, ground)?;
        let red = [true, false].map(|upper| {
            let half = ink.samples.iter().filter(|(_, y)| (2 * y + 1 < ink.rows.start + ink.rows.end) == upper);
            share(half, |&(x, y)| swatch[y][x].is_red())
        });
        Some(Self {
            shape: Silhouette::of(&ink.cover(), ink.columns.clone(), ink.rows.clone()),
            colour: Tint::mean(ink.samples.iter().map(|&(x, y)| swatch[y][x])),
            height: ink.rows.len() as f32 / SIDE as f32,
            aspect: ink.columns.len() as f32 / ink.rows.len() as f32,
            centre: ink::centre([&ink.columns, &ink.rows]),
            contrast: ink.contrast,
            red,
            black: share(&ink.samples, |&(x, y)| swatch[y][x].is_black()),
        })
    }

    /// With its size and place as they are in the cell, if it was found in a close-up.
    pub fn within(self, focus: Focus) -> Self {
        Self { height: self.height * focus.height, centre: focus.centre, ..self }
    }

    /// Whether it is a thin line through the whole cell, which has the shape of a 1.
    pub fn is_line(&self) -> bool {
        self.height > 0.8 && self.aspect < 0.22
    }

    /// About 1 between the least alike of cells that show the same sign.
    pub fn distance(&self, other: &Self) -> f32 {
        const COLOUR: f32 = 28.0;
        const HEIGHT: f32 = 0.14;
        const SHAPE: f32 = 0.16;
        let coarse = (self.colour.distance(other.colour) / COLOUR).max((self.height - other.height).abs() / HEIGHT);
        coarse.max(self.shape.distance(&other.shape) / SHAPE)
    }
}
