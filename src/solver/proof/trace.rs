//! Deduction that remembers its steps, in order to explain them.

use std::collections::BTreeSet;

use super::{Argument, Cited, Proof};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Seen, View};
use crate::solver::engine::{Budget, Component, Diagram, Knowledge, Logic, Plane, Reasoning, Site, State, Step};
use crate::solver::error::SolveError;

impl Proof {
    /// The proof that a covered cell is safe or is a mine, if the position settles it.
    pub fn of_cell(view: &View, pos: Pos, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        Trace::new(view, cancel).prove(pos)
    }

    /// The simplest deduction that tells the player something new.
    pub(in crate::solver) fn simplest(view: &View, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        Trace::new(view, cancel).first_news()
    }
}

struct Entry {
    step: Step,
    numbers: Vec<Site>,
    cells: Vec<Site>,
}

struct Trace<'a> {
    view: &'a View,
    logic: Logic,
    budget: Budget<'a>,
    entries: Vec<Entry>,
    /// The entry that settled each cell.
    origins: Plane<Option<usize>>,
}

impl<'a> Trace<'a> {
    fn new(view: &'a View, cancel: &'a Cancel) -> Self {
        let logic = Logic::new(Knowledge::of(view));
        let origins = logic.known.lattice().plane(None);
        Self { view, logic, budget: Budget::new(cancel), entries: Vec::new(), origins }
    }

    fn first_news(mut self) -> Result<Option<Proof>, SolveError> {
        while let Some(index) = self.advance()? {
            let cells = &self.entries[index].cells;
            let news = cells.iter().filter(|&&cell| !self.is_given(cell));
            if let Some(&cell) = news.min_by_key(|&&cell| self.is_mine(cell)) {
                return self.explain(index, cell).map(Some);
            }
        }
        Ok(None)
    }

    fn prove(mut self, pos: Pos) -> Result<Option<Proof>, SolveError> {
        let cell = self.logic.known.lattice().site(pos);
        while self.origins[cell].is_none() && self.advance()?.is_some() {}
        self.origins[cell].map(|index| self.explain(index, cell)).transpose()
    }

    fn advance(&mut self) -> Result<Option<usize>, SolveError> {
        let before = self.logic.known.settled().len();
        let Some(step) = self.logic.step(&mut self.budget)? else { return Ok(None) };
        let cells = self.logic.known.settled()[before..].to_vec();
        let numbers = match step {
            Step::OneNumber(number) => vec![number],
            Step::TwoNumbers(more, fewer) => vec![more, fewer],
            Step::Chain => self.logic.component.sites().collect(),
            Step::MineCount => self.known_before(self.entries.len()).frontier().to_vec(),
        };
        let index = self.entries.len();
        cells.iter().for_each(|&cell| self.origins[cell] = Some(index));
        self.entries.push(Entry { step, numbers, cells });
        Ok(Some(index))
    }

    fn pos(&self, site: Site) -> Pos {
        self.logic.known.lattice().pos(site)
    }

    fn is_mine(&self, cell: Site) -> bool {
        self.logic.known.state(cell) == State::Mine
    }

    /// Whether a cell is a mine that needs no explaining.
    fn is_given(&self, cell: Site) -> bool {
        let plain = self.origins[cell].is_some_and(|index| match self.entries[index].step {
            // One number makes a mine plain only if the player can see that it does. That is not so if the step relied
            // on a neighbour that was proven safe but is still covered.
            Step::OneNumber(number) => self.premises(&[number], index).all(|other| self.is_mine(other)),
            _ => false,
        });
        self.is_mine(cell) && (plain || self.view[self.pos(cell)] == Seen::FLAG)
    }

    /// The cells around these numbers that were settled ahead of an entry.
    fn premises(&self, numbers: &[Site], index: usize) -> impl Iterator<Item = Site> {
        let around = numbers.iter().flat_map(|&number| self.logic.known.lattice().around(number));
        around.filter(move |&cell| self.origins[cell].is_some_and(|origin| origin < index))
    }

