use crate::board::{BoardError, Pos};
use crate::formats::position::PositionError;
use crate::formats::{JsonError, WrongCount};
use crate::tr;

/// Why a file or a paste is not a layout. Rows and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("{}", tr!("layout-unrecognised"))]
    Unrecognised,
    #[error("{}", tr!("layout-symbol", row = .row, column = .column, symbol = .symbol.escape_debug().to_string()))]
    Symbol { row: usize, column: usize, symbol: char },
    #[error("{}", tr!("layout-ragged", row = .row, found = .found, width = .width))]
    Ragged { row: usize, found: usize, width: usize },
    #[error("{}", tr!("layout-gap", row = .0))]
    GapAfter(usize),
    #[error("{}", tr!("layout-number", row = .pos.row(), column = .pos.column(), shown = .shown, mines = .mines))]
    Number { pos: Pos, shown: u8, mines: u8 },
    #[error("{}", tr!("layout-position", stated = .0))]
    OnlyPosition(usize),
    #[error("{}", tr!("layout-several"))]
    Several,
    #[error("{}", tr!("layout-header", key = *.key, stated = .stated, found = .found))]
    Header { key: &'static str, stated: String, found: usize },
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
    Position(#[from] PositionError),
}
