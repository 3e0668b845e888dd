//! Sorts the cells of a board by how they look, before anything is known of what they mean.

use std::borrow::Cow;

use rayon::prelude::*;

use super::background::Background;
use super::cutter::Cutter;
use super::dither;
use super::focus::Focus;
use super::glyph::Glyph;
use super::look::{CLEAR, Look, SAME_BLANK};
use super::shadow;
use super::sign::Sign;
use super::swatch::Swatch;
use crate::board::{Grid, Pos, Size};

/// A grid with more looks than this is no board. The limit also bounds the time that naming them takes.
const MAX_LOOKS: usize = 200;
/// Cells are described on all cores, this many at a time, as their swatches are large.
const BATCH: usize = 128;

pub(super) struct Looks {
    pub all: Vec<Look>,
    /// Indices into `all`.
    pub cells: Grid<usize>,
}

impl Looks {
    /// `None` if the cells are too varied to be a board's.
    pub fn of(cutter: &Cutter, size: Size) -> Option<Self> {
        let (mut all, mut cells) = (Vec::<Look>::new(), Grid::filled(size, 0));
        let positions: Vec<_> = size.positions().collect();
        let described = |batch: &[Pos]| batch.par_iter().map(|&pos| (pos, describe(cutter, pos))).collect::<Vec<_>>();
        for (pos, (ground, glyph, swatch)) in positions.chunks(BATCH).flat_map(described) {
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
        let mut looks = Self { all: all.into_iter().map(Look::recognised).collect(), cells };
        let usual = looks.usual_place();
        looks.all.iter_mut().for_each(|look| look.place(usual));
        Some(looks)
    }

    /// The centre of the commonest digit in good shape, if it is no accident.
    fn usual_place(&self) -> Option<[f32; 2]> {
        let is_digit =
            |look: &&Look| look.nearest().is_some_and(|(sign, distance)| sign.is_digit() && distance < CLEAR);
        let commonest = self.all.iter().filter(is_digit).max_by_key(|look| look.cells.len())?;
        commonest.glyph.as_ref().map(|glyph| glyph.centre).filter(|_| commonest.cells.len() > 2)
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
        let mut new = Look::new(ground, glyph, swatch).recognised();
        new.place(self.usual_place());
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
    let sharp = cutter.swatch(pos);
    let smoothed = dither::smoothed(&sharp);
    let seen = smoothed.unwrap_or(sharp);
    let lifted = shadow::lifted(&seen);
    let swatch = lifted.as_ref().unwrap_or(&seen);
    let ground = Background::of(swatch);
    let small = |focus| Some(Glyph::of(&cutter.close_up(pos, focus), ground.in_close_up())?.within(focus));
    match Focus::of(swatch, ground).filter(|_| smoothed.is_none()).and_then(small).or_else(|| Glyph::of(swatch, ground))
    {
        None => (ground.of_blank(swatch), None, seen),
        glyph => (ground, glyph, seen),
    }
}
