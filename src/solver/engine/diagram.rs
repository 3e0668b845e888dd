//! Every way to satisfy one component, as paths through a layered graph.
//!
//! A sweep decides one group after another. All that the rest of the sweep needs to know of the choices so far is
//! what each unfinished number still needs, so choices that agree on that share a node.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::budget::{Budget, Work};
use super::component::Component;
use super::knowledge::Knowledge;
use super::lattice::Site;
use super::order::sweep_order;
use crate::solver::error::{Contradiction, SolveError};

/// The choice to put this many mines in a layer's group.
#[derive(Debug, Clone, Copy)]
pub(in crate::solver) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

#[derive(Debug)]
struct Layer {
    cells: Range<usize>,
    edges: Range<usize>,
}

/// Its paths run from the first node to the last, and every edge lies on one.
#[derive(Debug)]
pub(in crate::solver) struct Diagram {
    layers: Vec<Layer>,
    cells: Vec<Site>,
    edges: Vec<Edge>,
    nodes: usize,
}

impl Diagram {
    pub fn of(component: &Component, known: &Knowledge, budget: &mut Budget) -> Result<Self, SolveError> {
        let groups = component.groups.len();
        budget.spend(Work::Group, groups)?;
        let mut diagram = Self {
            layers: Vec::with_capacity(groups),
            cells: Vec::with_capacity(2 * groups),
            edges: Vec::with_capacity(4 * groups),
            nodes: 1,
        };
        let mut clues: Vec<_> = component.sites().map(|site| (known.clue(site), None)).collect();
        let mut free_slots = u32::MAX;
        let (mut current, mut next) = (vec![Needs::default()], NodeSet::default());

        for group in sweep_order(component) {
            let size = group.cells.len() as i8;
            let (mut begun, mut one_mine) = (Needs::default(), Needs::default());
            let (mut limits, mut finished) = (ArrayVec::<_, 8>::new(), 0);
            for &number in group.numbers.iter() {
                let (clue, slot) = &mut clues[usize::from(number)];
                let slot = match *slot {
                    Some(slot) => slot,
                    None if free_slots == 0 => return Err(SolveError::TooComplex),
                    None => {
                        let slot = *slot.insert(free_slots.trailing_zeros());
                        free_slots &= free_slots - 1;
                        begun.set(slot, clue.need);
                        slot
                    }
                };
                clue.left -= size;
                one_mine.set(slot, 1);
                limits.push((slot, clue.left));
                finished |= u32::from(clue.left == 0) << slot;
            }
            free_slots |= finished;

            let (first_edge, first_node) = (diagram.edges.len(), diagram.nodes - current.len());
            let most_edges = current.len() * (group.cells.len() + 1);
            budget.spend(Work::Edge, most_edges)?;
            next.reset(most_edges);
            for (from, needs) in (first_node as u32..).zip(&current) {
                let needs = Needs(needs.0 | begun.0);
                let (fewest, most) = limits.iter().fold((0, size), |(fewest, most), &(slot, room)| {
                    (fewest.max(needs.get(slot) - room), most.min(needs.get(slot)))
                });
                for mines in fewest..most + 1 {
                    let to = diagram.nodes as u32 + next.insert(Needs(needs.0 - one_mine.0 * u128::from(mines as u8)));
                    diagram.edges.push(Edge { from, to, mines: mines as u8 });
                }
            }
            if next.nodes.is_empty() {
                let number = component.numbers[usize::from(group.numbers[0])].site;
                return Err(Contradiction::Number(known.lattice().pos(number)).into());
            }
            diagram.nodes += next.nodes.len();
            let first_cell = diagram.cells.len();
            diagram.cells.extend(&group.cells);
            diagram
                .layers
                .push(Layer { cells: first_cell..diagram.cells.len(), edges: first_edge..diagram.edges.len() });
            std::mem::swap(&mut current, &mut next.nodes);
        }
        diagram.drop_dead_ends();
        Ok(diagram)
    }

