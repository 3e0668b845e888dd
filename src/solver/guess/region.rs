//! Splits a position into regions that tell nothing about each other, and lists the layouts of each.

use std::collections::HashSet;

use crate::solver::engine::{Budget, Diagram, Site, State, Survey, Work};
use crate::solver::error::SolveError;

/// The mines of a region, with a bit for each of its cells.
pub(super) type Mines = u128;

/// Unknown cells that hold a known number of mines.
pub(super) struct Region<'a> {
    diagrams: Vec<&'a Diagram>,
    interior: Vec<Site>,
    mines: usize,
}

impl<'a> Region<'a> {
    /// One bit stays free, so that stepping past the last choice of mines cannot overflow.
    const MOST_CELLS: usize = Mines::BITS as usize - 1;

    /// The component as a region of its own, if it is sealed: no covered cell outside it can see into it or be seen
    /// from it, and all its solutions have the same number of mines.
    pub fn sealed(survey: &Survey, diagram: &'a Diagram) -> Option<Self> {
        let known = survey.known();
        let around = || diagram.cells().iter().flat_map(|&cell| known.lattice().around(cell));
        let mut covered = around().filter(|&next| matches!(known.state(next), State::Unknown | State::Safe));
        if diagram.cells().len() > Self::MOST_CELLS || !covered.all(|next| diagram.cells().contains(&next)) {
            return None;
        }
        let (fewest, most) = mines_to_come(diagram)[0]?;
        (fewest == most).then(|| Self { diagrams: vec![diagram], interior: Vec::new(), mines: fewest })
    }

    /// All the unknown cells outside these regions, unless they are too many to list.
    pub fn rest(survey: &'a Survey, others: &[Region]) -> Option<Self> {
        let known = survey.known();
        let taken: HashSet<Site> = others.iter().flat_map(Region::cells).collect();
        if known.unknown() - taken.len() > Self::MOST_CELLS {
            return None;
        }
        let is_interior = |&cell: &Site| known.state(cell) == State::Unknown && !known.touches_number(cell);
        Some(Self {
            diagrams: survey.diagrams().filter(|diagram| !taken.contains(&diagram.cells()[0])).collect(),
            interior: known.lattice().sites().filter(is_interior).collect(),
            mines: known.mines_left() as usize - others.iter().map(|other| other.mines).sum::<usize>(),
        })
    }

    /// In the order of the bits of [`Mines`].
    pub fn cells(&self) -> impl Iterator<Item = Site> {
        self.diagrams.iter().flat_map(|diagram| diagram.cells()).chain(&self.interior).copied()
    }

    /// Every layout of the region. It is too complex if there are more than `most`.
    pub fn layouts(&self, most: usize, budget: &mut Budget) -> Result<Vec<Mines>, SolveError> {
        let to_come: Vec<_> = self.diagrams.iter().map(|diagram| mines_to_come(diagram)).collect();
        // The fewest and the most mines that the cells after the current component can take.
        let mut later = to_come
            .iter()
            .filter_map(|ranges| ranges[0])
            .fold((0, self.interior.len()), |sum, range| (sum.0 + range.0, sum.1 + range.1));
        let (mut layouts, mut first_bit): (Vec<Mines>, _) = (vec![0], 0);
        for (diagram, to_come) in self.diagrams.iter().zip(&to_come) {
            later = to_come[0].map_or(later, |(fewest, most)| (later.0 - fewest, later.1 - most));
            let mut paths: Vec<(u32, Mines)> = layouts.iter().map(|&layout| (0, layout)).collect();
            for (cells, edges) in diagram.layers() {
                budget.spend(Work::Product, paths.len() * edges.len())?;
                let mut longer = Vec::with_capacity(paths.len());
                for &(node, layout) in &paths {
                    for edge in edges.iter().filter(|edge| edge.from == node) {
                        let placed = layout.count_ones() as usize + usize::from(edge.mines);
                        let can_finish = |(fewest, most)| {
                            (placed + fewest + later.0..=placed + most + later.1).contains(&self.mines)
                        };
                        if to_come[edge.to as usize].is_some_and(can_finish) {
                            let choices = choices(cells.len(), edge.mines.into());
                            longer.extend(choices.map(|choice| (edge.to, layout | choice << first_bit)));
                        }
                    }
                }
                budget.spend(Work::Edge, longer.len())?;
                (paths, first_bit) = (longer, first_bit + cells.len());
            }
            layouts = paths.into_iter().map(|(_, layout)| layout).collect();
        }
        let with_interior = |layout: Mines| {
            choices(self.interior.len(), self.mines - layout.count_ones() as usize)
                .map(move |choice| layout | choice << first_bit)
        };
        let layouts: Vec<Mines> = layouts.into_iter().flat_map(with_interior).take(most + 1).collect();
        if layouts.len() > most { Err(SolveError::TooComplex) } else { Ok(layouts) }
    }
}

/// For each node of a diagram, the fewest and the most mines that the rest of its component can hold.
fn mines_to_come(diagram: &Diagram) -> Vec<Option<(usize, usize)>> {
    diagram.extremes(|_, mines| Some((mines, mines)))
}

/// Every way to set `mines` of the lowest `cells` bits, in rising order.
fn choices(cells: usize, mines: usize) -> impl Iterator<Item = Mines> {
    // Gosper's hack: carry the lowest run of ones up by one place, and move the rest of that run to the bottom.
    let next = |&choice: &Mines| {
        let carried = choice + (choice & choice.wrapping_neg());
        (choice != 0).then(|| carried | (choice ^ carried) >> 2 >> choice.trailing_zeros())
    };
    std::iter::successors(Some((1 << mines) - 1), move |choice| next(choice).filter(|next| next >> cells == 0))
}
