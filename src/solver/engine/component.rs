use arrayvec::ArrayVec;

use super::knowledge::{Knowledge, State};
use super::lattice::{Lattice, Plane, Site};

/// Unknown cells that touch the same numbers, so that only how many of them are mines matters.
#[derive(Debug, Clone)]
pub(in crate::solver) struct Group {
    pub cells: ArrayVec<Site, 8>,
    /// Indices into [`Component::numbers`].
    pub numbers: ArrayVec<u16, 8>,
}

#[derive(Debug, Clone)]
pub(in crate::solver) struct Number {
    pub site: Site,
    /// Indices into [`Component::groups`].
    pub groups: ArrayVec<u16, 8>,
}

/// Numbers that are linked by the unknown cells they share, and those cells. One value serves for
/// one component after another, to save allocating.
#[derive(Debug, Clone)]
pub(in crate::solver) struct Component {
    /// From the nearest to the seed to the farthest.
    pub numbers: Vec<Number>,
    pub groups: Vec<Group>,
    /// The index of each member's number or group.
    labels: Plane<Option<u16>>,
}

impl Component {
    pub fn new(lattice: Lattice) -> Self {
        Self { numbers: Vec::with_capacity(64), groups: Vec::with_capacity(64), labels: lattice.plane(None) }
    }

    /// Becomes the component of the number `seed`, as if only the numbers that are `wanted` showed.
    pub fn gather(&mut self, known: &Knowledge, seed: Site, wanted: impl Fn(Site) -> bool) {
        self.clear();
        self.label_number(seed);
        let mut next = 0;
        while let Some(number) = self.numbers.get(next) {
            // The cells of a group touch the same numbers, so a group is complete once its first number has been
            // visited. A new cell can therefore only join a group that was begun for this number.
            let first_new = self.groups.len();
            for cell in known.unknown_around(number.site) {
                if self.labels[cell].is_none() {
                    let mut numbers = ArrayVec::new();
                    let around = known.lattice().cells(cell, known.around(cell, State::Open));
                    around.filter(|&site| wanted(site)).for_each(|site| numbers.push(self.label_number(site)));
                    self.add_cell(cell, numbers, first_new);
                }
            }
            next += 1;
        }
    }

    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.numbers.iter().map(|number| number.site)
    }

    fn clear(&mut self) {
        self.numbers.drain(..).for_each(|number| self.labels[number.site] = None);
        for group in self.groups.drain(..) {
            group.cells.iter().for_each(|&cell| self.labels[cell] = None);
        }
    }

    fn label_number(&mut self, site: Site) -> u16 {
        *self.labels[site].get_or_insert_with(|| {
            self.numbers.push(Number { site, groups: ArrayVec::new() });
            self.numbers.len() as u16 - 1
        })
    }

    fn add_cell(&mut self, cell: Site, numbers: ArrayVec<u16, 8>, first_new: usize) {
        let alike = (first_new..self.groups.len()).find(|&group| self.groups[group].numbers == numbers);
        let group = alike.unwrap_or_else(|| {
            let group = self.groups.len();
            numbers.iter().for_each(|&number| self.numbers[usize::from(number)].groups.push(group as u16));
            self.groups.push(Group { cells: ArrayVec::new(), numbers });
            group
        });
        self.groups[group].cells.push(cell);
        self.labels[cell] = Some(group as u16);
    }
}
