use super::Alphabet;
use crate::board::{BoardError, Size};
use crate::tr;

/// Why some lines are not the rows of a board. Rows, columns and lines count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    #[error("{}", tr!("table-none"))]
    NoTable,
    #[error("{} {}", tr!("table-strange", row = .row, column = .column, text = .text), legend(*.alphabet))]
    Strange { row: usize, column: usize, text: String, alphabet: Alphabet },
    #[error("{}", tr!("table-ragged", row = .row, found = .found, width = .width))]
    Ragged { row: usize, found: usize, width: usize },
    #[error("{}", tr!("table-gap", row = .0))]
    GapAfter(usize),
    #[error("{}", tr!("table-empty-under-title", line = .0))]
    EmptyUnderTitle(usize),
    #[error("{}", tr!("table-spaces-at-edge"))]
    SpacesAtEdge,
    #[error("{}", tr!("table-size", stated = .stated, found = .found.to_string()))]
    Size { stated: String, found: Size },
    #[error("{}", tr!("table-header", key = *.key, stated = .stated, found = .found))]
    Header { key: &'static str, stated: String, found: usize },
    #[error(transparent)]
    Board(#[from] BoardError),
}

fn legend(alphabet: Alphabet) -> String {
    match alphabet {
        Alphabet::Layout => tr!("table-layout-legend"),
        Alphabet::Position => tr!("table-position-legend"),
    }
}
