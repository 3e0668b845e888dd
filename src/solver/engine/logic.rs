//! The rules of deduction, tried from the simplest to the hardest. Together they prove all that can be proven.

use super::budget::{Budget, Work};
use super::census::Census;
use super::chance::Chance;
use super::component::Component;
use super::diagram::Diagram;
use super::knowledge::{Agenda, Knowledge, State};
use super::lattice::{Offset, Patch, Site};
use super::reasoning::Reasoning;
use crate::solver::error::{Contradiction, SolveError};

/// One use of a rule, which settled at least one cell.
#[derive(Debug, Clone, Copy)]
pub(in crate::solver) enum Step {
    OneNumber(Site),
    /// The first number needs so many more mines than the second that its own cells must hold them.
    TwoNumbers(Site, Site),
    /// From the numbers of [`Logic::component`].
    Chain,
    MineCount,
}

impl Step {
    /// The one number or two of a local step.
    pub fn numbers(self) -> Vec<Site> {
        match self {
            Self::OneNumber(number) => vec![number],
            Self::TwoNumbers(more, fewer) => vec![more, fewer],
            Self::Chain | Self::MineCount => Vec::new(),
        }
    }

    pub fn reasoning(self) -> Reasoning {
        match self {
            Self::OneNumber(_) => Reasoning::OneNumber,
            Self::TwoNumbers(..) => Reasoning::TwoNumbers,
            Self::Chain => Reasoning::Chain,
            Self::MineCount => Reasoning::MineCount,
        }
    }
}

#[derive(Debug, Clone)]
pub(in crate::solver) struct Logic {
    pub known: Knowledge,
    /// The component that was swept last.
    pub component: Component,
}

impl Logic {
    pub fn new(known: Knowledge) -> Self {
        Self { component: Component::new(known.lattice()), known }
    }

    /// Makes the simplest deduction that is left.
    #[inline]
    pub fn step(&mut self, budget: &mut Budget) -> Result<Option<Step>, SolveError> {
        if let Some(step) = self.local_step()? {
            return Ok(Some(step));
        }
        budget.renew();
        if self.chain(budget)? {
            return Ok(Some(Step::Chain));
        }
        Ok(self.mine_count(budget)?.then_some(Step::MineCount))
    }

    /// Makes a deduction from one number.
    #[inline]
    pub fn single_step(&mut self) -> Result<Option<Step>, Contradiction> {
        while let Some(number) = self.known.take(Agenda::Singles) {
            let clue = self.known.clue(number);
            if clue.need < 0 || clue.need > clue.left {
                return Err(Contradiction::Number(self.known.lattice().pos(number)));
            }
            if clue.is_decisive() {
                self.settle(number, clue.unknown, clue.need > 0);
                return Ok(Some(Step::OneNumber(number)));
            }
        }
        Ok(None)
    }

    /// Makes a deduction from one number or two, which needs no search.
    #[inline]
    pub fn local_step(&mut self) -> Result<Option<Step>, Contradiction> {
        if let Some(step) = self.single_step()? {
            return Ok(Some(step));
        }
        while let Some(number) = self.known.take(Agenda::Pairs) {
            if self.known.clue(number).left > 0 {
                if let Some(step) = self.pair(number) {
                    self.known.list(Agenda::Pairs, number);
                    return Ok(Some(step));
                }
                self.known.list(Agenda::Chains, number);
            }
        }
        Ok(None)
    }

    fn pair(&mut self, number: Site) -> Option<Step> {
        let (lattice, ours) = (self.known.lattice(), self.known.clue(number));
        let mut nearby = Patch::default();
        for offset in Offset::OVERLAPPING {
            nearby.insert_if(self.known.clue(lattice.step(number, offset)).left > 0, offset);
        }
        for offset in nearby.offsets() {
            let other = lattice.step(number, offset);
            let theirs = self.known.clue(other);
            let their_cells = theirs.unknown.moved(offset);
            let (only_ours, only_theirs) = (ours.unknown.without(their_cells), their_cells.without(ours.unknown));
            if only_ours == ours.unknown || only_ours == only_theirs {
                continue;
            }
            let (step, mines, safe) = if ours.need - theirs.need == only_ours.len() {
                (Step::TwoNumbers(number, other), only_ours, only_theirs)
            } else if theirs.need - ours.need == only_theirs.len() {
                (Step::TwoNumbers(other, number), only_theirs, only_ours)
            } else {
                continue;
            };
            self.settle(number, mines, true);
            self.settle(number, safe, false);
            return Some(step);
        }
        None
    }