    fn known_before(&self, index: usize) -> Knowledge {
        let mut known = Knowledge::of(self.view);
        let cells = self.entries[..index].iter().flat_map(|entry| &entry.cells);
        cells.for_each(|&cell| known.settle(cell, self.is_mine(cell)));
        known
    }

    /// The proof of a cell that this entry settled.
    fn explain(&mut self, index: usize, cell: Site) -> Result<Proof, SolveError> {
        let known = self.known_before(index);
        if matches!(self.entries[index].step, Step::Chain) {
            self.shorten_chain(index, cell, &known)?;
        }
        let entry = &self.entries[index];
        let cite = |number: Site| {
            let pos = self.pos(number);
            let Seen::Open(value) = self.view[pos] else { unreachable!("only open cells have numbers") };
            Cited { pos, value, need: known.clue(number).need }
        };
        let mut argument = match entry.step {
            Step::OneNumber(number) => Argument::OneNumber(cite(number)),
            Step::TwoNumbers(more, fewer) => Argument::TwoNumbers(cite(more), cite(fewer)),
            Step::Chain => Argument::Chain,
            Step::MineCount => Argument::MineCount { left: known.mines_left() },
        };

        // If the step relies on earlier deductions that the player has not made, it is presented as a chain, with the
        // numbers of those deductions added to its own.
        let (mut used, mut given) = (BTreeSet::from([index]), BTreeSet::new());
        let mut pending = vec![index];
        while let Some(next) = pending.pop() {
            for premise in self.premises(&self.entries[next].numbers, next) {
                if self.is_given(premise) {
                    given.insert(self.pos(premise));
                } else {
                    pending.extend(self.origins[premise].filter(|&origin| used.insert(origin)));
                }
            }
        }
        if used.len() > 1 && argument.reasoning() < Reasoning::MineCount {
            let counted = used.iter().find(|&&used| matches!(self.entries[used].step, Step::MineCount));
            argument = counted
                .map_or(Argument::Chain, |&used| Argument::MineCount { left: self.known_before(used).mines_left() });
        }
        let numbers: BTreeSet<Site> = used.iter().flat_map(|&used| &self.entries[used].numbers).copied().collect();
        let cells = |mine: bool| {
            entry.cells.iter().filter(|&&cell| self.is_mine(cell) == mine).map(|&cell| self.pos(cell)).collect()
        };
        Ok(Proof {
            numbers: numbers.into_iter().map(|number| self.pos(number)).collect(),
            safe: cells(false),
            mines: cells(true),
            given_mines: given.into_iter().collect(),
            argument,
        })
    }

    /// Drops the numbers that the proof of one cell can do without, the farthest first, while the budget lasts.
    fn shorten_chain(&mut self, index: usize, cell: Site, known: &Knowledge) -> Result<(), SolveError> {
        let lattice = known.lattice();
        let mut component = Component::new(lattice);
        let entry = &mut self.entries[index];
        let distance = |number: &Site| {
            let (from, to) = (lattice.pos(cell), lattice.pos(*number));
            from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))
        };
        let mut by_distance = entry.numbers.clone();
        by_distance.sort_by_key(distance);
        for spare in by_distance.into_iter().rev() {
            let rest: BTreeSet<Site> = entry.numbers.iter().copied().filter(|&number| number != spare).collect();
            let Some(seed) = lattice.around(cell).into_iter().find(|number| rest.contains(number)) else { continue };
            component.gather(known, seed, |number| rest.contains(&number));
            let proven: Vec<Site> = match Diagram::of(&component, known, &mut self.budget) {
                Err(SolveError::TooComplex) => break,
                diagram => diagram?.proven().map(|(cell, _)| cell).collect(),
            };
            if proven.contains(&cell) {
                (entry.numbers, entry.cells) = (component.sites().collect(), proven);
            }
        }
        Ok(())
    }
}
