use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{self, MAX_BYTES};
use crate::render::PictureError;
use crate::screenshot::ScreenshotError;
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
    #[error(transparent)]
    Pack(formats::pack::PackError),
    /// A stream failed, and whoever opened it knows its name.
    #[error(transparent)]
    Stream(#[from] io::Error),
    #[error("{file}: {cause}", file = shown(.0), cause = .1)]
    Content(PathBuf, formats::Error),
    #[error("{file}: {cause}", file = shown(.0), cause = .1)]
    Screenshot(PathBuf, ScreenshotError),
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
    #[error("{}", tr!("pack-no-results"))]
    NoResults,
    /// The code that writes has panicked.
    #[error("{}", tr!("writer-failed", log = super::logging::FILE_NAME))]
    Fault,
}

impl Error {
    /// Whether it only says that a game is gone or damaged, so that work on the others can go on.
    pub fn is_about_one_game(&self) -> bool {
        matches!(self, Self::Store(error) if error.is_about_one_game())
    }

    /// Whether it says that a file holds several things, and so can only be imported.
    pub fn is_about_a_set(&self) -> bool {
        matches!(self, Self::Content(_, formats::Error::Several))
    }

    /// Notes it in the log, with what was being done. The reason for refusing a file may quote a row of mines, and
    /// so is left out.
    pub fn log(&self, doing: &str) {
        match self {
            Self::Content(file, _) => log::warn!("{doing}: {} was refused", shown(file)),
            _ => log::warn!("{doing}: {self}"),
        }
    }

    pub(super) fn reading(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Reading(file.to_owned(), cause)
    }

    /// Gives a stream's failure the name of the file that it was writing.
    pub(super) fn naming(file: &Path) -> impl FnOnce(Self) -> Self {
        |error| if let Self::Stream(cause) = error { Self::Writing(file.to_owned(), cause) } else { error }
    }

    pub(super) fn writing(file: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::Writing(file.to_owned(), cause)
    }
}

fn shown(file: &Path) -> String {
    crate::locale::shorten(&file.to_string_lossy(), 400)
}
