//! Boards as they are before anyone plays them: sizes, cells, mines, and how much work they hold.

mod bbbv;
mod error;
mod grid;
mod groups;
mod layout;
mod measures;
mod pos;
mod size;
mod spec;
mod zini;

pub use bbbv::{Bbbv, Unit};
pub use error::BoardError;
pub use grid::Grid;
pub use layout::{Cell, Layout};
pub use measures::Measures;
pub use pos::Pos;
pub use size::Size;
pub use spec::{Level, Spec};
pub(crate) use zini::Zini;
