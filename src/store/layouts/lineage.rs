//! A saved layout with its past, as it is read from and written to its two tables.

use std::collections::{BTreeMap, HashSet};

use chrono::Utc;
use rusqlite::{Connection, Params, named_params};
use uuid::Uuid;

use super::{LayoutHash, LayoutStamp, LayoutUid, SavedLayout, turn_up};
use crate::formats::layout::Design;
use crate::formats::pack::{Listed, PastState};
use crate::store::columns::put_row;
use crate::store::error::{Result, readable};
use crate::store::{DeletedAt, blob};

/// A layout's row in this database.
pub(in crate::store) type RowId = i64;

/// All that a database knows of a layout.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lineage {
    pub saved: SavedLayout,
    /// Shared by the layouts that came of one when two edits of it were both kept.
    pub(super) origin: LayoutUid,
    pub(super) deleted_at: Option<DeletedAt>,
    /// Each revision in which it has been saved, the present one too.
    pub(super) past: BTreeMap<Uuid, Saving>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Saving {
    pub hash: LayoutHash,
    /// The first time, in milliseconds since 1970 UTC.
    pub at: i64,
}

impl Lineage {
    /// A layout that no database has yet.
    pub fn new(design: Design, face_down: bool) -> Self {
        Self::under(LayoutUid::random(), design, face_down)
    }

    /// A layout that every database has, under the same uid.
    pub fn shipped(design: Design) -> Self {
        let uid = LayoutUid::first(LayoutStamp::of(&design).revision(), 0);
        let mut shipped = Self::under(uid, design, true);
        shipped.past.values_mut().for_each(|saving| saving.at = 0);
        shipped
    }

    /// A layout from a pack's file, face down.
    pub fn of_listed(Listed { uid, design, past }: Listed) -> Self {
        let saving = |state: PastState| (state.revision, Saving { hash: LayoutHash(state.board), at: state.saved_at });
        let saved = SavedLayout { uid: LayoutUid(uid), design, face_down: true };
        let mut lineage =
            Self { origin: saved.uid, saved, deleted_at: None, past: past.into_iter().map(saving).collect() };
        lineage.note_revision();
        lineage
    }

    pub fn listed(&self) -> Listed {
        let state =
            |(&revision, saving): (&Uuid, &Saving)| PastState { revision, board: saving.hash.0, saved_at: saving.at };
        Listed { uid: self.origin.0, design: self.saved.design.clone(), past: self.past.iter().map(state).collect() }
    }

    /// Every board that it has been.
    pub fn boards(&self) -> HashSet<LayoutHash> {
        self.past.values().map(|saving| saving.hash).collect()
    }

    pub fn is_in_bin(&self) -> bool {
        self.deleted_at.is_some()
    }

    pub(super) fn under(uid: LayoutUid, design: Design, face_down: bool) -> Self {
        let saved = SavedLayout { uid, design, face_down };
        let mut lineage = Self { saved, origin: uid, deleted_at: None, past: BTreeMap::new() };
        lineage.note_revision();
        lineage
    }

    pub(super) fn revision(&self) -> Uuid {
        LayoutStamp::of(&self.saved.design).revision()
    }

    /// Adds its present state to its past.
    pub(super) fn note_revision(&mut self) {
        let stamp = LayoutStamp::of(&self.saved.design);
        let latest = self.past.values().map(|saving| saving.at).max().unwrap_or_default();
        let at = Utc::now().timestamp_millis().max(latest.saturating_add(1));
        self.past.entry(stamp.revision()).or_insert(Saving { hash: stamp.hash, at });
    }
}

selection! {
    struct LayoutColumns {
        id: RowId,
        uid: LayoutUid,
        origin: LayoutUid,
        title: String,
        author: String,
        note: String,
        face_down: bool,
        deleted_at: Option<DeletedAt>,
        cells: Vec<u8>,
    }
}

/// The layouts that meet an SQL condition, less any that cannot be read.
pub(in crate::store) fn select(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<(RowId, Lineage)>> {
    let mut layouts = db.prepare_cached(&format!("SELECT {} FROM layout WHERE {condition}", LayoutColumns::COLUMNS))?;
    let mut versions = db.prepare_cached("SELECT revision, hash, saved_at FROM layout_version WHERE layout_id = ?")?;
    let saving = |row: &rusqlite::Row<'_>| {
        Ok((row.get("revision")?, Saving { hash: row.get("hash")?, at: row.get("saved_at")? }))
    };
    let mut found = Vec::new();
    for row in readable(layouts.query_map(values, LayoutColumns::read)?) {
        let LayoutColumns { id, uid, origin, title, author, note, face_down, deleted_at, cells } = row?;
        let Some(layout) = blob::unpack_layout(&cells) else { continue };
        let saved = SavedLayout { uid, design: Design { layout, title, author, note }, face_down };
        let past = readable(versions.query_map([id], saving)?).collect::<Result<_>>()?;
        found.push((id, Lineage { saved, origin, deleted_at, past }));
    }
    Ok(found)
}

/// Writes a layout over the row `id`, or else as a new row, under a new uid if its own is taken. Gives it as stored.
pub(super) fn write(db: &Connection, id: Option<RowId>, lineage: Lineage) -> Result<SavedLayout> {
    let Lineage { mut saved, origin, deleted_at, past } = lineage;
    if id.is_none() && db.prepare_cached("SELECT 1 FROM layout WHERE uid = ?")?.exists([saved.uid])? {
        saved.uid = LayoutUid::random();
    }
    // Whoever has seen a board's mines under one title has seen them under all.
    let hash = LayoutHash::of(&saved.design.layout);
    saved.face_down &= !db.prepare_cached("SELECT 1 FROM layout WHERE hash = ? AND NOT face_down")?.exists([hash])?;
    if !saved.face_down {
        turn_up(db, hash)?;
    }
    let values = named_params! {
        ":id": id,
        ":uid": saved.uid,
        ":origin": origin,
        ":title": saved.design.title,
        ":author": saved.design.author,
        ":note": saved.design.note,
        ":face_down": saved.face_down,
        ":deleted_at": deleted_at,
        ":hash": hash,
        ":cells": blob::pack_layout(&saved.design.layout),
    };
    let id: RowId = put_row(db, "layout", id.is_some(), values)?;
    for (revision, saving) in past {
        db.prepare_cached(
            "INSERT INTO layout_version (layout_id, revision, hash, saved_at) VALUES (:id, :revision, :hash, :saved_at)
             ON CONFLICT DO UPDATE SET saved_at = :saved_at",
        )?
        .execute(named_params! { ":id": id, ":revision": revision, ":hash": saving.hash, ":saved_at": saving.at })?;
    }
    Ok(saved)
}
