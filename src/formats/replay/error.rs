use crate::board::BoardError;
use crate::formats::{JsonError, MAX_MEGABYTES, WrongCount};
use crate::game::RecordingError;
use crate::locale::seconds;
use crate::tr;

/// Why a file is not a replay. Lines and rows count from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("{}", tr!("replay-unrecognised"))]
    Unrecognised,
    #[error("{}", tr!("replay-cut-short"))]
    CutShort,
    #[error("{}", tr!("replay-events-stop", seconds = seconds(*.0)))]
    EventsStop(u32),
    #[error("{}", tr!("replay-damaged-header"))]
    DamagedHeader,
    #[error("{}", tr!("format-newer-version", version = .0))]
    Version(u16),
    #[error("{}", tr!("replay-unknown-event", code = .0))]
    UnknownEvent(u8),
    #[error("{}", tr!("replay-backwards"))]
    Backwards,
    #[error("{}", tr!("replay-too-slow"))]
    TooSlow,
    #[error("{}", tr!("replay-invalid-utf8"))]
    InvalidUtf8,
    #[error("{}", tr!("replay-recursive-mode", mode = .0))]
    RecursiveMode(u16),
    #[error("{}", tr!("replay-no-rules"))]
    NoRules,
    #[error("{}", tr!("replay-marathon"))]
    Marathon,
    #[error("{}", tr!("replay-header-number", key = *.0))]
    HeaderNumber(&'static str),
    #[error("{}", tr!("replay-short-row", row = .row, width = .width))]
    ShortRow { row: u16, width: u8 },
    #[error("{}", tr!("replay-event-line", line = .line, text = .text))]
    EventLine { line: usize, text: String },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Recording(#[from] RecordingError),
    #[error(transparent)]
    Count(#[from] WrongCount),
    #[error(transparent)]
    Json(#[from] JsonError),
}

/// What a format cannot express.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("{}", tr!("export-start-cells"))]
    StartCells,
    #[error("{}", tr!("export-played-on"))]
    PlayedOn,
    #[error("{}", tr!("export-timed-out"))]
    TimedOut,
    #[error("{}", tr!("export-timed-click"))]
    TimedSingleClick,
    #[error("{}", tr!("export-too-large", megabytes = MAX_MEGABYTES))]
    TooLarge,
}
