use super::{Cell, Grid, Layout, Pos, groups};

/// What a cell adds to the 3BV.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// A mine, or a number that an opening uncovers for free.
    None,
    /// A number with no zero beside it, which takes a click of its own.
    Lone,
    /// A zero of the opening with this index.
    Opening(u16),
}

/// A layout split into the clicks that clear it without chording: one for each opening and each lone cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bbbv {
    units: Grid<Unit>,
    opening_sizes: Vec<u16>,
    lone_cells: u32,
}

impl Bbbv {
    pub fn of(layout: &Layout) -> Self {
        let zeros = layout.cells().zip(layout.numbers(), |&cell, &number| (cell != Cell::Mine) & (number == 0));
        let lone =
            |&cell: &Cell, &zeros: &u8| if (cell != Cell::Mine) & (zeros == 0) { Unit::Lone } else { Unit::None };
        let mut units = layout.cells().zip(&zeros.count_around(|&zero| zero), lone);
        let opening_sizes = groups::visit(&zeros, |&zero| zero, |opening, pos| units[pos] = Unit::Opening(opening));
        let lone_cells = units.values().iter().filter(|&&unit| unit == Unit::Lone).count() as u32;
        Self { units, opening_sizes, lone_cells }
    }

    pub fn total(&self) -> u32 {
        self.openings() + self.lone_cells
    }

    pub fn openings(&self) -> u32 {
        self.opening_sizes.len() as u32
    }

    /// How many zeros each opening has.
    pub fn opening_sizes(&self) -> &[u16] {
        &self.opening_sizes
    }

    #[inline]
    pub fn unit(&self, pos: Pos) -> Unit {
        self.units[pos]
    }

    pub(super) fn units(&self) -> &Grid<Unit> {
        &self.units
    }

    /// How many connected groups the lone cells form.
    pub fn islands(&self) -> u32 {
        groups::visit(&self.units, |&unit| unit == Unit::Lone, |_, _| ()).len() as u32
    }
}