    /// Moves the edges that lead to the last node to the back of the list, where the layers then point.
    fn drop_dead_ends(&mut self) {
        let mut alive = vec![false; self.nodes];
        alive[self.nodes - 1] = true;
        let mut kept = self.edges.len();
        for layer in self.layers.iter_mut().rev() {
            let end = kept;
            for index in layer.edges.clone().rev() {
                let edge = self.edges[index];
                if alive[edge.to as usize] {
                    alive[edge.from as usize] = true;
                    kept -= 1;
                    self.edges[kept] = edge;
                }
            }
            layer.edges = kept..end;
        }
    }

    pub fn nodes(&self) -> usize {
        self.nodes
    }

    /// The cells of all the layers, in order.
    pub fn cells(&self) -> &[Site] {
        &self.cells
    }

    /// The cells of each group, and the choices for it.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = (&[Site], &[Edge])> {
        self.layers.iter().map(|layer| (&self.cells[layer.cells.clone()], &self.edges[layer.edges.clone()]))
    }

    /// For each node, the least and the greatest sum over the paths from it to the last node. `values` gives the least
    /// and the greatest that a group adds when it holds this many mines, or `None` to rule that choice out.
    pub fn extremes(&self, values: impl Fn(&[Site], usize) -> Option<(usize, usize)>) -> Vec<Option<(usize, usize)>> {
        let mut extremes = vec![None; self.nodes];
        extremes[self.nodes - 1] = Some((0, 0));
        for (cells, edges) in self.layers().rev() {
            for edge in edges {
                let Some((least, greatest)) = extremes[edge.to as usize] else { continue };
                let Some((low, high)) = values(cells, edge.mines.into()) else { continue };
                let known = extremes[edge.from as usize].get_or_insert((usize::MAX, 0));
                *known = (known.0.min(least + low), known.1.max(greatest + high));
            }
        }
        extremes
    }

    /// The cells on which all paths agree, and whether each is a mine.
    pub fn proven(&self) -> impl Iterator<Item = (Site, bool)> {
        self.layers().flat_map(|(cells, edges)| {
            let always = |mines: usize| edges.iter().all(|edge| usize::from(edge.mines) == mines);
            let mine = always(cells.len());
            let cells = if mine || always(0) { cells } else { &[] };
            cells.iter().map(move |&cell| (cell, mine))
        })
    }
}

/// How many mines each unfinished number still needs, in 32 slots of four bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Needs(u128);

impl Needs {
    #[inline]
    fn get(self, slot: u32) -> i8 {
        (self.0 >> (4 * slot)) as i8 & 0xf
    }

    /// Fills an empty slot.
    #[inline]
    fn set(&mut self, slot: u32, need: i8) {
        self.0 |= u128::from(need as u8) << (4 * slot);
    }
}

/// The nodes of one layer. Most layers have only a few, which makes a `HashMap` too slow to clear and to probe.
#[derive(Debug, Default)]
struct NodeSet {
    nodes: Vec<Needs>,
    table: Vec<Option<u32>>,
}

impl NodeSet {
    fn reset(&mut self, capacity: usize) {
        self.nodes.clear();
        self.table.clear();
        self.table.resize((capacity + capacity / 2).next_power_of_two(), None);
    }

    /// The index of the node with these needs.
    #[inline]
    fn insert(&mut self, needs: Needs) -> u32 {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (((needs.0 >> 64) as u64).wrapping_mul(GOLDEN_RATIO) ^ needs.0 as u64).wrapping_mul(GOLDEN_RATIO);
        let mut place = (hash >> (u64::BITS - self.table.len().ilog2())) as usize;
        loop {
            let index = *self.table[place].get_or_insert_with(|| {
                self.nodes.push(needs);
                self.nodes.len() as u32 - 1
            });
            if self.nodes[index as usize] == needs {
                return index;
            }
            place = (place + 1) & (self.table.len() - 1);
        }
    }
}
