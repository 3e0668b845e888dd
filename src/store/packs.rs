//! Packs: saved layouts in an order, under a title.

mod merging;
mod visits;

use rusqlite::{Connection, Params, named_params};
use uuid::Uuid;
pub use visits::Visit;

use super::columns::put_row;
use super::connection::Durability;
use super::error::{Result, readable};
use super::{DeletedAt, LayoutUid, Lineage, Store, layouts};
use crate::formats::pack::PackFile;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PackUid(pub(super) Uuid);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pack {
    pub uid: PackUid,
    pub title: String,
    pub author: String,
    pub note: String,
    pub layouts: Vec<Lineage>,
    /// Shared by the packs that came of one when two edits of it were both kept.
    origin: PackUid,
    /// A uid for each time that it was saved, the oldest first.
    editions: Vec<Uuid>,
    deleted_at: Option<DeletedAt>,
}

/// A pack as its author wants it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackEdit {
    pub title: String,
    pub author: String,
    pub note: String,
    pub layouts: Vec<LayoutUid>,
    uid: PackUid,
    /// Those of the pack that the edit began from, and one for the edit.
    editions: Vec<Uuid>,
}

impl Default for PackEdit {
    /// A new pack.
    fn default() -> Self {
        let (title, author, note, layouts) = Default::default();
        Self { title, author, note, layouts, uid: PackUid(Uuid::now_v7()), editions: vec![Uuid::now_v7()] }
    }
}

impl Pack {
    /// A pack that every database has, under the same uid.
    pub fn shipped(uid: Uuid, [title, author, note]: [String; 3], layouts: Vec<Lineage>) -> Self {
        Self {
            uid: PackUid(uid),
            title,
            author,
            note,
            layouts,
            origin: PackUid(uid),
            editions: Vec::new(),
            deleted_at: None,
        }
    }

    pub fn edit(&self) -> PackEdit {
        let Self { uid, title, author, note, mut editions, .. } = self.clone();
        editions.push(Uuid::now_v7());
        PackEdit {
            title,
            author,
            note,
            layouts: self.layouts.iter().map(|layout| layout.saved.uid).collect(),
            uid,
            editions,
        }
    }

    pub fn file(&self) -> PackFile {
        let Self { origin, title, author, note, editions, .. } = self.clone();
        PackFile {
            uid: origin.0,
            editions,
            title,
            author,
            note,
            layouts: self.layouts.iter().map(Lineage::listed).collect(),
        }
    }
}

impl From<PackFile> for Pack {
    fn from(PackFile { uid, editions, title, author, note, layouts }: PackFile) -> Self {
        Self {
            editions,
            ..Self::shipped(uid, [title, author, note], layouts.into_iter().map(Lineage::of_listed).collect())
        }
    }
}

impl Store {
    /// The packs and their layouts, less what is in the bin, the oldest first.
    pub fn packs(&self) -> Result<Vec<Pack>> {
        let mut packs = self.all_packs()?;
        packs.retain(|pack| pack.deleted_at.is_none());
        packs.iter_mut().for_each(|pack| pack.layouts.retain(|layout| !layout.is_in_bin()));
        Ok(packs)
    }

    /// Those in the bin too.
    pub fn all_packs(&self) -> Result<Vec<Pack>> {
        let _snapshot = self.db.unchecked_transaction()?;
        Ok(select(&self.db, "TRUE ORDER BY id", [])?.into_iter().map(|(_, pack)| pack).collect())
    }

    /// Whether any pack was ever saved, even if it has been deleted since.
    pub fn has_had_packs(&self) -> Result<bool> {
        Ok(self.db.prepare("SELECT 1 FROM sqlite_sequence WHERE name = 'pack'")?.exists([])?)
    }

    /// Gives the uid under which it is stored: another, if the pack has been changed since the edit began, so that
    /// both are kept.
    pub fn save_pack(&mut self, edit: &PackEdit) -> Result<PackUid> {
        self.write(Durability::Full, |db| {
            let PackEdit { title, author, note, layouts, uid, editions } = edit.clone();
            let stored = select(db, "uid = ?", [uid])?.pop();
            let id = stored.as_ref().filter(|(_, stored)| editions.starts_with(&stored.editions)).map(|(id, _)| *id);
            let origin = stored.map_or(uid, |(_, stored)| stored.origin);
            let pack = Pack { uid, title, author, note, layouts: Vec::new(), origin, editions, deleted_at: None };
            write(db, id, &pack, &layouts)
        })
    }
}

selection! {
    struct PackColumns {
        id: i64,
        uid: PackUid,
        origin: PackUid,
        title: String,
        author: String,
        note: String,
        editions: String,
        deleted_at: Option<DeletedAt>,
    }
}

/// The packs that meet an SQL condition, each with its row.
fn select(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<(i64, Pack)>> {
    const IN_PACK: &str = "id IN (SELECT layout_id FROM pack_layout WHERE pack_id = ?1)
                           ORDER BY (SELECT min(place) FROM pack_layout INDEXED BY pack_layout_by_layout
                                     WHERE pack_id = ?1 AND layout_id = layout.id)";
    let mut packs = db.prepare_cached(&format!("SELECT {} FROM pack WHERE {condition}", PackColumns::COLUMNS))?;
    let pack = |row: Result<PackColumns>| {
        let PackColumns { id, uid, origin, title, author, note, editions, deleted_at } = row?;
        let layouts = layouts::select(db, IN_PACK, [id])?.into_iter().map(|(_, layout)| layout).collect();
        // Without its editions a pack is merely taken for an early one.
        let editions = serde_json::from_str(&editions).unwrap_or_default();
        Ok((id, Pack { uid, title, author, note, layouts, origin, editions, deleted_at }))
    };
    readable(packs.query_map(values, PackColumns::read)?).map(pack).collect()
}

/// Writes a pack of these layouts over the row `id`, or else as a new row, under a new uid if its own is taken.
fn write(db: &Connection, id: Option<i64>, pack: &Pack, layouts: &[LayoutUid]) -> Result<PackUid> {
    let is_taken = id.is_none() && db.prepare_cached("SELECT 1 FROM pack WHERE uid = ?")?.exists([pack.uid])?;
    let uid = if is_taken { PackUid(Uuid::now_v7()) } else { pack.uid };
    let values = named_params! {
        ":id": id,
        ":uid": uid,
        ":origin": pack.origin,
        ":title": pack.title,
        ":author": pack.author,
        ":note": pack.note,
        ":editions": serde_json::json!(pack.editions).to_string(),
        ":deleted_at": pack.deleted_at,
    };
    let id: i64 = put_row(db, "pack", id.is_some(), values)?;
    db.execute("DELETE FROM pack_layout WHERE pack_id = ?", [id])?;
    for (place, layout) in (0u32..).zip(layouts) {
        db.prepare_cached(
            "INSERT INTO pack_layout (pack_id, place, layout_id) SELECT :pack, :place, id FROM layout WHERE uid = :layout",
        )?
        .execute(named_params! { ":pack": id, ":place": place, ":layout": layout })?;
    }
    Ok(uid)
}
