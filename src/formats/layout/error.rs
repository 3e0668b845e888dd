use super::several::MAX_LAYOUTS;
use crate::board::{BoardError, Pos};
use crate::formats::position::PositionError;
use crate::formats::{JsonError, TableError, WrongCount};
use crate::tr;

/// Why a file or a paste is not a layout. Rows and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("{}", tr!("layout-unrecognised"))]
    Unrecognised,
    #[error("{}", tr!("layout-only-squares"))]
    OnlySquares,
    #[error("{}", tr!("layout-number", row = .pos.row(), column = .pos.column(), shown = .shown, mines = .mines))]
    Number { pos: Pos, shown: u8, mines: u8 },
    /// It shows a game in progress, and does not say where the mines are.
    #[error("{}", tr!("layout-position"))]
    OnlyPosition,
    /// It holds several codes, links or IDs, which [`read_all`](super::read_all) gives.
    #[error("{}", tr!("file-several"))]
    Several,
    #[error("{}", tr!("layout-too-many", most = MAX_LAYOUTS))]
    TooMany,
    #[error("{}", tr!("layout-several"))]
    SeveralBoards,
    #[error("{}", tr!("layout-no-real-section"))]
    NoRealSection,
    #[error("{}", tr!("layout-link-damaged"))]
    LinkDamaged,
    #[error("{}", tr!("layout-link-server"))]
    ServerGame,
    #[error("{}", tr!("layout-tatham-damaged"))]
    TathamDamaged,
    #[error("{}", tr!("layout-tatham-seed"))]
    TathamSeed,
    #[error("{}", tr!("layout-code-damaged"))]
    CodeDamaged,
    #[error("{}", tr!("format-newer-version", version = .0))]
    CodeVersion(u32),
    #[error("{}", tr!("layout-picture-without-code"))]
    PictureWithoutCode,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Count(#[from] WrongCount),
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error(transparent)]
    MineFile(#[from] PositionError),
    #[error(transparent)]
    Table(#[from] TableError),
}
