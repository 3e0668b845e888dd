use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{self, MAX_BYTES};
use crate::render::PictureError;
use crate::store::StoreError;
use crate::tr;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Export(#[from] formats::replay::ExportError),
    /// A stream failed, and whoever opened it knows its name.
    #[error(transparent)]
    Stream(#[from] io::Error),
    #[error("{file}: {cause}", file = shown(.0), cause = .1)]
    Content(PathBuf, formats::Error),
    #[error("{}", tr!("file-cannot-read", file = shown(.0), cause = .1.to_string()))]
    Reading(PathBuf, io::Error),
    #[error("{}", tr!("file-cannot-write", file = shown(.0), cause = .1.to_string()))]
    Writing(PathBuf, io::Error),
    #[error("{}", tr!("file-over-limit", file = shown(.0), megabytes = MAX_BYTES >> 20))]
    TooLarge(PathBuf),
    #[error("{}", tr!("file-exists", file = shown(.0)))]
    Exists(PathBuf),
    #[error("{}", tr!("file-not-ordinary", file = shown(.0)))]
    NotAFile(PathBuf),
    #[error("{}", tr!("file-is-database", file = shown(.0)))]
    IsDatabase(PathBuf),
}

impl Error {
    pub(super) fn reading(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Reading(file.to_owned(), cause)
    }

    pub(super) fn writing(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Writing(file.to_owned(), cause)
    }
}

fn shown(file: &Path) -> String {
    crate::locale::shorten(&file.to_string_lossy(), 400)
}
