//! A board with a margin around it, so that the inner loops reach a neighbour by one addition and no edge test.

use std::ops::{Index, IndexMut};

use crate::board::{Pos, Size};

/// A cell of the board or of its margin.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::solver) struct Site(u32);

/// The way from a cell to one at most three rows and columns away, as a bit of an 8×8 square.
#[derive(Debug, Clone, Copy)]
pub(in crate::solver) struct Offset(u32);

impl Offset {
    const CENTRE: u32 = 3 * 8 + 3;

    /// To the cells that touch a cell.
    pub const TOUCHING: [Self; 8] = Self::within(1);
    /// To the cells that can share a neighbour with a cell.
    pub const OVERLAPPING: [Self; 24] = Self::within(2);

    /// This many columns to the right and rows down.
    pub const fn new(right: i32, down: i32) -> Self {
        Self(Self::CENTRE.strict_add_signed(8 * down + right))
    }

    const fn within<const N: usize>(reach: u32) -> [Self; N] {
        let (mut offsets, side) = ([Self(0); N], 2 * reach + 1);
        let mut index = 0;
        while index < N {
            let place = if index < N / 2 { index } else { index + 1 } as u32;
            offsets[index] = Self(Self::CENTRE - reach * 9 + place / side * 8 + place % side);
            index += 1;
        }
        offsets
    }

    #[inline]
    pub fn reversed(self) -> Self {
        Self(2 * Self::CENTRE - self.0)
    }
}

/// A set of cells near some cell, as their offsets from it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::solver) struct Patch(u64);

impl Patch {
    #[inline]
    pub fn insert_if(&mut self, wanted: bool, offset: Offset) {
        self.0 |= u64::from(wanted) << offset.0;
    }

    #[inline]
    pub fn remove(&mut self, offset: Offset) {
        self.0 &= !(1 << offset.0);
    }

    /// Takes a patch around the cell that lies at `offset` from this one, and gives the same cells as offsets from
    /// this one.
    #[inline]
    pub fn moved(self, offset: Offset) -> Self {
        Self(self.0.rotate_left(offset.0.wrapping_sub(Offset::CENTRE)))
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub fn len(self) -> i8 {
        self.0.count_ones() as i8
    }

    #[inline]
    pub fn offsets(mut self) -> impl Iterator<Item = Offset> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| Offset(self.0.trailing_zeros()))?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

/// Numbers the sites of a board.
#[derive(Debug, Clone, Copy)]
pub(in crate::solver) struct Lattice {
    size: Size,
    stride: u32,
}

impl Lattice {
    /// Wide enough for [`Offset::OVERLAPPING`]. The right margin of a row is the left margin of the next.
    const MARGIN: u32 = 2;

    pub fn new(size: Size) -> Self {
        Self { size, stride: u32::from(size.width()) + Self::MARGIN }
    }

    pub fn size(self) -> Size {
        self.size
    }

    #[inline]
    pub fn site(self, pos: Pos) -> Site {
        Site((u32::from(pos.y) + Self::MARGIN) * self.stride + u32::from(pos.x) + Self::MARGIN)
    }

    pub fn pos(self, site: Site) -> Pos {
        Pos::new((site.0 % self.stride - Self::MARGIN) as u8, (site.0 / self.stride - Self::MARGIN) as u8)
    }

    /// The cells of the board, in reading order.
    pub fn sites(self) -> impl Iterator<Item = Site> {
        self.size.positions().map(move |pos| self.site(pos))
    }

    #[inline]
    pub fn step(self, site: Site, offset: Offset) -> Site {
        let distance = |bit: u32| bit / 8 * self.stride + bit % 8;
        Site(site.0 + distance(offset.0) - distance(Offset::CENTRE))
    }

    #[inline]
    pub fn around(self, site: Site) -> [Site; 8] {
        Offset::TOUCHING.map(|offset| self.step(site, offset))
    }

    #[inline]
    pub fn cells(self, centre: Site, patch: Patch) -> impl Iterator<Item = Site> {
        patch.offsets().map(move |offset| self.step(centre, offset))
    }

    pub fn plane<T: Clone>(self, value: T) -> Plane<T> {
        let rows = u32::from(self.size.height()) + 2 * Self::MARGIN;
        Plane(vec![value; (rows * self.stride + Self::MARGIN) as usize])
    }
}

/// One value for each site.
#[derive(Debug, Clone)]
pub(in crate::solver) struct Plane<T>(Vec<T>);

impl<T> Index<Site> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, site: Site) -> &T {
        &self.0[site.0 as usize]
    }
}

impl<T> IndexMut<Site> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, site: Site) -> &mut T {
        &mut self.0[site.0 as usize]
    }
}
