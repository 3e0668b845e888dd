use rand::Rng;
use rand::seq::SliceRandom;

use super::{BoardError, Grid, Pos, Size, Spec};

/// What a cell holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    #[default]
    Safe,
    /// A safe cell that is open when play begins.
    Start,
    Mine,
}

/// The mines and start cells of a board that has at least one safe cell.
///
/// ```
/// use minebook::board::{Layout, Pos, Size};
///
/// let layout = Layout::from_mines(Size::of(3, 1), [Pos::new(0, 0)])?;
/// assert_eq!(layout.number(Pos::new(1, 0)), 1);
/// # Ok::<(), minebook::board::BoardError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    spec: Spec,
    cells: Grid<Cell>,
    numbers: Grid<u8>,
}

impl Layout {
    pub fn new(cells: Grid<Cell>) -> Result<Self, BoardError> {
        let spec = Spec::new(cells.size(), cells.values().iter().filter(|&&cell| cell == Cell::Mine).count())?;
        Ok(Self { spec, numbers: cells.count_around(|&cell| cell == Cell::Mine), cells })
    }

    pub fn from_mines(size: Size, mines: impl IntoIterator<Item = Pos>) -> Result<Self, BoardError> {
        let mut cells = Grid::filled(size, Cell::Safe);
        for pos in mines {
            if !size.contains(pos) {
                return Err(BoardError::MineOutside(size));
            }
            if std::mem::replace(&mut cells[pos], Cell::Mine) == Cell::Mine {
                return Err(BoardError::MineRepeated(pos));
            }
        }
        Self::new(cells)
    }

    /// Deals the mines uniformly over all cells but `first` and, for an `opening` that has room, its neighbours.
    pub fn random(spec: Spec, first: Pos, opening: bool, rng: &mut impl Rng) -> Self {
        let opening = opening && spec.has_room_for_opening();
        let spared = |pos: Pos| if opening { pos.touches(first) } else { pos == first };
        let mut free = Vec::with_capacity(spec.size().area());
        spec.size().positions().filter(|&pos| !spared(pos)).for_each(|pos| free.push(pos));
        let (mines, _) = free.partial_shuffle(rng, spec.mines());
        Self::from_mines(spec.size(), mines.iter().copied()).expect("distinct cells that spare the first")
    }

    /// The same mines with just these start cells. One that holds a mine is passed over.
    pub fn with_starts(&self, starts: impl IntoIterator<Item = Pos>) -> Self {
        let mut cells = self.cells.map(|&cell| if cell == Cell::Start { Cell::Safe } else { cell });
        for pos in starts.into_iter().filter(|&pos| !self.is_mine(pos)) {
            cells[pos] = Cell::Start;
        }
        Self { spec: self.spec, cells, numbers: self.numbers.clone() }
    }

    /// The same layout with a mine moved to a safe cell.
    pub fn with_mine_moved(&self, from: Pos, to: Pos) -> Self {
        debug_assert!(self.is_mine(from) && !self.is_mine(to));
        let mut moved = self.clone();
        (moved.cells[from], moved.cells[to]) = (Cell::Safe, Cell::Mine);
        self.size().neighbours(from).for_each(|next| moved.numbers[next] -= 1);
        self.size().neighbours(to).for_each(|next| moved.numbers[next] += 1);
        moved
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub(super) fn numbers(&self) -> &Grid<u8> {
        &self.numbers
    }

    #[inline]
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.cells[pos] == Cell::Mine
    }

    /// How many mines lie around the cell.
    #[inline]
    pub fn number(&self, pos: Pos) -> u8 {
        self.numbers[pos]
    }

    /// Whether the cell is safe and has no mine around it.
    #[inline]
    pub fn is_zero(&self, pos: Pos) -> bool {
        self.numbers[pos] == 0 && !self.is_mine(pos)
    }

    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.cells.find_all(|&cell| cell == Cell::Mine)
    }

    pub fn starts(&self) -> impl Iterator<Item = Pos> {
        self.cells.find_all(|&cell| cell == Cell::Start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rng;

    #[test]
    fn the_first_cell_is_safe_however_full_the_board() {
        let size = Size::of(5, 4);
        for mines in [0, 11, 12, 19] {
            let spec = Spec::new(size, mines).unwrap();
            for first in size.positions() {
                let layout = Layout::random(spec, first, true, &mut rng(mines as u64));
                assert_eq!(layout.spec(), spec);
                assert!(if mines <= 11 { layout.is_zero(first) } else { !layout.is_mine(first) });
            }
        }
        assert_eq!(Spec::new(size, 20), Err(BoardError::NoSafeCell(size)));
    }

    #[test]
    fn every_other_cell_is_as_likely_to_get_a_mine() {
        let spec = Spec::new(Size::of(3, 3), 2).unwrap();
        let (mut hits, mut rng) = (Grid::filled(spec.size(), 0), rng(1));
        for _ in 0..8000 {
            Layout::random(spec, Pos::new(0, 0), false, &mut rng).mines().for_each(|pos| hits[pos] += 1);
        }
        assert_eq!(hits.values()[0], 0);
        assert!(hits.values()[1..].iter().all(|count| (1850..2150).contains(count)), "{hits:?}");
    }
}
