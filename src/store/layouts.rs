use sha1::{Digest, Sha1};

use super::connection::Durability;
use super::error::Result;
use super::{Store, blob};
use crate::board::Layout;
use crate::formats::layout::Design;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct LayoutId(pub(super) u32);

/// Stands for a layout's mines and start cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LayoutHash(pub(super) [u8; 20]);

impl LayoutHash {
    pub fn of(layout: &Layout) -> Self {
        Self(Sha1::digest(blob::layout_codes(layout)).into())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SavedLayout {
    pub id: LayoutId,
    pub design: Design,
    /// It came from someone else, and its owner has neither played it nor chosen to look.
    pub face_down: bool,
}

impl Store {
    /// The layouts that can be read, the newest first.
    pub fn layouts(&self) -> Result<Vec<SavedLayout>> {
        let mut select =
            self.db.prepare_cached("SELECT id, title, author, note, face_down, cells FROM layout ORDER BY id DESC")?;
        let rows = select.query_map([], |row| {
            let (id, title, author, note, face_down, cells): (_, _, _, _, _, Vec<u8>) = row.try_into()?;
            let saved = |layout| SavedLayout { id, design: Design { layout, title, author, note }, face_down };
            Ok(blob::unpack_layout(&cells).map(saved))
        })?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// Saves a layout under `id`, which need not exist any more, or else as a new one.
    pub fn save_layout(&mut self, id: Option<LayoutId>, design: &Design, face_down: bool) -> Result<LayoutId> {
        self.write(Durability::Full, |db| replace(db, id, design, face_down))
    }

    /// Saves those layouts that are not yet there under the same title, all or none. Tells how many that was.
    pub fn add_new_layouts<'a>(&mut self, layouts: impl IntoIterator<Item = (&'a Design, bool)>) -> Result<usize> {
        self.write(Durability::Full, |db| {
            let mut twin = db.prepare_cached("SELECT 1 FROM layout WHERE hash = ? AND title = ?")?;
            let mut added = 0;
            for (design, face_down) in layouts {
                if !twin.exists((LayoutHash::of(&design.layout).0, &design.title))? {
                    replace(db, None, design, face_down)?;
                    added += 1;
                }
            }
            Ok(added)
        })
    }

    pub fn delete_layout(&mut self, id: LayoutId) -> Result<()> {
        self.execute("DELETE FROM layout WHERE id = ?", [id])
    }

    /// Whether any layout was ever saved, even if it has been deleted since.
    pub fn has_had_layouts(&self) -> Result<bool> {
        Ok(self.db.prepare("SELECT 1 FROM sqlite_sequence WHERE name = 'layout'")?.exists([])?)
    }
}

fn replace(db: &rusqlite::Connection, id: Option<LayoutId>, design: &Design, face_down: bool) -> Result<LayoutId> {
    let Design { layout, title, author, note } = design;
    let sql = "REPLACE INTO layout (id, title, author, note, face_down, hash, cells) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id";
    let values = (id, title, author, note, face_down, LayoutHash::of(layout).0, blob::pack_layout(layout));
    Ok(db.prepare_cached(sql)?.query_row(values, |row| row.get(0))?)
}
