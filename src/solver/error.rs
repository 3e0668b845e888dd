use crate::board::Pos;
use crate::tr;

/// Why no placement of the mines fits a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("{}", tr!("solver-contradiction-number", row = .0.row(), column = .0.column()))]
    Number(Pos),
    #[error("{}", tr!("solver-contradiction-count"))]
    MineCount,
}

/// Why the solver has no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
    #[error("{}", tr!("solver-too-complex"))]
    TooComplex,
    #[error("{}", Cancelled)]
    Cancelled,
}

/// The work was cancelled. Work on a real layout has no other error: a layout cannot contradict its own numbers, and
/// running out of budget is reported as part of the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("solver-cancelled"))]
pub struct Cancelled;

impl From<Cancelled> for SolveError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Turns giving up into `None`, for work on a real layout or on a position that is known to have one.
pub(super) fn within_budget<T>(result: Result<T, SolveError>) -> Result<Option<T>, Cancelled> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(SolveError::TooComplex) => Ok(None),
        Err(SolveError::Cancelled) => Err(Cancelled),
        Err(SolveError::Contradiction(cause)) => unreachable!("a layout fits its own numbers, but: {cause}"),
    }
}
