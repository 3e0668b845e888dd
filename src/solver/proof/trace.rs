//! Deduction that remembers its steps, in order to explain them.

use std::collections::BTreeSet;

use super::before::Before;
use super::chain::Chain;
use super::supposition::Supposition;
use super::{Argument, Proof, Sighting};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Seen, View};
use crate::solver::engine::{Budget, Knowledge, Logic, Plane, Site, State, Step};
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
            Step::OneNumber(_) | Step::TwoNumbers(..) => step.numbers(),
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
        if matches!(self.entries[index].step, Step::Chain) {
            let Chain { numbers, cells } = Chain::proving(cell, &self.known_before(index), &mut self.budget)?;
            (self.entries[index].numbers, self.entries[index].cells) = (numbers, cells);
        }
        let (used, given) = self.grounds(index);
        let (known, entry) = (&self.logic.known, &self.entries[index]);
        let numbers: BTreeSet<Site> = used.iter().flat_map(|&used| &self.entries[used].numbers).copied().collect();

        // The player knows only the given mines. If the step relies on earlier deductions besides, it is presented as a
        // chain, with the numbers of those deductions added to its own.
        let shown = Before { known, is_later: &|site| self.origins[site].is_some() && !given.contains(&site) };
        let counted = used.iter().find(|&&used| matches!(self.entries[used].step, Step::MineCount));
        let argument = match (counted, Argument::local(entry.step, &shown)) {
            (Some(&counted), _) => Argument::MineCount { left: self.known_before(counted).mines_left() },
            (None, Some(argument)) if used.len() == 1 => argument,
            (None, _) => {
                let numbers: Vec<Pos> = numbers.iter().map(|&number| self.pos(number)).collect();
                Argument::Chain(Supposition::against(self.pos(cell), self.is_mine(cell), &numbers, &shown))
            }
        };

        let unflagged = given.iter().filter(|&&mine| self.view[self.pos(mine)] != Seen::FLAG);
        let origins: BTreeSet<usize> = unflagged.filter_map(|&mine| self.origins[mine]).collect();
        let witnesses = origins.into_iter().flat_map(|origin| &self.entries[origin].numbers);
        Ok(Proof {
            given_mines: given.iter().map(|&mine| self.pos(mine)).collect(),
            witnesses: witnesses.map(|&number| shown.cite(self.pos(number))).collect(),
            sighting: self.sighting(&used),
            ..Proof::new(argument, numbers, &entry.cells, known)
        })
    }

    /// The entries on which an entry rests, itself among them, and the mines that they take as given.
    fn grounds(&self, index: usize) -> (BTreeSet<usize>, BTreeSet<Site>) {
        let (mut used, mut given) = (BTreeSet::from([index]), BTreeSet::new());
        let mut pending = vec![index];
        while let Some(next) = pending.pop() {
            for premise in self.premises(&self.entries[next].numbers, next) {
                if self.is_given(premise) {
                    given.insert(premise);
                } else {
                    pending.extend(self.origins[premise].filter(|&origin| used.insert(origin)));
                }
            }
        }
        (used, given)
    }

    /// The pattern of the first of these entries, if the others follow from it by one number at a time.
    fn sighting(&self, used: &BTreeSet<usize>) -> Option<Sighting> {
        let (&first, mut rest) = (used.first()?, used.iter().skip(1));
        let is_later = |site| self.origins[site].is_some_and(|origin| origin >= first);
        let sighting =
            Sighting::of(self.entries[first].step, &Before { known: &self.logic.known, is_later: &is_later });
        sighting.filter(|_| rest.all(|&later| matches!(self.entries[later].step, Step::OneNumber(_))))
    }
}
