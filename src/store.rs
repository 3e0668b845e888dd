//! The SQLite database. All SQL is here.

#[macro_use]
mod columns;

mod backup;
mod bin;
mod blob;
mod comments;
mod connection;
mod derived;
mod error;
mod false_starts;
mod layouts;
mod listing;
mod loading;
mod merging;
mod notes;
mod packed;
mod packs;
mod players;
mod puzzles;
mod query;
mod saving;
mod sorter;
mod summary;
mod upgrade;

pub use bin::{Deleted, DeletedAt, Deletion, Place};
pub use connection::Store;
pub use derived::Derived;
pub use error::StoreError;
pub use layouts::{LayoutHash, LayoutStamp, LayoutUid, Lineage, SavedLayout, Version};
pub use listing::{GameResult, Kind, Matches, Rank};
pub use merging::Arrival;
pub use packed::Packed;
pub use packs::{Pack, PackEdit, PackUid, Visit};
pub use puzzles::{Cost, Puzzle, PuzzleSource};
pub use query::{Board, Filter, Limits, Sort, SortKey, start_of_day};
pub use summary::{Category, CategoryId, GameId, Row, Summary};

/// Hears what share of some long work is done, and may stop it.
pub type OnProgress<'a> = &'a mut dyn FnMut(f32) -> std::ops::ControlFlow<()>;

#[cfg(test)]
mod tests;
