//! Taking in packs that may be here already, in an earlier or a later edition.

use rusqlite::{Connection, named_params};

use super::{Pack, PackUid, select, write};
use crate::store::connection::Durability;
use crate::store::error::Result;
use crate::store::layouts::{self, Superseded};
use crate::store::{Arrival, DeletedAt, Store};

impl Store {
    /// Takes in packs with their layouts, all or none. A later edition takes the place of the one here, and if both
    /// were edited, both are kept. Gives each one's uid here, and what it added.
    pub fn add_packs(&mut self, packs: &[Pack]) -> Result<Vec<(PackUid, Arrival)>> {
        self.write(Durability::Full, |db| packs.iter().map(|pack| take_in(db, pack)).collect())
    }
}

fn take_in(db: &Connection, theirs: &Pack) -> Result<(PackUid, Arrival)> {
    let arrived = layouts::take_in(db, &theirs.layouts, Superseded::GoesToBin)?;
    let has = |wanted| arrived.iter().any(|(_, arrival)| *arrival == wanted);
    let their_layouts: Vec<_> = arrived.iter().map(|(saved, _)| saved.uid).collect();

    let values = named_params! { ":origin": theirs.origin, ":uid": theirs.uid };
    let mut family = select(db, "origin = :origin ORDER BY uid <> :uid, id", values)?;
    family
        .retain(|(_, ours)| ours.editions.starts_with(&theirs.editions) || theirs.editions.starts_with(&ours.editions));
    let Some((id, ours)) = family.into_iter().min_by_key(|(_, ours)| ours.editions != theirs.editions) else {
        return Ok((write(db, None, theirs, &their_layouts)?, Arrival::New));
    };
    // In the same edition, a layout is new where the author and the player have both edited it. The pack gets the
    // author's, and the player's stays in the library.
    let is_later = theirs.editions.len() > ours.editions.len() || theirs.editions == ours.editions && has(Arrival::New);
    let deleted_at = DeletedAt::of_both(ours.deleted_at, theirs.deleted_at);
    let is_changed = is_later || deleted_at != ours.deleted_at;
    if is_changed {
        let our_layouts = ours.layouts.iter().map(|layout| layout.saved.uid).collect();
        let (kept, layouts) = if is_later { (theirs, their_layouts) } else { (&ours, our_layouts) };
        write(db, Some(id), &Pack { uid: ours.uid, deleted_at, ..kept.clone() }, &layouts)?;
    }
    let is_news = is_changed || has(Arrival::New) || has(Arrival::Enriched);
    Ok((ours.uid, if is_news { Arrival::Enriched } else { Arrival::Known }))
}
