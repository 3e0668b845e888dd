//! `settings.json`, which several windows may change at once.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use super::Error;
use super::files::{self, Replace};

pub(super) const FILE_NAME: &str = "settings.json";

/// Settings by name.
pub type Values = serde_json::Map<String, serde_json::Value>;

/// A file that is missing, or is not a JSON object, holds none.
pub fn read(folder: &Path) -> Result<Values, Error> {
    let bytes = match files::read(&folder.join(FILE_NAME)) {
        Err(Error::Reading(_, cause)) if cause.kind() == ErrorKind::NotFound => return Ok(Values::new()),
        bytes => bytes?,
    };
    let values = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0);
    Ok(values.inspect_err(|error| log::warn!("{FILE_NAME} is not valid: {error}")).unwrap_or_default())
}

/// Writes these settings, and leaves all others as they are in the file.
pub(super) fn change(folder: &Path, changed: &Values) -> Result<(), Error> {
    let (file, lock) = (folder.join(FILE_NAME), folder.join("settings.lock"));
    let turn = std::fs::create_dir_all(folder).and_then(|()| File::create(&lock)).map_err(Error::writing(&file))?;
    turn.lock().map_err(Error::writing(&lock))?;
    let mut values = read(folder)?;
    values.extend(changed.clone());
    files::write_bytes(&file, Replace::Yes, format!("{:#}\n", serde_json::Value::from(values)).as_bytes())
}
