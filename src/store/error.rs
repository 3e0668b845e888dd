use std::path::PathBuf;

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
    #[error("{}", describe(.0))]
    Sql(#[from] rusqlite::Error),
}

fn describe(error: &rusqlite::Error) -> String {
    use rusqlite::ErrorCode::{DatabaseBusy, DatabaseCorrupt, DatabaseLocked, DiskFull, ReadOnly};
    match error.sqlite_error_code() {
        Some(DiskFull) => tr!("store-full"),
        Some(ReadOnly) => tr!("store-read-only"),
        Some(DatabaseBusy | DatabaseLocked) => tr!("store-locked"),
        Some(DatabaseCorrupt) => tr!("store-damaged", file = super::Store::FILE_NAME),
        _ => tr!("store-failed", cause = error.to_string()),
    }
}

pub(super) type Result<T> = std::result::Result<T, StoreError>;
