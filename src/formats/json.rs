//! What our JSON files share: a name and a version at the top, and a board as rows of text.

use std::fmt;

use serde::de::{self, DeserializeOwned, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{layout, text};
use crate::board::{Layout, Size};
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

/// Reads the name and version first, so that a newer file is told apart from a damaged one.
pub(super) fn read<T: DeserializeOwned>(format: &'static str, text: &str) -> Result<T, JsonError> {
    #[derive(Deserialize)]
    struct Label {
        format: Option<String>,
        version: Option<u32>,
    }
    let label: Label = serde_json::from_str(text)?;
    match label.version.filter(|_| label.format.as_deref() == Some(format)) {
        Some(VERSION) => Ok(serde_json::from_str(text)?),
        Some(version) => Err(JsonError::Version(version)),
        None => Err(JsonError::OtherFormat(format)),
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

/// A layout as an array of plain-grid rows.
pub(super) struct Rows(pub Layout);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        layout::rows(&self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(RowsVisitor)
    }
}

/// Stops at the first row too many, where a `Vec<String>` would grow to many times the size of the file.
struct RowsVisitor;

impl<'de> Visitor<'de> for RowsVisitor {
    type Value = Rows;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Rows, A::Error> {
        let rows = std::iter::from_fn(|| seq.next_element().transpose()).take(usize::from(Size::MAX_SIDE) + 1);
        let rows: Vec<String> = rows.collect::<Result<_, _>>()?;
        layout::from_rows(rows.iter().map(String::as_str)).map(Rows).map_err(de::Error::custom)
    }
}
