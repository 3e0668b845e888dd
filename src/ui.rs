//! The window. iced appears only here, and no rule of the game does.

mod action;
mod app;
mod backend;
mod choices;
mod controls;
mod dialog;
mod editor;
mod figures;
mod fonts;
mod history;
mod job;
mod odds;
mod play;
mod practice;
mod replay;
mod settings;
mod shared;
mod shelf;
mod shortcut;
mod sound;
mod start;
mod statistics;
mod theme;
mod transfer;
mod widget;

pub use app::{App, Message};
pub use fonts::load_fonts;
pub use shared::Folders;
pub use start::{StartError, run};
pub use theme::Theme;

type Element<'a, Message> = iced::Element<'a, Message, Theme>;
