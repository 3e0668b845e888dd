//! Where things are kept.

use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};

/// The platform's folder for the database and settings.
pub fn data_folder() -> Option<PathBuf> {
    ProjectDirs::from("", "", "Minebook").map(|dirs| dirs.data_dir().to_owned())
}

/// Where snapshots and other files for the user go when they name no place.
pub fn pictures_folder() -> PathBuf {
    let base = UserDirs::new().map(|dirs| dirs.picture_dir().unwrap_or(dirs.home_dir()).to_owned());
    base.unwrap_or_default().join("Minebook")
}
