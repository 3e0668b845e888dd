use crate::board::BoardError;
use crate::formats::TableError;
use crate::tr;

/// Why some text is not a position. Lines and columns count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("{}", tr!("position-none"))]
    NoPosition,
    #[error("{}", tr!("position-no-mine-count"))]
    NoMineCount,
    #[error("{}", tr!("position-two-signs", first = .0.to_string(), second = .1.to_string()))]
    TwoCoveredSigns(char, char),
    #[error("{}", tr!("position-header", line = .0))]
    Header(usize),
    #[error("{}", tr!("position-missing-rows", line = .line, found = .found, height = .height))]
    MissingRows { line: usize, found: u8, height: u8 },
    #[error("{}", tr!("position-width", line = .line, found = .found, width = .width))]
    Width { line: usize, found: usize, width: u8 },
    #[error("{}", tr!("position-symbol", line = .line, column = .column, symbol = .symbol.escape_debug().to_string()))]
    Symbol { line: usize, column: usize, symbol: char },
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Board(#[from] BoardError),
}
