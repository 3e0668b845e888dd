use rand::Rng;
use rand::seq::SliceRandom;

use crate::board::{Cell, Grid, Pos, Size};

/// A change to a rectangle of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transform {
    FlipHorizontal,
    FlipVertical,
    /// A quarter turn clockwise.
    Rotate,
    /// Mines and safe cells trade places; start cells stay.
    Invert,
    Clear,
    /// Keeps what fits, from the top left.
    Resize(Size),
    /// Adds or removes mines at random until there are this many, or only start cells are left.
    Fill(usize),
}

impl Transform {
    /// Whether it acts on a selection rather than on the whole board.
    pub(super) fn fits_a_part(self) -> bool {
        matches!(self, Self::FlipHorizontal | Self::FlipVertical | Self::Rotate | Self::Invert)
    }

    pub(super) fn apply(self, cells: &Grid<Cell>, rng: &mut impl Rng) -> Grid<Cell> {
        let size = cells.size();
        let (right, bottom) = (size.width() - 1, size.height() - 1);
        match self {
            Self::FlipHorizontal => Grid::from_fn(size, |pos| cells[Pos::new(right - pos.x, pos.y)]),
            Self::FlipVertical => Grid::from_fn(size, |pos| cells[Pos::new(pos.x, bottom - pos.y)]),
            Self::Rotate => {
                Grid::from_fn(Size::of(size.height(), size.width()), |pos| cells[Pos::new(pos.y, bottom - pos.x)])
            }
            Self::Invert => cells.map(|cell| match cell {
                Cell::Mine => Cell::Safe,
                Cell::Safe => Cell::Mine,
                Cell::Start => Cell::Start,
            }),
            Self::Clear => Grid::filled(size, Cell::Safe),
            Self::Resize(new) => Grid::from_fn(new, |pos| if size.contains(pos) { cells[pos] } else { Cell::Safe }),
            Self::Fill(wanted) => fill(cells, wanted, rng),
        }
    }
}

fn fill(cells: &Grid<Cell>, wanted: usize, rng: &mut impl Rng) -> Grid<Cell> {
    let mines = cells.find_all(|&cell| cell == Cell::Mine).count();
    let (from, to) = if wanted > mines { (Cell::Safe, Cell::Mine) } else { (Cell::Mine, Cell::Safe) };
    let mut candidates: Vec<Pos> = cells.find_all(|&cell| cell == from).collect();
    let mut filled = cells.clone();
    for &mut pos in candidates.partial_shuffle(rng, wanted.abs_diff(mines)).0 {
        filled[pos] = to;
    }
    filled
}
