//! The rules, and games as they are recorded. Nothing here reads a clock, a file or a random number.

mod attempt;
mod measure;
mod metrics;
mod mode;
mod moves;
mod pointer;
mod progress;
mod record;
mod recording;
mod replay;
mod rules;
mod view;

pub use attempt::Attempt;
pub use measure::Measure;
pub use metrics::{Clicks, Metrics};
pub use mode::{Mode, ModeName};
pub use moves::{Mark, Move, TimedMove};
pub use pointer::{Buttons, Point, PointerPath, Sample};
pub use progress::Progress;
pub use record::{Deal, Outcome, Record, Side, Unranked, player_name};
pub use recording::{Recorder, Recording, RecordingError};
pub use replay::Replay;
pub use rules::{Effect, Game, Status};
pub use view::{Seen, View};
