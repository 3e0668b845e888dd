//! What a look's colour, size and company say of it, beside its shape.

use super::glyph::Glyph;
use super::look::Look;
use super::looks::Looks;
use super::sign::Sign;

pub(super) struct Clues<'a> {
    pub look: &'a Look,
    pub glyph: &'a Glyph,
    pub looks: &'a Looks,
}

impl Clues<'_> {
    /// Its ground is that of some blanks, and not that of the commoner numbers.
    pub fn is_on_covered(&self) -> bool {
        /// How much further from the numbers it must be, as a factor and in levels.
        const FURTHER: (f32, f32) = (1.3, 8.0);
        let apart = |other: &Look| other.ground.distance(self.look.ground);
        let to_number = self.numbers().filter(|other| self.is_commoner(other)).map(apart).reduce(f32::min);
        let to_blank = self.blanks().map(apart).reduce(f32::min);
        to_number.zip(to_blank).is_some_and(|(number, blank)| number > FURTHER.0 * blank + FURTHER.1)
    }

    /// It is not as tall as the commonest number.
    pub fn has_odd_height(&self) -> bool {
        const TOLERANCE: f32 = 0.25;
        let usual = self.numbers().max_by_key(|other| other.cells.len()).and_then(|other| other.glyph.as_ref());
        usual.is_some_and(|usual| (self.glyph.height / usual.height - 1.0).abs() > TOLERANCE)
    }

    /// It is wider than any sign, as is the percentage that a solver writes on a covered cell.
    pub fn is_writing(&self) -> bool {
        const WIDEST_SIGN: f32 = 1.3;
        self.glyph.aspect > WIDEST_SIGN && self.glyph.red[0] < 0.5 && self.look.is_scribble()
    }

    /// It has a red pennant on a pole of another colour.
    pub fn is_red_above(&self) -> bool {
        self.glyph.red[0] - self.glyph.red[1] > 0.4
    }

    /// It is how a lost game shows a wrong flag: as a flag on a red tile, or as a mine under a red cross.
    pub fn is_wrong_flag(&self) -> bool {
        /// The share of the ink that a cross takes. A mine that is redder still is the one that went off.
        const CROSS: std::ops::Range<f32> = 0.25..0.8;
        /// The share of the ink that is left of the mine.
        const MIN_BLACK: f32 = 0.1;
        const MAX_CROSSES: usize = 5;
        let on_red = self.is_on_red();
        let crossed = CROSS.contains(&((self.glyph.red[0] + self.glyph.red[1]) / 2.0))
            && !self.is_red_above()
            && self.glyph.black > MIN_BLACK;
        match self.look.nearest() {
            Some((Sign::Flag, _)) => on_red && self.shows_mines() && self.look.cells.len() <= MAX_CROSSES,
            Some((Sign::Mine, _)) => !on_red && crossed && self.look.cells.len() <= MAX_CROSSES,
            _ => false,
        }
    }

    /// Its tile is redder than every common blank, as that of a fatal mine or a wrong flag is.
    pub fn is_on_red(&self) -> bool {
        const REDDER: f32 = 18.0;
        let mut common = self.blanks().filter(|blank| blank.cells.len() > 1).peekable();
        let redder = |blank: &Look| {
            let shift = self.look.ground.colour - blank.ground.colour;
            shift.red > REDDER && shift.red > -shift.blue
        };
        common.peek().is_some() && common.all(redder)
    }

    /// The board has a mine on show.
    pub fn shows_mines(&self) -> bool {
        self.looks.all.iter().any(|other| other.seems(|sign| sign == Sign::Mine))
    }

    /// The commoner look that this may be a noisy copy of, and the [`Look::glyph_distance`] to it.
    pub fn original(&self) -> Option<(&Look, f32)> {
        const MAX_DISTANCE: f32 = 1.8;
        const SIMILAR_GROUND: f32 = 40.0;
        let similar = |other: &&Look| {
            other.cells.len() > self.look.cells.len() && other.ground.distance(self.look.ground) < SIMILAR_GROUND
        };
        let others = self.looks.all.iter().filter(similar).map(|other| (other, other.glyph_distance(self.look)));
        others.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|nearest| nearest.1 < MAX_DISTANCE)
    }

    /// Or as common.
    fn is_commoner(&self, other: &Look) -> bool {
        other.cells.len() >= self.look.cells.len() && !std::ptr::eq(other, self.look)
    }

    fn numbers(&self) -> impl Iterator<Item = &Look> {
        self.looks.all.iter().filter(|look| look.is_number())
    }

    fn blanks(&self) -> impl Iterator<Item = &Look> {
        self.looks.all.iter().filter(|look| look.glyph.is_none())
    }
}
