//! One live game: its clock, the board dealt at the first click, pauses, and what to write to the journal.

mod clock;
mod dealer;
mod lesson;
mod live;
mod setup;

pub use dealer::Dealer;
pub use lesson::Lesson;
pub use live::{Aid, Entry, Input, Round};
pub use setup::{AlreadyCleared, Setup, Source, Terms};

#[cfg(test)]
mod tests;
