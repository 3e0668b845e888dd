//! The screens. Each owns its state and messages, and asks for the rest by a request.

pub mod analysis;
pub mod editor;
pub mod history;
pub mod play;
pub mod practice;
pub mod puzzles;
pub mod replay;
pub mod statistics;
