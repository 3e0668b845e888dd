use std::ops::{Index, IndexMut};

use super::{Pos, Size};

/// One value for each cell of a board.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    pub fn from_fn(size: Size, mut value: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        size.positions().for_each(|pos| cells.push(value(pos)));
        Self { size, cells }
    }

    /// The grid with these values in reading order, if there is exactly one for each cell.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Option<Self> {
        (cells.len() == size.area()).then_some(Self { size, cells })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The values in reading order.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.width().into())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }

    /// The cells whose value passes the test, in reading order.
    pub fn find_all(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Pos> {
        self.iter().filter_map(move |(pos, value)| test(value).then_some(pos))
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    /// For each cell, how many of its neighbours pass the test.
    pub fn count_around(&self, test: impl Fn(&T) -> bool) -> Grid<u8> {
        let mut counts = Grid::filled(self.size, 0);
        for pos in self.find_all(test) {
            self.size.neighbours(pos).for_each(|next| counts[next] += 1);
        }
        counts
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos)]
    }
}
