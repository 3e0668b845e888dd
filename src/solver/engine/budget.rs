use crate::cancel::Cancel;
use crate::solver::error::SolveError;

/// The steps that each kind of work costs. What stays in memory costs more, so that steps bound memory too.
#[derive(Debug, Clone, Copy)]
pub(in crate::solver) enum Work {
    Product = 1,
    /// Visiting one cell of a board.
    Cell = 8,
    StoredCount = 18,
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

    #[cfg(test)]
    pub fn of_steps(steps: usize, cancel: &'a Cancel) -> Self {
        Self { steps, reserve: 0, cancel }
    }

    /// Starts the next search of a series, once the memory of the last is free.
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
