use super::{Pos, Size};
use crate::tr;

/// Why some numbers or cells are not a board.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{}", tr!("board-size-range", max = Size::MAX_SIDE))]
    SizeRange,
    #[error("{}", tr!("board-size-syntax"))]
    SizeSyntax,
    #[error("{}", tr!("board-no-safe-cell", cells = .0.area(), most = .0.area() - 1))]
    NoSafeCell(Size),
    #[error("{}", tr!("board-mine-outside", size = .0.to_string()))]
    MineOutside(Size),
    #[error("{}", tr!("board-mine-repeated", row = .0.row(), column = .0.column()))]
    MineRepeated(Pos),
}