    #[inline]
    fn settle(&mut self, centre: Site, cells: Patch, mine: bool) {
        self.known.lattice().cells(centre, cells).for_each(|cell| self.known.settle(cell, mine));
    }

    /// Sweeps the components that have changed until one settles a cell.
    fn chain(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        let unknown = self.known.unknown();
        while let Some(diagram) = self.sweep_next(budget)? {
            diagram.proven().for_each(|(cell, mine)| self.known.settle(cell, mine));
            if self.known.unknown() < unknown {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Settles all that chains prove, and tells whether there was anything.
    pub fn all_chains(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        let unknown = self.known.unknown();
        while self.chain(budget)? {}
        Ok(self.known.unknown() < unknown)
    }

    /// Sweeps one component whose numbers have changed since it was last swept, if there is any.
    pub(super) fn sweep_next(&mut self, budget: &mut Budget) -> Result<Option<Diagram>, SolveError> {
        while let Some(seed) = self.known.take(Agenda::Chains) {
            if self.known.clue(seed).left > 0 {
                // The component stays on the agenda if the budget runs out.
                self.known.list(Agenda::Chains, seed);
                budget.spend(Work::Group, 1)?;
                self.component.gather(&self.known, seed, |_| true);
                let diagram = Diagram::of(&self.component, &self.known, budget)?;
                self.component.sites().for_each(|number| self.known.dismiss(Agenda::Chains, number));
                return Ok(Some(diagram));
            }
        }
        Ok(None)
    }

    /// Makes every component count as changed.
    pub(super) fn forget_sweeps(&mut self) {
        for number in self.known.frontier().to_vec() {
            self.known.list(Agenda::Chains, number);
        }
    }

    fn sweep_all(&mut self, diagrams: &mut Vec<Diagram>, budget: &mut Budget) -> Result<(), SolveError> {
        self.forget_sweeps();
        while let Some(diagram) = self.sweep_next(budget)? {
            diagrams.push(diagram);
        }
        Ok(())
    }

    /// Settles all that the mine count proves, and tells whether there was anything.
    pub fn mine_count(&mut self, budget: &mut Budget) -> Result<bool, SolveError> {
        let (unknown, mines_left) = (self.known.unknown(), self.known.mines_left());
        let frontier = self.known.frontier().to_vec();
        budget.spend(Work::Product, frontier.len())?;
        let (most_mines, most_safe) =
            frontier.iter().map(|&number| self.known.clue(number)).fold((0, 0), |(mines, safe), clue| {
                (mines + isize::from(clue.need), safe + isize::from(clue.left - clue.need))
            });
        // If the numbers cannot use up all the mines or all the safe cells, the interior absorbs whatever they leave.
        // The mine count then rules out no solution of any component, and the costly census would prove nothing.
        if unknown == 0 || (most_mines < mines_left && most_safe < unknown as isize - mines_left) {
            return Ok(false);
        }
        let census = self.census(budget)?;
        self.settle_proven(&census);
        Ok(self.known.unknown() < unknown)
    }

    /// Settles the cells that a census of this position proves, and tells whether there were any.
    pub(super) fn settle_proven(&mut self, census: &Census) -> bool {
        let is_certain = |(_, chance): &(Site, Chance)| matches!(chance, Chance::Safe | Chance::Mine);
        let mut proven: Vec<_> = census.frontier.iter().copied().filter(is_certain).collect();
        if let Some(chance @ (Chance::Safe | Chance::Mine)) = census.interior {
            let interior = self
                .known
                .lattice()
                .sites()
                .filter(|&site| self.known.state(site) == State::Unknown && !self.known.touches_number(site));
            proven.extend(interior.map(|site| (site, chance)));
        }
        proven.iter().for_each(|&(cell, chance)| self.known.settle(cell, chance == Chance::Mine));
        !proven.is_empty()
    }

    /// Counts the layouts of the cells that the local rules leave unknown.
    pub fn census(&mut self, budget: &mut Budget) -> Result<Census, SolveError> {
        while self.local_step()?.is_some() {}
        let mut diagrams = Vec::new();
        let census = self.sweep_all(&mut diagrams, budget).and_then(|()| Census::of(&diagrams, &self.known, budget));
        if census.is_err() {
            // Keep what the finished components prove, since it does not depend on those that were not finished.
            diagrams.iter().flat_map(Diagram::proven).for_each(|(cell, mine)| self.known.settle(cell, mine));
        }
        census
    }
}
