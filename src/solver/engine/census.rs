//! Counts the layouts in which each unknown cell is a mine, and those in which it is safe.
//!
//! Only the total of mines ties the components to each other and to the interior, the cells that touch no number.
//! So every count is kept by how many mines it uses: a forward pass counts the ways to reach each point, and a
//! backward pass the ways to finish the board from there.

use std::borrow::Borrow;
use std::ops::Range;

use super::budget::{Budget, Work};
use super::chance::Chance;
use super::diagram::{Diagram, Edge};
use super::knowledge::Knowledge;
use super::lattice::Site;
use super::ways::Ways;
use crate::solver::error::{Contradiction, SolveError};

/// The exact chance of every unknown cell.
#[derive(Debug)]
pub(in crate::solver) struct Census {
    pub frontier: Vec<(Site, Chance)>,
    /// The chance that all interior cells share, if there are any.
    pub interior: Option<Chance>,
    pub interior_cells: usize,
    /// All the layouts, divided by the ways to put `most_inside` mines in the interior.
    scaled_layouts: Ways,
    most_inside: usize,
}

impl Census {
    /// Takes the diagrams of all the components.
    pub fn of(diagrams: &[impl Borrow<Diagram>], known: &Knowledge, budget: &mut Budget) -> Result<Self, SolveError> {
        let diagrams = diagrams.iter().map(Borrow::borrow);
        let tallies: Vec<_> = diagrams.clone().map(|diagram| Tally::of(diagram, budget)).collect::<Result<_, _>>()?;
        let frontier_cells = diagrams.map(|diagram| diagram.cells().len()).sum();

        // `ahead[i][k]` counts the ways to fill components 0..i with k more mines than the fewest that they can hold.
        let mut ahead = Vec::with_capacity(tallies.len());
        let mut filled = vec![Ways::ONE];
        for tally in &tallies {
            budget.spend(Work::StoredCount, filled.len())?;
            budget.spend(Work::Product, 3 * filled.len() * tally.totals().len())?;
            let mut longer = vec![Ways::NONE; filled.len() + tally.totals().len() - 1];
            for (extra, &ways) in tally.totals().iter().enumerate() {
                add_scaled(&mut longer[extra..], &filled, ways);
            }
            ahead.push(std::mem::replace(&mut filled, longer));
        }

        let interior_cells = known.unknown() - frontier_cells;
        let spare = known.mines_left() - tallies.iter().map(|tally| tally.end().fewest as isize).sum::<isize>();
        let spare = usize::try_from(spare).map_err(|_| Contradiction::MineCount)?;
        let mut finish = vec![Ways::NONE; filled.len()];
        let (mut interior, mut layouts, mut placements) = (Split::NONE, Ways::NONE, Ways::ONE);
        for extra in spare.saturating_sub(interior_cells)..filled.len().min(spare + 1) {
            let mines = spare - extra;
            finish[extra] = placements;
            layouts += filled[extra] * placements;
            interior.add(filled[extra] * placements, mines, interior_cells);
            // The interior can take its mines in (cells choose mines) ways. A common factor cancels out of every
            // chance, so the first binomial counts as 1, and each of the others is the last times a simple ratio.
            placements = placements.times_ratio(mines.max(1), interior_cells - mines + 1);
        }
        if layouts.is_none() {
            return Err(Contradiction::MineCount.into());
        }

        let mut frontier = Vec::with_capacity(frontier_cells);
        for (tally, ahead) in tallies.iter().zip(&ahead).rev() {
            let elsewhere = (0..tally.totals().len()).map(|extra| dot(ahead, &finish[extra..]));
            tally.share_out(elsewhere, &mut frontier);
            finish = (0..ahead.len()).map(|extra| dot(tally.totals(), &finish[extra..])).collect();
        }
        let interior = (interior_cells > 0).then(|| interior.chance());
        Ok(Self { frontier, interior, interior_cells, scaled_layouts: layouts, most_inside: spare.min(interior_cells) })
    }

    /// How many layouts fit the position.
    pub(super) fn layouts(&self) -> Ways {
        self.scaled_layouts * Ways::binomial(self.interior_cells, self.most_inside)
    }
}

/// The layouts in which a cell is a mine and those in which it is safe. Both are multiplied by the size of the cell's
/// group, which avoids a division and cancels out of the chance.
struct Split {
    mine: Ways,
    safe: Ways,
}

impl Split {
    const NONE: Self = Self { mine: Ways::NONE, safe: Ways::NONE };

    #[inline]
    fn add(&mut self, layouts: Ways, mines: usize, cells: usize) {
        self.mine += layouts * Ways::of(mines as u32);
        self.safe += layouts * Ways::of((cells - mines) as u32);
    }

