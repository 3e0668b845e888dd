//! Button and key events to moves. Live play and every replay importer share this.

mod command;
mod mouse;

pub use command::Command;
pub use mouse::{Button, Mouse, MouseEvent};

/// The player's choices about what a click means.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Options {
    /// Marking a flagged cell leaves a question mark.
    pub question_marks: bool,
    /// Opening a number chords it.
    pub click_chords: bool,
    /// The left button marks and the right one opens.
    pub flag_mode: bool,
}
