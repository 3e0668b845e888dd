//! Sorts the cells of a board by how they look, before anything is known of what they mean.

use std::borrow::Cow;

use super::background::Background;
use super::cutter::Cutter;
use super::focus::Focus;
use super::forms;
use super::glyph::Glyph;
use super::shadow;
use super::sign::Sign;
use super::swatch::Swatch;

use crate::board::{Grid, Pos, Size};

/// A grid with more looks than this is no board. The limit also bounds the time that naming them takes.
const MAX_LOOKS: usize = 200;
/// Blank cells whose grounds are this close have one look.
const SAME_BLANK: f32 = 7.0;
/// The same for cells with one sign, whose ink tints the ground in a JPEG.
const SAME_UNDER_SIGN: f32 = 15.0;

/// A glyph this near to a sign is more likely that than anything else, though it is not clear.
pub(super) const FAIR: f32 = 0.1;

/// Cells that look the same.
#[derive(Debug, Clone)]
pub(super) struct Look {
    pub ground: Background,
    /// With the mean of the cells' shapes, in which noise cancels out.
    pub glyph: Option<Glyph>,
    /// How far the glyph is from each sign, the nearest first. A blank has none.
    pub signs: Vec<(Sign, f32)>,
    /// The picture of the first cell.
    pub swatch: Box<Swatch>,
    /// Something lies over it, and all else here is of the look that seems to be beneath.
    pub obscured: bool,
    pub cells: Vec<Pos>,
}

impl Look {
    fn new(ground: Background, glyph: Option<Glyph>, swatch: Swatch) -> Self {
        Self { ground, glyph, signs: Vec::new(), swatch: swatch.into(), obscured: false, cells: Vec::new() }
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
        const CLEAR: f32 = 0.065;
        self.is_within(CLEAR)
    }

    pub fn is_number(&self) -> bool {
        self.is_clear() && self.seems(Sign::is_digit)
    }

    /// Whether it shows a sign in its place, and no further than this from a form of it.
    pub fn is_within(&self, distance: f32) -> bool {
        self.glyph.as_ref().zip(self.nearest()).is_some_and(|(glyph, nearest)| glyph.centred && nearest.1 < distance)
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
            (Some(ours), Some(theirs)) => ours.distance(theirs) < GLYPH || ours.shape.distance(&theirs.shape) < SHAPE,
            _ => false,
        }
    }

    /// Compares the glyph with the signs. The fainter it is, the nearer it must be to one, or it is only the texture of
    /// a blank tile.
    fn recognised(mut self) -> Self {
        /// A glyph of this contrast is believed whatever its shape.
        const BOLD: f32 = 60.0;
        /// How far from a sign one that is nearly bold may be.
        const MAX_DISTANCE: f32 = 0.16;
        let Some(glyph) = &self.glyph else { return self };
        let signs = forms::distances(&glyph.shape);
        if glyph.contrast < BOLD && signs[0].1 > MAX_DISTANCE * glyph.contrast / BOLD {
            (self.ground, self.glyph) = (self.ground.of_blank(&self.swatch), None);
        } else {
            self.signs = signs;
        }
        self
    }

    /// Below 1 if the two are the same look.
    fn distance(&self, ground: Background, glyph: Option<&Glyph>) -> f32 {
        let apart = self.ground.distance(ground);
        match (&self.glyph, glyph) {
            (None, None) => apart / SAME_BLANK,
            (Some(ours), Some(theirs)) if apart < SAME_UNDER_SIGN => ours.distance(theirs).max(apart / SAME_UNDER_SIGN),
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
            let (ground, glyph, swatch) = describe(cutter, pos);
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
                all.push(Look { cells: vec![pos], ..Look::new(ground, glyph, swatch) });
            } else {
                return None;
            }
        }
        Some(Self { all: all.into_iter().map(Look::recognised).collect(), cells })
    }

    pub fn at(&self, pos: Pos) -> &Look {
        &self.all[self.cells[pos]]
    }

    /// The look of a cell from outside the grid, if the board has that look or could have it: a number, or a zero.
    pub fn admit(&self, cutter: &Cutter, pos: Pos) -> Option<Cow<'_, Look>> {
        /// The grid was not fitted to that cell, and so is a little out.
        const NEARLY_SAME: f32 = 1.3;
        const TALLEST_SIGN: f32 = 0.8;
        let (ground, glyph, swatch) = describe(cutter, pos);
        if let Some(known) = self.all.iter().find(|look| look.distance(ground, glyph.as_ref()) < NEARLY_SAME) {
            return Some(Cow::Borrowed(known));
        }
        let new = Look::new(ground, glyph, swatch).recognised();
        let same_ground = |look: &Look| look.seems(Sign::is_digit) && look.ground.distance(ground) < SAME_BLANK;
        // The bar of a frame has the shape of a 1, but runs through the whole cell.
        let fits = new
            .glyph
            .as_ref()
            .map_or_else(|| self.all.iter().any(same_ground), |glyph| new.is_clear() && glyph.height < TALLEST_SIGN);
        fits.then_some(Cow::Owned(new))
    }
}

/// The ground of a cell, any sign on it, and its picture.
fn describe(cutter: &Cutter, pos: Pos) -> (Background, Option<Glyph>, Swatch) {
    let seen = cutter.swatch(pos);
    let lifted = shadow::lifted(&seen);
    let swatch = lifted.as_ref().unwrap_or(&seen);
    let ground = Background::of(swatch);
    let small = |focus| Some(Glyph::of(&cutter.close_up(pos, focus), ground.in_close_up())?.within(focus));
    match Focus::of(swatch, ground).and_then(small).or_else(|| Glyph::of(swatch, ground)) {
        None => (ground.of_blank(swatch), None, seen),
        glyph => (ground, glyph, seen),
    }
}
