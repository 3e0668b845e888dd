//! What our JSON files share: a name and a version at the top.

use std::io::{BufReader, Read, Seek};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text;
use crate::tr;

const VERSION: u32 = 1;

/// Why some JSON is not one of our files.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum JsonError {
    #[error("{}", tr!("json-invalid", reason = .0))]
    Invalid(String),
    #[error("{}", tr!("json-other-format", format = *.0))]
    OtherFormat(&'static str),
    #[error("{}", tr!("format-newer-version", version = .0))]
    Version(u32),
}

impl From<serde_json::Error> for JsonError {
    fn from(error: serde_json::Error) -> Self {
        Self::Invalid(text::excerpt(&error.to_string()))
    }
}

pub(super) fn is_object(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '}']))
}

/// Looks for the name without parsing, so that a file that is cut short is still reported as what it is.
pub(super) fn names_format(text: &str, format: &str) -> bool {
    let is_between = |character: char| character.is_whitespace() || matches!(character, '"' | ':');
    let is_format = |(start, _)| text[..start].trim_end_matches(is_between).ends_with("format");
    is_object(text) && text.match_indices(format).any(is_format)
}

/// Reads the name and version first, so that a newer file is told apart from a damaged one.
pub(super) fn read<T: DeserializeOwned>(format: &'static str, text: &str) -> Result<T, JsonError> {
    serde_json::from_str::<Label>(text)?.check(format)?;
    Ok(serde_json::from_str(text)?)
}

/// Like [`read`] for a sound file in UTF-8, whose text is not held.
pub(super) fn stream<T: DeserializeOwned>(format: &'static str, mut source: impl Read + Seek) -> Option<T> {
    serde_json::from_reader::<_, Label>(BufReader::new(&mut source)).ok()?.check(format).ok()?;
    source.rewind().ok()?;
    serde_json::from_reader(BufReader::new(source)).ok()
}

#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u32>,
}

impl Label {
    fn check(self, format: &'static str) -> Result<(), JsonError> {
        match self.version.filter(|_| self.format.as_deref() == Some(format)) {
            Some(VERSION) => Ok(()),
            Some(version) => Err(JsonError::Version(version)),
            None => Err(JsonError::OtherFormat(format)),
        }
    }
}

/// The fields of `body` after the name and version.
pub(super) fn labelled(format: &'static str, body: impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct Labelled<T> {
        format: &'static str,
        version: u32,
        #[serde(flatten)]
        body: T,
    }
    Labelled { format, version: VERSION, body }
}
