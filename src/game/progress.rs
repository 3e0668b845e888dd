use uuid::Uuid;

use super::{Sample, TimedMove, Unranked};

/// What a running game has done since it was last written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    pub uid: Uuid,
    pub moves: Vec<TimedMove>,
    pub samples: Vec<Sample>,
    pub time_ms: u32,
    pub unranked: Option<Unranked>,
    pub paused: bool,
}
