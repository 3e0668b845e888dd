//! A position that has been counted, and the positions that would follow from it.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::budget::{Budget, Work};
use super::census::Census;
use super::chance::Chance;
use super::diagram::Diagram;
use super::knowledge::{Knowledge, State};
use super::lattice::Site;
use super::logic::Logic;
use super::ways::Ways;
use crate::solver::error::SolveError;

/// A position with its census. It keeps its diagrams, so that a supposition sweeps only the components it changes.
#[derive(Debug)]
pub(in crate::solver) struct Survey {
    logic: Logic,
    diagrams: Vec<Rc<Diagram>>,
    census: Census,
    layouts: Ways,
    /// How many cells were settled before anything was supposed.
    certain: usize,
}

impl Survey {
    /// Settles every cell that can be proven, so that each one that is still unknown has a risk.
    pub fn of(mut logic: Logic, budget: &mut Budget) -> Result<Self, SolveError> {
        logic.forget_sweeps();
        let mut diagrams = Vec::new();
        loop {
            budget.renew();
            let mut survey = Self::count(logic, &diagrams, &[], budget)?;
            survey.certain = survey.known().settled().len();
            if !survey.logic.settle_proven(&survey.census) {
                return Ok(survey);
            }
            (logic, diagrams) = (survey.logic, survey.diagrams);
        }
    }

    /// Counts a position that follows from the one that had these diagrams. A diagram still holds unless one of its
    /// cells has been settled, or lies around a new number.
    fn count(mut logic: Logic, old: &[Rc<Diagram>], around: &[Site], budget: &mut Budget) -> Result<Self, SolveError> {
        while logic.local_step()?.is_some() {}
        let unchanged = |cell: &Site| logic.known.state(*cell) == State::Unknown && !around.contains(cell);
        let mut diagrams = Vec::with_capacity(old.len() + 2);
        diagrams.extend(old.iter().filter(|diagram| diagram.cells().iter().all(unchanged)).cloned());
        while let Some(diagram) = logic.sweep_next(budget)? {
            diagrams.push(Rc::new(diagram));
        }
        let census = Census::of(&diagrams, &logic.known, budget)?;
        Ok(Self { logic, diagrams, layouts: census.layouts(), census, certain: 0 })
    }

    /// The position after a cell shows this number, if it can.
    pub fn after(&self, cell: Site, number: u8, budget: &mut Budget) -> Result<Option<Self>, SolveError> {
        self.suppose(|known| known.reveal(cell, number), &self.known().lattice().around(cell), budget)
    }

    /// The chance that each of these unknown cells is a mine or is safe, as given.
    pub fn chance_of(&self, cells: &[(Site, bool)], budget: &mut Budget) -> Result<f64, SolveError> {
        let settle = |known: &mut Knowledge| cells.iter().for_each(|&(cell, mine)| known.settle(cell, mine));
        Ok(self.suppose(settle, &[], budget)?.map_or(0.0, |supposed| supposed.share_of(self)))
    }

    fn suppose(
        &self,
        change: impl FnOnce(&mut Knowledge),
        around: &[Site],
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        /// Allocating takes as long as this many products, however small the board is.
        const OVERHEAD: usize = 2000;
        budget.spend(Work::Product, OVERHEAD + 3 * self.known().lattice().size().area())?;
        budget.spend(Work::Edge, self.census.frontier.len())?;
        let mut logic = self.logic.clone();
        change(&mut logic.known);
        match Self::count(logic, &self.diagrams, around, budget) {
            Err(SolveError::Contradiction(_)) => Ok(None),
            survey => Ok(Some(Self { certain: self.certain, ..survey? })),
        }
    }

    pub fn known(&self) -> &Knowledge {
        &self.logic.known
    }

    pub fn diagrams(&self) -> impl Iterator<Item = &Diagram> {
        self.diagrams.iter().map(|diagram| &**diagram)
    }

    /// How many layouts fit the position, which is infinity beyond the range of a float.
    pub fn layouts(&self) -> f64 {
        self.layouts.share_of(Ways::ONE)
    }

    /// The chance of reaching this position from an earlier one.
    pub fn share_of(&self, earlier: &Self) -> f64 {
        self.layouts.share_of(earlier.layouts)
    }

    /// The chance that a cell is safe, for each unknown cell beside a number, and each covered cell that the
    /// suppositions prove safe.
    pub fn safeties(&self) -> impl Iterator<Item = (Site, f64)> {
        let proven = self.known().settled()[self.certain..].iter();
        let safe = proven.filter(|&&cell| self.known().state(cell) == State::Safe).map(|&cell| (cell, 1.0));
        safe.chain(self.census.frontier.iter().map(|&(cell, chance)| (cell, safety(chance))))
    }

    /// How many unknown cells touch no number, and the chance that one of them is safe.
    pub fn interior(&self) -> (usize, f64) {
        (self.census.interior_cells, self.census.interior.map_or(0.0, safety))
    }

    /// Whether a cell that may be safe would show the same number in every layout, so that opening it tells nothing.
    /// A cell that is dead only because of the mine count is not found.
    pub fn is_dead(&self, cell: Site, budget: &mut Budget) -> Result<bool, SolveError> {
        let known = self.known();
        let around: ArrayVec<Site, 8> = known.lattice().cells(cell, known.around(cell, State::Unknown)).collect();
        if !around.iter().all(|&next| known.touches_number(next)) {
            return Ok(false);
        }
        budget.spend(Work::Product, self.census.frontier.len())?;
        // How many of a group's mines can lie around the cell, given that none is in the cell itself.
        let mines_around = |group: &[Site], mines: usize| {
            let room = group.len() - usize::from(group.contains(&cell));
            let inside = group.iter().filter(|member| around.contains(member)).count();
            (mines <= room).then(|| (mines.saturating_sub(room - inside), mines.min(inside)))
        };
        for diagram in self.diagrams().filter(|diagram| diagram.cells().iter().any(|member| around.contains(member))) {
            budget.spend(Work::Edge, diagram.nodes())?;
            if diagram.extremes(mines_around)[0].is_some_and(|(fewest, most)| fewest < most) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn safety(chance: Chance) -> f64 {
    1.0 - chance.risk().expect("a census gives every unknown cell a chance")
}
