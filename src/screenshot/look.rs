//! What some cells of a board have in common: a ground, and perhaps a glyph on it.

use super::background::Background;
use super::forms;
use super::glyph::Glyph;
use super::sign::Sign;
use super::swatch::Swatch;
use crate::board::Pos;

/// Blank cells whose grounds are this close have one look.
pub(super) const SAME_BLANK: f32 = 7.0;
/// The same for cells with one sign, whose ink tints the ground in a JPEG.
const SAME_UNDER_SIGN: f32 = 15.0;

/// A glyph this near to a sign shows it in good shape.
pub(super) const CLEAR: f32 = 0.065;
/// One this near is still more likely that than anything else.
const FAIR: f32 = 0.1;

/// Cells that look the same.
#[derive(Debug, Clone)]
pub(super) struct Look {
    pub ground: Background,
    /// With the mean of the cells' shapes, in which noise cancels out.
    pub glyph: Option<Glyph>,
    /// How far the glyph is from each sign, the nearest first. A blank has none.
    pub signs: Vec<(Sign, f32)>,
    /// The glyph is in the middle, or where the program draws its other signs.
    pub in_place: bool,
    /// The picture of the first cell.
    pub swatch: Box<Swatch>,
    /// Something lies over it, and all else here is of the look that seems to be beneath.
    pub obscured: bool,
    pub cells: Vec<Pos>,
}

impl Look {
    pub fn new(ground: Background, glyph: Option<Glyph>, swatch: Swatch) -> Self {
        Self {
            ground,
            glyph,
            signs: Vec::new(),
            in_place: false,
            swatch: swatch.into(),
            obscured: false,
            cells: Vec::new(),
        }
    }

    /// The sign that its glyph is nearest to, and how near.
    pub fn nearest(&self) -> Option<(Sign, f32)> {
        self.signs.first().copied()
    }

    pub fn seems(&self, test: impl Fn(Sign) -> bool) -> bool {
        self.nearest().is_some_and(|(sign, _)| test(sign))
    }

    /// Whether it shows a sign in good shape and in its place.
    pub fn is_clear(&self) -> bool {
        self.is_within(CLEAR)
    }

    /// Whether it shows something that is not even fairly like a sign.
    pub fn is_scribble(&self) -> bool {
        self.glyph.is_some() && !self.is_within(FAIR)
    }

    pub fn is_number(&self) -> bool {
        self.is_clear() && self.seems(Sign::is_digit)
    }

    /// Whether it shows a sign in its place, and no further than this from a form of it.
    pub fn is_within(&self, distance: f32) -> bool {
        self.in_place && self.nearest().is_some_and(|nearest| nearest.1 < distance)
    }

    /// The [`Glyph::distance`], which is endless if either is blank.
    pub fn glyph_distance(&self, other: &Self) -> f32 {
        self.glyph.as_ref().zip(other.glyph.as_ref()).map_or(f32::INFINITY, |(ours, theirs)| ours.distance(theirs))
    }

    pub fn has_colour_of(&self, other: &Self) -> bool {
        /// Tiles of one kind differ by less than this from one to the next, even across a sheen.
        const SHADE: f32 = 32.0;
        self.ground.colour.distance(other.ground.colour) < SHADE
    }

    /// Whether the two show one picture, on whatever ground, or are blank and of one colour.
    pub fn is_kin(&self, other: &Self) -> bool {
        const GLYPH: f32 = 1.8;
        /// Shapes this close are the same in any colour.
        const SHAPE: f32 = 0.16;
        match (&self.glyph, &other.glyph) {
            (None, None) => self.has_colour_of(other),
            (Some(ours), Some(theirs)) => {
                let same_sign = self.is_clear() && other.is_clear() && self.signs[0].0 == other.signs[0].0;
                ours.distance(theirs) < GLYPH
                    || ours.shape.distance(&theirs.shape) < SHAPE
                    || same_sign && self.has_colour_of(other)
            }
            _ => false,
        }
    }

    /// Makes it a blank.
    pub fn erase(&mut self) {
        (self.ground, self.glyph, self.signs) = (self.ground.of_blank(&self.swatch), None, Vec::new());
    }

    /// Compares the glyph with the signs. The fainter it is, the nearer it must be to one, or it is only the texture of
    /// a blank tile.
    pub fn recognised(mut self) -> Self {
        /// A glyph of this contrast is believed whatever its shape.
        const BOLD: f32 = 60.0;
        /// How far from a sign one that is nearly bold may be.
        const MAX_DISTANCE: f32 = 0.16;
        let Some(glyph) = &self.glyph else { return self };
        let signs = forms::distances(&glyph.shape);
        if glyph.contrast < BOLD && signs[0].1 > MAX_DISTANCE * glyph.contrast / BOLD {
            self.erase();
        } else {
            self.signs = signs;
        }
        self
    }

    /// `usual` is the centre of the board's commonest digit.
    pub fn place(&mut self, usual: Option<[f32; 2]>) {
        /// As a share of the cell.
        const NEAR: f32 = 0.15;
        let Some(glyph) = &self.glyph else { return };
        let is_near = |centre: [f32; 2]| (0..2).all(|axis| (glyph.centre[axis] - centre[axis]).abs() <= NEAR);
        self.in_place = !glyph.is_line() && (is_near([0.5; 2]) || usual.is_some_and(is_near));
    }

    /// Below 1 if the two are the same look.
    pub fn distance(&self, ground: Background, glyph: Option<&Glyph>) -> f32 {
        let apart = self.ground.distance(ground);
        match (&self.glyph, glyph) {
            (None, None) => apart / SAME_BLANK,
            (Some(ours), Some(theirs)) if apart < SAME_UNDER_SIGN => ours.distance(theirs).max(apart / SAME_UNDER_SIGN),
            _ => f32::INFINITY,
        }
    }
}
