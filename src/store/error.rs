use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use super::GameId;
use crate::tr;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}", tr!("store-newer", file = .0.display().to_string()))]
    Newer(PathBuf),
    #[error("{}", tr!("store-foreign", file = .0.display().to_string()))]
    Foreign(PathBuf),
    #[error("{}", tr!("store-damaged", file = .0.display().to_string()))]
    Damaged(PathBuf),
    #[error("{}", tr!("store-cannot-open", file = .0.display().to_string(), cause = .1.as_str()))]
    CannotOpen(PathBuf, String),
    #[error("{}", tr!("store-no-game", id = .0.to_string()))]
    NoGame(GameId),
    #[error("{}", tr!("store-unfinished", id = .0.to_string()))]
    Unfinished(GameId),
    #[error("{}", tr!("store-undecodable", id = .0.to_string()))]
    Undecodable(GameId),
    #[error("{}", tr!("cancelled"))]
    Cancelled,
    #[error("{}", describe(.0))]
    Sql(#[from] rusqlite::Error),
}

impl StoreError {
    /// Whether it only says that a game is gone or damaged, so that work on the others can go on.
    pub fn is_about_one_game(&self) -> bool {
        matches!(self, Self::NoGame(_) | Self::Undecodable(_))
    }
    /// Tells a game that is missing, or whose columns make no sense, from a database that fails.
    pub(super) fn reading(id: GameId) -> impl Fn(rusqlite::Error) -> Self {
        move |error| match error {
            rusqlite::Error::QueryReturnedNoRows => Self::NoGame(id),
            _ if is_about_columns(&error) => Self::Undecodable(id),
            _ => Self::Sql(error),
        }
    }

    pub(super) fn opening(file: &Path) -> impl Fn(rusqlite::Error) -> Self {
        move |error| match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged(file.into()),
            _ => Self::CannotOpen(file.into(), describe(&error)),
        }
    }
}

fn is_about_columns(error: &rusqlite::Error) -> bool {
    !matches!(error, rusqlite::Error::SqliteFailure(..))
}

/// Leaves out the rows whose columns make no sense, so that one damaged game does not hide the others.
pub(super) fn readable<T>(rows: impl Iterator<Item = rusqlite::Result<T>>) -> impl Iterator<Item = Result<T>> {
    rows.filter(|row| !row.as_ref().is_err_and(is_about_columns)).map(|row| Ok(row?))
}

fn describe(error: &rusqlite::Error) -> String {
    use ErrorCode::{CannotOpen, DatabaseBusy, DatabaseCorrupt, DatabaseLocked, DiskFull, ReadOnly};
    match error.sqlite_error_code() {
        Some(DiskFull) => tr!("store-full"),
        // The second is what a folder gives in which the write-ahead log cannot be made.
        Some(ReadOnly | CannotOpen) => tr!("store-read-only"),
        Some(DatabaseBusy | DatabaseLocked) => tr!("store-locked"),
        Some(DatabaseCorrupt) => tr!("store-damaged", file = super::Store::FILE_NAME),
        _ => tr!("store-failed", cause = error.to_string()),
    }
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;
