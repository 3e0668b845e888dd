//! A board inside our JSON layouts and replays.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grid;
use crate::board::{Layout, Size};

/// A layout as an array of plain-grid rows.
pub(in crate::formats) struct Rows(pub Layout);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        grid::rows(&self.0).serialize(serializer)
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
        grid::from_rows(rows.iter().map(String::as_str)).map(Rows).map_err(de::Error::custom)
    }
}
