//! The proofs of a solve path, where every earlier deduction shows on the board and needs no explaining.

use std::collections::BTreeSet;

use super::before::Before;
use super::chain::Chain;
use super::supposition::Supposition;
use super::{Argument, Proof, Sighting};
use crate::board::Pos;
use crate::solver::engine::{Budget, Knowledge, Site, State, Step};
use crate::solver::error::Cancelled;

impl Proof {
    /// The proof of a step from one number or two, which has just settled these cells.
    pub(in crate::solver) fn of_local_step(step: Step, cells: &[Site], known: &Knowledge) -> Self {
        let before = Before { known, is_later: &|cell| cells.contains(&cell) };
        let argument = Argument::local(step, &before).expect("the step is from one number or two");
        Self { sighting: Sighting::of(step, &before), ..Self::new(argument, step.numbers(), cells, known) }
    }

    /// The proof of the cells that chains settled between two states of knowledge. It argues the shortest chain.
    pub(in crate::solver) fn of_chains(
        old: &Knowledge,
        new: &Knowledge,
        budget: &mut Budget,
    ) -> Result<Self, Cancelled> {
        let is_mine = |cell| new.state(cell) == State::Mine;
        let mut cells = new.settled()[old.settled().len()..].to_vec();
        cells.sort_by_key(|&cell| is_mine(cell));
        let mut chains: Vec<(Site, Chain)> = Vec::new();
        for &cell in &cells {
            if !chains.iter().any(|(_, chain)| chain.cells.contains(&cell)) {
                chains.push((cell, Chain::proving(cell, old, budget)?));
            }
        }
        let shortest = chains.iter().min_by_key(|(cell, chain)| (is_mine(*cell), chain.numbers.len()));
        let (cell, chain) = shortest.expect("a step settles a cell");
        let before = Before { known: old, is_later: &|_| false };
        let numbers: Vec<Pos> = chain.numbers.iter().map(|&number| before.pos(number)).collect();
        let supposition = Supposition::against(before.pos(*cell), is_mine(*cell), &numbers, &before);
        let all = chains.iter().flat_map(|(_, chain)| &chain.numbers).copied();
        Ok(Self::new(Argument::Chain(supposition), all, &cells, new))
    }

    /// The proof of the cells that the mine count settled between two states of knowledge.
    pub(in crate::solver) fn of_count(mut old: Knowledge, new: &Knowledge) -> Self {
        let (left, cells) = (old.mines_left(), &new.settled()[old.settled().len()..]);
        let numbers = if left == 0 { &[] } else { old.frontier() };
        Self::new(Argument::MineCount { left }, numbers.iter().copied(), cells, new)
    }

    pub(super) fn new(
        argument: Argument,
        numbers: impl IntoIterator<Item = Site>,
        cells: &[Site],
        known: &Knowledge,
    ) -> Self {
        let pos = |site| known.lattice().pos(site);
        let (mines, safe) = cells
            .iter()
            .map(|&cell| pos(cell))
            .partition(|&cell| known.state(known.lattice().site(cell)) == State::Mine);
        let numbers = numbers.into_iter().map(pos).collect::<BTreeSet<Pos>>().into_iter().collect();
        Self { numbers, safe, mines, given_mines: Vec::new(), witnesses: Vec::new(), argument, sighting: None }
    }
}
