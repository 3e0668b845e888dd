//! Saving from the editor, while another window may be saving the same layout.

use super::lineage::{self, Lineage};
use super::{LayoutStamp, LayoutUid, SavedLayout};
use crate::formats::layout::Design;
use crate::store::connection::Durability;
use crate::store::error::Result;
use crate::store::{Store, notes};

impl Store {
    /// Saves the changes from `seen` to `edited`, and gives the layout as it is stored. A new layout has no `seen`.
    ///
    /// Fields that another writer has changed meanwhile keep those changes. If both changed the cells, or both the
    /// title, this edit becomes a layout of its own, under another uid.
    pub fn save_layout(&mut self, edited: &SavedLayout, seen: Option<&LayoutStamp>) -> Result<SavedLayout> {
        self.write(Durability::Full, |db| {
            let family = "origin = (SELECT origin FROM layout WHERE uid = ?1) ORDER BY uid <> ?1, id DESC";
            let mut family = lineage::select(db, family, [edited.uid])?;
            // The writer may not have heard yet that its last save became a layout of its own.
            let as_seen = family.iter().position(|(_, kin)| seen.is_some_and(|seen| seen.revision() == kin.revision()));
            if family.is_empty() {
                return lineage::write(db, None, Lineage::under(edited.uid, edited.design.clone(), edited.face_down));
            }
            let (id, mut stored) = family.swap_remove(as_seen.unwrap_or(0));
            let combined = seen.and_then(|seen| combined(&stored.saved.design, seen, &edited.design));
            let id = combined.is_some().then_some(id);
            if id.is_none() {
                let parted_at = seen.and_then(|seen| stored.past.get(&seen.revision())).map(|saving| saving.at);
                stored.past.retain(|_, saving| Some(saving.at) <= parted_at);
                stored.saved.uid = LayoutUid::random();
            }
            stored.saved.design = combined.unwrap_or_else(|| edited.design.clone());
            stored.saved.face_down &= edited.face_down;
            stored.deleted_at = None;
            stored.note_revision();
            lineage::write(db, id, stored)
        })
    }
}

/// The stored layout with the changes from `seen` to `edited`, unless they clash with its own.
fn combined(stored: &Design, seen: &LayoutStamp, edited: &Design) -> Option<Design> {
    let (now, wanted) = (LayoutStamp::of(stored), LayoutStamp::of(edited));
    let pick = |was_changed_there: bool, is_changed_here: bool, agree: bool| match (was_changed_there, is_changed_here)
    {
        (_, false) => Some(stored),
        (false, true) => Some(edited),
        (true, true) => agree.then_some(stored),
    };
    Some(Design {
        layout: pick(now.hash != seen.hash, wanted.hash != seen.hash, now.hash == wanted.hash)?.layout.clone(),
        title: pick(now.title != seen.title, wanted.title != seen.title, now.title == wanted.title)?.title.clone(),
        author: notes::edited(&now.author, &seen.author, &wanted.author),
        note: notes::edited(&now.note, &seen.note, &wanted.note),
    })
}
