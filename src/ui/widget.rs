//! Widgets of our own.

pub mod board;
pub mod controls;

mod bitmap;
mod drawing;
mod fitting;
mod list;
mod menu;
mod root;

pub use bitmap::{photo, symbol, thumbnail};
pub use drawing::{fresh_frame, scrub};
pub use list::{List, Viewport};
pub use menu::Menu;
pub use root::{Root, WindowEvent};
