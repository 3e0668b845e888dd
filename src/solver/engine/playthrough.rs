use super::budget::{Budget, Work};
use super::knowledge::{Knowledge, State};
use super::lattice::{Lattice, Plane, Site};
use super::logic::Logic;
use super::reasoning::Reasoning;
use crate::board::{Cell, Grid, Layout, Pos, Spec};
use crate::solver::error::SolveError;

#[derive(Debug, Clone, Copy, Default)]
struct Hidden {
    mine: bool,
    number: u8,
}

/// A layout being played without a guess. Its logic learns a cell's number only by proving the cell safe.
#[derive(Debug, Clone)]
pub(in crate::solver) struct Playthrough {
    pub logic: Logic,
    spec: Spec,
    hidden: Plane<Hidden>,
    /// How many of the settled cells have been opened or passed over as mines.
    visited: usize,
}

impl Playthrough {
    /// The layout with these safe cells open, whatever its own start cells.
    pub fn new(layout: &Layout, starts: impl IntoIterator<Item = Pos>) -> Self {
        let known = Knowledge::covered(layout.size(), layout.spec().mines());
        let lattice = known.lattice();
        let mut hidden = lattice.plane(Hidden::default());
        layout.size().positions().for_each(|pos| {
            hidden[lattice.site(pos)] = Hidden { mine: layout.is_mine(pos), number: layout.number(pos) };
        });
        let mut play = Self { logic: Logic::new(known), spec: layout.spec(), hidden, visited: 0 };
        starts.into_iter().for_each(|pos| play.open(pos));
        play
    }

    /// As [`Self::new`], but pays for setting up, so that a loop over many layouts ends when the budget does.
    pub fn attempt(
        layout: &Layout,
        starts: impl IntoIterator<Item = Pos>,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        /// Even the smallest board takes as long to allocate as this many cells take to fill.
        const OVERHEAD: usize = 40;
        budget.renew();
        budget.spend(Work::Cell, OVERHEAD + layout.size().area() / 2)?;
        Ok(Self::new(layout, starts))
    }

    pub fn lattice(&self) -> Lattice {
        self.logic.known.lattice()
    }

    pub fn state(&self, pos: Pos) -> State {
        self.logic.known.state(self.lattice().site(pos))
    }

    pub fn is_mine(&self, site: Site) -> bool {
        self.hidden[site].mine
    }

    /// Opens a cell that logic has not settled, and tells whether that was survived.
    pub fn guess(&mut self, pos: Pos) -> bool {
        let survived = !self.is_mine(self.lattice().site(pos));
        if survived {
            self.open(pos);
        }
        survived
    }

    /// Gives logic a safe cell that it need not prove.
    pub fn open(&mut self, pos: Pos) {
        if self.state(pos) == State::Unknown {
            self.logic.known.settle(self.lattice().site(pos), false);
        }
    }

    /// How many safe cells logic has not reached.
    pub fn unreached(&self) -> usize {
        self.logic.known.unknown() - self.logic.known.mines_left() as usize
    }

    /// The cells that are still unknown.
    pub fn unknown(&self) -> impl Iterator<Item = Pos> {
        self.spec.size().positions().filter(|&pos| self.state(pos) == State::Unknown)
    }

    /// The layout, played from these cells until it is cleared or needs a guess.
    pub fn played(
        layout: &Layout,
        starts: impl IntoIterator<Item = Pos>,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mut play = Self::attempt(layout, starts, budget)?;
        play.run(budget)?;
        Ok(play)
    }

    /// Plays until the board is cleared or needs a guess.
    pub fn run(&mut self, budget: &mut Budget) -> Result<(), SolveError> {
        let unknown = self.logic.known.unknown();
        while self.open_proven() && self.logic.step(budget)?.is_some() {}
        self.pay_since(unknown, budget)
    }

    /// Pays for the cells that were settled since this many were unknown.
    pub fn pay_since(&self, unknown: usize, budget: &mut Budget) -> Result<(), SolveError> {
        budget.spend(Work::Cell, unknown - self.logic.known.unknown())
    }

    /// Whether every safe cell is settled, or is plain to see because no mine is left.
    #[inline]
    pub fn is_cleared(&self) -> bool {
        self.unreached() == 0 || self.logic.known.mines_left() == 0
    }

    /// Opens the cells that were proven safe and, as a game does, those around each zero. `before_opening` sees each
    /// cell just before its number shows.
    #[inline]
    pub fn flood(&mut self, mut before_opening: impl FnMut(&mut Self, Site)) {
        while let Some(&site) = self.logic.known.settled().get(self.visited) {
            self.visited += 1;
            if self.logic.known.state(site) == State::Safe {
                before_opening(self, site);
                let (known, number) = (&mut self.logic.known, self.hidden[site].number);
                known.reveal(site, number);
                if number == 0 {
                    known.unknown_around(site).for_each(|cell| known.settle(cell, false));
                }
            }
        }
    }

    /// Plays as far as one number at a time can, or two if that is the `hardest` reasoning allowed.
    pub fn run_locally(&mut self, hardest: Reasoning) -> Result<(), SolveError> {
        let step =
            |logic: &mut Logic| if hardest == Reasoning::OneNumber { logic.single_step() } else { logic.local_step() };
        while self.open_proven() && step(&mut self.logic)?.is_some() {}
        Ok(())
    }

    /// Opens the cells that were proven safe, and tells whether any safe cell is left.
    #[inline]
    fn open_proven(&mut self) -> bool {
        while let Some(&site) = self.logic.known.settled().get(self.visited) {
            self.visited += 1;
            if self.logic.known.state(site) == State::Safe {
                self.logic.known.reveal(site, self.hidden[site].number);
            }
        }
        self.unreached() > 0
    }

    /// Moves a mine between unknown cells. Deductions that rested on the old numbers may no longer follow.
    pub fn move_mine(&mut self, from: Site, to: Site) {
        for (site, change) in [(from, -1), (to, 1)] {
            self.hidden[site].mine = change > 0;
            for next in self.lattice().around(site) {
                self.hidden[next].number = self.hidden[next].number.wrapping_add_signed(change);
            }
            self.logic.known.renumber_around(site, change);
        }
    }

    /// The mines as they are now, with no start cell.
    pub fn layout(&self) -> Layout {
        Layout::new(self.cells()).expect("moving mines keeps their number")
    }

    /// Where the mines are now.
    pub fn cells(&self) -> Grid<Cell> {
        let cell = |pos| if self.is_mine(self.lattice().site(pos)) { Cell::Mine } else { Cell::Safe };
        Grid::from_fn(self.spec.size(), cell)
    }
}
