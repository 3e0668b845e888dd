//! The window. iced appears only here, and no rule of the game does.

mod app;
mod context;
mod dialog;
mod part;
mod screen;
mod start;
mod theme;
mod widget;

pub use app::{App, Message};
pub use context::Folders;
pub use start::{StartError, run};
pub use theme::Theme;
pub use theme::fonts::load_fonts;

type Element<'a, Message> = iced::Element<'a, Message, Theme>;
