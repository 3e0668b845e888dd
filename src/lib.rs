//! Minebook: a desktop Minesweeper that keeps every game.
//!
//! Each module uses only those that `docs/architecture.md` lists before it.

pub mod board;
pub mod formats;
pub mod game;
pub mod input;
pub mod locale;
pub mod solver;

#[cfg(test)]
mod testing;
