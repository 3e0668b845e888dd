//! The rules, and games as they are recorded. Nothing here reads a clock, a file or a random number.

mod metrics;
mod moves;
mod pointer;
mod record;
mod recording;
mod replay;
mod rules;
mod view;

pub use metrics::{Clicks, Metrics};
pub use moves::{Mark, Move, TimedMove};
pub use pointer::{Buttons, Point, PointerPath, Sample};
pub use record::{Deal, Mode, Outcome, Record, Unranked};
pub use recording::{Recording, RecordingError};
pub use replay::Replay;
pub use rules::{Effect, Game, Status};
pub use view::{Seen, View};
