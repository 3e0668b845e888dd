//! The SQLite database. All SQL is here.

mod blob;
mod columns;
mod connection;
mod error;
mod layouts;
mod listing;
mod loading;
mod players;
mod query;
mod reviews;
mod saving;
mod summary;
mod trash;

pub use connection::Store;
pub use error::StoreError;
pub use layouts::{LayoutHash, LayoutId, SavedLayout};
pub use listing::{GameResult, Kind};
pub use query::{Board, Filter, ModeName, Sort, SortKey, start_of_day};
pub use reviews::{Findings, Puzzle};
pub use saving::{Packed, Progress};
pub use summary::{Category, CategoryId, GameId, Row, Summary};

#[cfg(test)]
mod tests;
