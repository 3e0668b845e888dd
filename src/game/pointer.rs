use crate::board::{Pos, Size};

/// A place on or beside the board, in 32nds of a cell from its top left corner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    pub const PER_CELL: i16 = 32;

    /// The point in the same cell as this pixel, on a board whose cells are `cell` pixels wide.
    #[inline(always)]
    pub fn from_pixels(x: i32, y: i32, cell: u32) -> Self {
        Self { x: units(x, cell), y: units(y, cell) }
    }

    pub fn centre_of(pos: Pos) -> Self {
        let centre = |cell: u8| i16::from(cell) * Self::PER_CELL + Self::PER_CELL / 2;
        Self { x: centre(pos.x), y: centre(pos.y) }
    }

    /// The column and row under the point, which may be beside the board.
    pub fn coordinates(self) -> (i32, i32) {
        (self.x.div_euclid(Self::PER_CELL).into(), self.y.div_euclid(Self::PER_CELL).into())
    }

    pub fn cell(self, size: Size) -> Option<Pos> {
        let (x, y) = self.coordinates();
        size.pos(x, y)
    }
}

#[inline(always)]
fn units(pixels: i32, cell: u32) -> i16 {
    let fine = i64::from(pixels) * i64::from(Point::PER_CELL);
    // Nearly every file has cells of 16 pixels, and a shift is several times quicker than a division.
    let units = if cell.is_power_of_two() { fine >> cell.ilog2() } else { fine.div_euclid(cell.into()) };
    i16::try_from(units).unwrap_or_else(|_| farthest(units))
}

/// Apart from [`units`], as clamping every point would cost more than the rest of its conversion.
#[cold]
fn farthest(units: i64) -> i16 {
    if units < 0 { i16::MIN } else { i16::MAX }
}

/// Which mouse buttons are down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
}

/// The pointer at one reading of the game's clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sample {
    pub ms: u32,
    pub point: Point,
    pub buttons: Buttons,
}

/// Where the pointer went. It is only ever drawn: the rules never see it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PointerPath {
    samples: Vec<Sample>,
    /// How far it has gone, kept as it grows since a running game shows it.
    travel: u64,
}

impl PointerPath {
    /// More than eight hours of unbroken movement.
    pub const MAX_SAMPLES: usize = 4_000_000;
    const INTERVAL_MS: u32 = 8;

    pub fn with_capacity(samples: usize) -> Self {
        Self { samples: Vec::with_capacity(samples.min(Self::MAX_SAMPLES)), travel: 0 }
    }

    /// Keeps every change of the buttons, and movement at most every 8 ms, since a mouse may report 8,000 times a second.
    pub fn push_thinned(&mut self, sample: Sample) {
        let is_due =
            |last: &Sample| sample.buttons != last.buttons || sample.ms >= last.ms.saturating_add(Self::INTERVAL_MS);
        if self.samples.last().is_none_or(is_due) {
            self.push(sample);
        }
    }

    /// Keeps every change, so that a file's path is as long here as in its own program. A sample from the past is dropped.
    #[inline(always)]
    pub fn push(&mut self, sample: Sample) {
        if let Some(last) = self.samples.last() {
            let step = travel(last, &sample);
            let is_news = (step > 0 || sample.buttons != last.buttons) && sample.ms >= last.ms;
            if !is_news || self.samples.len() == Self::MAX_SAMPLES {
                return;
            }
            self.travel += step;
        }
        self.samples.push(sample);
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The length of the path at 16 to a cell, as the clones count it. There is none if no pointer was used.
    pub fn length(&self) -> Option<u32> {
        self.in_sixteenths(self.travel)
    }

    pub fn length_until(&self, ms: u32) -> Option<u32> {
        self.in_sixteenths(self.until(ms).windows(2).map(|pair| travel(&pair[0], &pair[1])).sum())
    }

    fn in_sixteenths(&self, travel: u64) -> Option<u32> {
        let length = travel * 16 / (Point::PER_CELL as u64 * FINENESS);
        (!self.samples.is_empty()).then(|| length.try_into().unwrap_or(u32::MAX))
    }

    /// The samples up to and including this time.
    pub fn until(&self, ms: u32) -> &[Sample] {
        &self.samples[..self.samples.partition_point(|sample| sample.ms <= ms)]
    }
}

/// Travel is counted in this many parts of a [`Point`]'s unit, so that thousands of short steps add up truly.
const FINENESS: u64 = 256;

#[inline(always)]
fn travel(from: &Sample, to: &Sample) -> u64 {
    /// Most steps are short, and a square root would be the slowest part of reading a replay.
    static SHORT: [u16; 4096] = {
        let (mut table, mut square) = ([0; 4096], 0);
        while square < table.len() {
            table[square] = root(square as u64) as u16;
            square += 1;
        }
        table
    };
    let squared = |from: i16, to: i16| (i64::from(to) - i64::from(from)).pow(2).cast_unsigned();
    let square = squared(from.point.x, to.point.x) + squared(from.point.y, to.point.y);
    match usize::try_from(square) {
        Ok(square) if square < SHORT.len() => SHORT[square].into(),
        _ => root(square),
    }
}

/// The square root, to the nearest part of [`FINENESS`].
const fn root(square: u64) -> u64 {
    (square * 4 * FINENESS * FINENESS).isqrt().div_ceil(2)
}

impl FromIterator<Sample> for PointerPath {
    fn from_iter<I: IntoIterator<Item = Sample>>(samples: I) -> Self {
        let samples = samples.into_iter();
        let mut path = Self::with_capacity(samples.size_hint().0);
        samples.for_each(|sample| path.push(sample));
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn movement_is_thinned_but_button_edges_are_not() {
        let sample = |ms, left| Sample {
            ms,
            point: Point { x: ms as i16, y: 0 },
            buttons: Buttons { left, ..Buttons::default() },
        };
        let mut path = PointerPath::default();
        (0..20).for_each(|ms| path.push_thinned(sample(ms, ms == 3)));
        assert_eq!(path.samples().iter().map(|sample| sample.ms).collect::<Vec<_>>(), [0, 3, 4, 12]);
    }

    #[test]
    fn a_step_of_any_length_is_measured_to_the_nearest_part() {
        let at = |x, y| Sample { ms: 0, point: Point { x, y }, buttons: Buttons::default() };
        for (x, y) in (0..80).flat_map(|x| (0..80).map(move |y| (x, y))).chain([(i16::MAX, i16::MIN)]) {
            assert_eq!(travel(&at(0, 0), &at(x, y)), (f64::from(x).hypot(y.into()) * 256.0).round() as u64);
        }
    }

    #[test]
    fn a_pixel_stays_in_its_cell_at_every_cell_size() {
        let size = Size::of(4, 1);
        for cell in 5..100 {
            for x in -3..4 * cell + 3 {
                assert_eq!(Point::from_pixels(x, 0, cell as u32).cell(size), size.pos(x.div_euclid(cell), 0));
            }
        }
    }
}
