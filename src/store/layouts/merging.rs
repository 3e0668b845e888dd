//! Taking in layouts that may be here already. That only ever adds knowledge, whatever the order or repetition.

use rusqlite::{Connection, named_params};

use super::lineage::{self, Lineage, RowId};
use super::{LayoutHash, SavedLayout};
use crate::store::connection::Durability;
use crate::store::error::Result;
use crate::store::{Arrival, DeletedAt, Store, bin, notes};

impl Store {
    /// Takes in layouts from elsewhere, all or none. Gives each as it is stored here, and what it added.
    ///
    /// Of two copies of one layout, the one that was edited on from the other holds. If both were edited, both are
    /// kept. Layouts with the same cells and title are one, wherever they came from.
    pub fn add_layouts(&mut self, layouts: &[Lineage]) -> Result<Vec<(SavedLayout, Arrival)>> {
        self.write(Durability::Full, |db| take_in(db, layouts, Superseded::Goes))
    }
}

/// What becomes of a layout here when a later state of it arrives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum Superseded {
    /// Its owner made the edit, in another copy of the database.
    Goes,
    /// Someone else made it, so cells that the owner has seen, and may have drawn, wait in the bin.
    GoesToBin,
}

pub(in crate::store) fn take_in(
    db: &Connection,
    layouts: &[Lineage],
    superseded: Superseded,
) -> Result<Vec<(SavedLayout, Arrival)>> {
    // Copies go first, or a layout could be taken for the twin of one that is about to be brought up to date.
    let copies: Vec<_> = layouts.iter().map(|theirs| take_in_copy(db, theirs, superseded)).collect::<Result<_>>()?;
    let rest = |(theirs, done): (_, Option<_>)| done.map_or_else(|| take_in_other(db, theirs), Ok);
    layouts.iter().zip(copies).map(rest).collect()
}

/// Deals with a layout that is an earlier, the same or a later state of one here.
fn take_in_copy(db: &Connection, theirs: &Lineage, superseded: Superseded) -> Result<Option<(SavedLayout, Arrival)>> {
    let values = named_params! { ":origin": theirs.origin, ":uid": theirs.saved.uid };
    let family = lineage::select(db, "origin = :origin ORDER BY uid <> :uid, id", values)?;
    let follows = |later: &Lineage, earlier: &Lineage| {
        // An edit that was later taken back leaves each in the other's past, and then both are kept.
        later.past.contains_key(&earlier.revision()) && !earlier.past.contains_key(&later.revision())
    };
    let same = family.iter().find(|(_, ours)| ours.revision() == theirs.revision());
    let found = same.or_else(|| family.iter().find(|(_, ours)| follows(ours, theirs))).map(|ours| (ours, &ours.1));
    let found = found.or_else(|| family.iter().find(|(_, ours)| follows(theirs, ours)).map(|ours| (ours, theirs)));
    let Some(((id, ours), later)) = found else { return Ok(None) };
    if superseded == Superseded::GoesToBin
        && !ours.saved.face_down
        && ours.saved.design.layout != later.saved.design.layout
    {
        let earlier = Lineage::new(ours.saved.design.clone(), false);
        lineage::write(db, None, Lineage { deleted_at: Some(bin::now(db)?), ..earlier })?;
    }
    enrich(db, *id, ours, theirs, later.saved.clone()).map(Some)
}

/// Adds a layout, or joins it to its twin. One without a title is the twin of any with its cells.
fn take_in_other(db: &Connection, theirs: &Lineage) -> Result<(SavedLayout, Arrival)> {
    let design = &theirs.saved.design;
    let values = named_params! { ":hash": LayoutHash::of(&design.layout), ":title": design.title };
    let twins =
        "hash = :hash AND (title = :title OR '' IN (title, :title)) ORDER BY title <> :title, title, id LIMIT 1";
    let Some((id, ours)) = lineage::select(db, twins, values)?.pop() else {
        return Ok((lineage::write(db, None, theirs.clone())?, Arrival::New));
    };
    let mut joined = ours.saved.clone();
    joined.design.title = notes::both(&joined.design.title, &design.title);
    joined.design.author = notes::both(&joined.design.author, &design.author);
    joined.design.note = notes::both(&joined.design.note, &design.note);
    enrich(db, id, &ours, theirs, joined)
}

/// Gives our layout the design of `kept`, and all else that either copy knows.
fn enrich(
    db: &Connection,
    id: RowId,
    ours: &Lineage,
    theirs: &Lineage,
    kept: SavedLayout,
) -> Result<(SavedLayout, Arrival)> {
    let was_seen = |copy: &Lineage| !copy.saved.face_down && copy.saved.design.layout == kept.design.layout;
    let face_down = !was_seen(ours) && !was_seen(theirs);
    let mut merged = Lineage {
        saved: SavedLayout { uid: ours.saved.uid, face_down, ..kept },
        deleted_at: DeletedAt::of_both(ours.deleted_at, theirs.deleted_at),
        ..ours.clone()
    };
    for (&revision, &saving) in &theirs.past {
        merged.past.entry(revision).and_modify(|kept| kept.at = kept.at.min(saving.at)).or_insert(saving);
    }
    merged.note_revision();
    let is_news = (&merged.saved, merged.deleted_at) != (&ours.saved, ours.deleted_at);
    let saved = if merged == *ours { merged.saved } else { lineage::write(db, Some(id), merged)? };
    Ok((saved, if is_news { Arrival::Enriched } else { Arrival::Known }))
}