    fn chance(&self) -> Chance {
        if self.mine.is_none() {
            Chance::Safe
        } else if self.safe.is_none() {
            Chance::Mine
        } else {
            // Rounding must not make a doubt look like a certainty.
            Chance::Risk(self.mine.share_of(self.mine + self.safe).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()))
        }
    }
}

/// The fewest and most mines on the paths to a node. The node has a count for each number of mines in that range,
/// stored from index `start` on.
#[derive(Debug, Clone, Copy)]
struct Span {
    fewest: u16,
    most: u16,
    start: u32,
}

impl Span {
    const UNREACHED: Self = Self { fewest: u16::MAX, most: 0, start: 0 };

    fn len(self) -> usize {
        (usize::from(self.most) + 1).saturating_sub(self.fewest.into())
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }
}

/// The ways to reach each node of a diagram.
struct Tally<'a> {
    diagram: &'a Diagram,
    spans: Vec<Span>,
    reach: Vec<Ways>,
}

impl<'a> Tally<'a> {
    fn of(diagram: &'a Diagram, budget: &mut Budget) -> Result<Self, SolveError> {
        let mut spans = vec![Span::UNREACHED; diagram.nodes()];
        spans[0].fewest = 0;
        let mut products = 0;
        for edge in diagram.layers().flat_map(|(_, edges)| edges) {
            let (from, to) = (spans[edge.from as usize], &mut spans[edge.to as usize]);
            to.fewest = to.fewest.min(from.fewest + u16::from(edge.mines));
            to.most = to.most.max(from.most + u16::from(edge.mines));
            products += 3 * from.len();
        }
        let mut counts = 0;
        for span in &mut spans {
            span.start = counts as u32;
            counts += span.len();
        }
        budget.spend(Work::StoredCount, counts)?;
        budget.spend(Work::Product, products)?;

        let mut tally = Self { diagram, spans, reach: vec![Ways::NONE; counts] };
        tally.reach[0] = Ways::ONE;
        for (cells, edges) in diagram.layers() {
            for edge in edges {
                let (from, to) = tally.ends(edge);
                let (earlier, later) = tally.reach.split_at_mut(to);
                add_scaled(later, &earlier[from], choices(cells.len(), edge.mines));
            }
        }
        Ok(tally)
    }

    fn end(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }

    /// The ways to fill the component, from its fewest mines to its most.
    fn totals(&self) -> &[Ways] {
        &self.reach[self.end().range()]
    }

    /// The indices of the counts of the node that an edge leaves, and the index in the node that it enters to which the
    /// first of them is added.
    #[inline]
    fn ends(&self, edge: &Edge) -> (Range<usize>, usize) {
        let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
        (from.range(), to.start as usize + usize::from(from.fewest + u16::from(edge.mines) - to.fewest))
    }

    /// Adds the chance of each cell, given the ways to fill the rest of the board for each of the totals.
    fn share_out(&self, elsewhere: impl Iterator<Item = Ways>, chances: &mut Vec<(Site, Chance)>) {
        let mut finish = Vec::with_capacity(self.reach.len());
        finish.resize(self.end().range().start, Ways::NONE);
        finish.extend(elsewhere);
        for (cells, edges) in self.diagram.layers().rev() {
            let mut split = Split::NONE;
            for edge in edges {
                let (from, to) = self.ends(edge);
                let (earlier, later) = finish.split_at_mut(to);
                let choices = choices(cells.len(), edge.mines);
                split.add(dot(&self.reach[from.clone()], later) * choices, edge.mines.into(), cells.len());
                add_scaled(&mut earlier[from], later, choices);
            }
            let chance = split.chance();
            chances.extend(cells.iter().map(|&cell| (cell, chance)));
        }
    }
}

/// The ways to place mines in a group.
#[inline]
fn choices(cells: usize, mines: u8) -> Ways {
    const PASCAL: [[u32; 9]; 9] = {
        let mut rows = [[1; 9]; 9];
        let mut index = 0;
        while index < 81 {
            let (row, column) = (index / 9, index % 9);
            if 0 < column && column < row {
                rows[row][column] = rows[row - 1][column - 1] + rows[row - 1][column];
            }
            index += 1;
        }
        rows
    };
    Ways::of(PASCAL[cells][usize::from(mines)])
}

#[inline]
fn add_scaled(sums: &mut [Ways], counts: &[Ways], factor: Ways) {
    sums.iter_mut().zip(counts).for_each(|(sum, &count)| *sum += count * factor);
}

#[inline]
fn dot(left: &[Ways], right: &[Ways]) -> Ways {
    left.iter().zip(right).map(|(&left, &right)| left * right).sum()
}
