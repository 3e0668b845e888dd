use super::{Grid, Layout, Pos};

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
        let size = layout.size();
        let mut units = Grid::from_fn(size, |pos| if layout.is_mine(pos) { Unit::None } else { Unit::Lone });
        let mut opening_sizes = Vec::new();
        let mut pending = Vec::new();
        for seed in size.positions() {
            if units[seed] != Unit::Lone || !layout.is_zero(seed) {
                continue;
            }
            let opening = Unit::Opening(opening_sizes.len() as u16);
            let mut zeros = 0;
            units[seed] = opening;
            pending.push(seed);
            while let Some(zero) = pending.pop() {
                zeros += 1;
                for next in size.neighbours(zero) {
                    if layout.number(next) > 0 {
                        units[next] = Unit::None;
                    } else if std::mem::replace(&mut units[next], opening) != opening {
                        pending.push(next);
                    }
                }
            }
            opening_sizes.push(zeros);
        }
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

    /// How many connected groups the lone cells form.
    pub fn islands(&self) -> u32 {
        let size = self.units.size();
        let mut unvisited = self.units.map(|&unit| unit == Unit::Lone);
        let mut pending = Vec::new();
        let mut islands = 0;
        for seed in size.positions() {
            if std::mem::take(&mut unvisited[seed]) {
                islands += 1;
                pending.push(seed);
                while let Some(pos) = pending.pop() {
                    pending.extend(size.neighbours(pos).filter(|&next| std::mem::take(&mut unvisited[next])));
                }
            }
        }
        islands
    }
}
