use crate::cancel::Cancel;
use crate::solver::error::SolveError;

/// The steps that each kind of work costs, roughly in nanoseconds. Work whose result stays in memory is priced above
/// its time, so that a limit on steps is also a limit on memory.
#[derive(Debug, Clone, Copy)]
pub(in crate::solver) enum Work {
    /// Multiplying two counts and adding the result to a third.
    Product = 1,
    /// Visiting one cell of a board.
    Cell = 8,
    /// Keeping one count until the end of a census.
    StoredCount = 18,
    /// Adding one edge to a diagram.
    Edge = 20,
    /// Finding a group of cells and its place in a sweep.
    Group = 40,
}

/// How much more work a call may do.
#[derive(Debug)]
pub(in crate::solver) struct Budget<'a> {
    steps: usize,
    reserve: usize,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    /// The most that one search may take, which keeps it under a second and 200 MB.
    const SEARCH: usize = 100_000_000;

    /// Enough for one search.
    pub fn new(cancel: &'a Cancel) -> Self {
        Self::of_searches(1, cancel)
    }

    /// For a series of searches that together may take as long as `count` of the longest.
    pub fn of_searches(count: usize, cancel: &'a Cancel) -> Self {
        Self { steps: Self::SEARCH, reserve: (count - 1) * Self::SEARCH, cancel }
    }

    /// For one search that may take this many steps.
    pub fn of_steps(steps: usize, cancel: &'a Cancel) -> Self {
        Self { steps, reserve: 0, cancel }
    }

    /// Refills the steps from the reserve. Call it only between searches, when the memory of the last one is free, as
    /// the limit on one search is what bounds memory.
    pub fn renew(&mut self) {
        let refill = (Self::SEARCH - self.steps).min(self.reserve);
        self.reserve -= refill;
        self.steps += refill;
    }

    #[inline]
    pub fn spend(&mut self, work: Work, count: usize) -> Result<(), SolveError> {
        if self.cancel.is_cancelled() {
            return Err(SolveError::Cancelled);
        }
        let left = self.steps.checked_sub(count.saturating_mul(work as usize));
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(SolveError::TooComplex)
    }
}
