use crate::formats::picture::DecodeError;
use crate::tr;

/// Why a screenshot gave no position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ScreenshotError {
    #[error(transparent)]
    Picture(#[from] DecodeError),
    #[error("{}", tr!("screenshot-no-board"))]
    NoBoard,
}
