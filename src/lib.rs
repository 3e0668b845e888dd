//! Minebook: a desktop Minesweeper that keeps every game.
//!
//! Each module uses only those that `docs/architecture.md` lists before it.

pub mod board;
pub mod cancel;
pub mod cli;
pub mod data;
pub mod draft;
pub mod formats;
pub mod game;
pub mod input;
pub mod locale;
pub mod render;
pub mod round;
pub mod solver;
pub mod store;
pub mod ui;

#[cfg(test)]
mod testing;
