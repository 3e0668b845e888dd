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
        self.cells.iter().enumerate().filter(move |(_, value)| test(value)).map(|(index, _)| self.size.pos_at(index))
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    /// Combines each value with the same cell's in a grid of the same size.
    pub fn zip<U, V>(&self, other: &Grid<U>, mut combine: impl FnMut(&T, &U) -> V) -> Grid<V> {
        assert_eq!(self.size, other.size);
        Grid { size: self.size, cells: self.cells.iter().zip(&other.cells).map(|(a, b)| combine(a, b)).collect() }
    }

    /// For each cell, how many of its neighbours pass the test.
    pub fn count_around(&self, test: impl Fn(&T) -> bool) -> Grid<u8> {
        // With a margin of zeros all round, whole rows are added at once, and no cell needs a test for the edge.
        let (width, height) = (usize::from(self.size.width()), usize::from(self.size.height()));
        let stride = width + 2;
        let mut passes = vec![0; (height + 2) * stride];
        for (row, line) in self.rows().zip(passes.chunks_mut(stride).skip(1)) {
            row.iter().zip(&mut line[1..]).for_each(|(value, pass)| *pass = u8::from(test(value)));
        }
        let sums = |of: &[u8], gap: usize| -> Vec<u8> {
            of.iter().zip(&of[gap..]).zip(&of[2 * gap..]).map(|((a, b), c)| a + b + c).collect()
        };
        let squares = sums(&sums(&passes, 1), stride);
        let mut cells = Vec::with_capacity(self.size.area());
        for (squares, own) in squares.chunks(stride).zip(passes[stride + 1..].chunks(stride)) {
            cells.extend(squares[..width].iter().zip(own).map(|(square, own)| square - own));
        }
        Grid { size: self.size, cells }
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

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::testing::rng;

    #[test]
    fn neighbours_are_counted_up_to_every_edge() {
        let mut rng = rng(1);
        for size in [Size::of(1, 1), Size::of(1, 7), Size::of(7, 1), Size::of(2, 2), Size::of(255, 3)] {
            let grid = Grid::from_fn(size, |_| rng.random_bool(0.6));
            let one_by_one = Grid::from_fn(size, |pos| size.neighbours(pos).filter(|&next| grid[next]).count() as u8);
            assert_eq!(grid.count_around(|&set| set), one_by_one);
        }
    }
}
