//! Minebook: a desktop Minesweeper that keeps every game.
//!
//! This deals a board that needs no guess, plays it by opening what is provably safe, and reviews the game.
//!
//! ```
//! use minebook::board::Level;
//! use minebook::cancel::Cancel;
//! use minebook::game::{Deal, Game, Move, Record, Recording, Status, TimedMove};
//! use minebook::solver::{Probabilities, Review, deal_no_guess};
//!
//! let (spec, cancel) = (Level::Beginner.spec(), Cancel::new());
//! let mut next = Some(spec.size().centre());
//! let layout = deal_no_guess(spec, spec.size().centre(), &mut rand::rng(), &cancel)?;
//!
//! let (mut game, mut moves) = (Game::new(layout.clone()), Vec::new());
//! while game.status() == Status::Playing {
//!     game.apply(Move::Open(next));
//!     moves.push(TimedMove { ms: 0, action: Move::Open(next) });
//!     next = Probabilities::of(game.view(), &cancel)?.safe_cells().next();
//! }
//!
//! let record = Record::new(uuid::Uuid::now_v7(), Deal::NoGuess, Recording::new(layout, moves, 0, 0)?);
//! let review = Review::of(&record, &cancel)?;
//! assert_eq!(review.conclusion().headline(), "Won by logic alone");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module uses only those that `docs/architecture.md` lists before it.

pub mod board;
pub mod cancel;
pub mod cli;
pub mod data;
pub mod formats;
pub mod game;
pub mod input;
pub mod locale;
pub mod render;
pub mod round;
pub mod screenshot;
pub mod solver;
pub mod store;
pub mod ui;

mod draft;
#[cfg(test)]
mod testing;
