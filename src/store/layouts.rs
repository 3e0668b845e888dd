//! The library of saved layouts.

mod editing;
mod identity;
mod lineage;
mod merging;

use std::collections::HashSet;

pub use identity::{LayoutHash, LayoutStamp, LayoutUid};
pub use lineage::Lineage;
pub(super) use lineage::select;
pub(super) use merging::{Superseded, take_in};
use rusqlite::{Connection, OptionalExtension, named_params};

use super::Store;
use super::columns::column;
use super::connection::Durability;
use super::error::Result;
use crate::formats::layout::Design;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedLayout {
    pub uid: LayoutUid,
    pub design: Design,
    /// It came from someone else, and its owner has neither won it nor chosen to look.
    pub face_down: bool,
}

/// Which of a saved layout's boards a game was played on, counted from 1. A change of its words makes no new one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Version {
    pub number: usize,
    pub of: usize,
}

impl Store {
    /// The layouts that can be read: the newest first, and Minebook's own last, in their order.
    pub fn layouts(&self) -> Result<Vec<SavedLayout>> {
        let found = lineage::select(&self.db, "deleted_at IS NULL ORDER BY iif(author = 'Minebook', id, -id)", [])?;
        Ok(found.into_iter().map(|(_, lineage)| lineage.saved).collect())
    }

    /// Every layout with its past, the oldest first, and those in the bin too.
    pub fn lineages(&self) -> Result<Vec<Lineage>> {
        Ok(lineage::select(&self.db, "TRUE ORDER BY id", [])?.into_iter().map(|(_, lineage)| lineage).collect())
    }

    /// The boards whose mines are not to be shown. Deleting a layout is not choosing to look.
    pub fn face_down_boards(&self) -> Result<HashSet<LayoutHash>> {
        Ok(column(&self.db, "SELECT hash FROM layout WHERE face_down", [])?.into_iter().collect())
    }

    pub fn turn_up(&mut self, hash: LayoutHash) -> Result<()> {
        self.write(Durability::Full, |db| turn_up(db, hash))
    }

    /// The place of this board among those that a saved layout has had, if it has had several.
    pub fn version_of(&self, hash: LayoutHash) -> Result<Option<Version>> {
        let owner = "SELECT layout_id FROM layout_version WHERE hash = ? ORDER BY layout_id";
        let owner: Option<i64> =
            self.db.prepare_cached(owner)?.query_row([hash], |row| row.get("layout_id")).optional()?;
        let sql = "SELECT hash FROM layout_version WHERE layout_id = :id GROUP BY hash ORDER BY min(saved_at), hash";
        let boards: Vec<LayoutHash> = column(&self.db, sql, named_params! { ":id": owner })?;
        let place = boards.iter().position(|&board| board == hash).filter(|_| boards.len() > 1);
        Ok(place.map(|place| Version { number: place + 1, of: boards.len() }))
    }
}

/// Turns a board face up under every title that it has.
pub(super) fn turn_up(db: &Connection, hash: LayoutHash) -> Result<()> {
    Ok(db
        .prepare_cached("UPDATE layout SET face_down = FALSE WHERE hash = ? AND face_down")?
        .execute([hash])
        .map(drop)?)
}
