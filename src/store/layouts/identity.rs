//! The ways in which layouts are told apart. Databases and drafts hold these values, so no recipe may change.

use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};
use uuid::{Builder, Uuid};

use crate::board::Layout;
use crate::formats::layout::Design;
use crate::store::blob;

/// Stands for a saved layout through all its edits, and in every copy of the database.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LayoutUid(pub(in crate::store) Uuid);

impl LayoutUid {
    pub fn random() -> Self {
        Self(Uuid::now_v7())
    }

    /// For a layout that many databases have had from the start: one that was saved as their row `id` before there
    /// were uids, or with an `id` of 0, one that Minebook ships.
    pub(in crate::store) fn first(revision: Uuid, id: i64) -> Self {
        Self(digest(Sha1::new_with_prefix(revision).chain_update(id.to_be_bytes())))
    }
}

/// Stands for a layout's mines and start cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LayoutHash(pub(in crate::store) [u8; 20]);

impl LayoutHash {
    pub fn of(layout: &Layout) -> Self {
        Self(Sha1::digest(blob::layout_codes(layout)).into())
    }
}

/// A layout as a writer last saw it, which tells what that writer has changed and what another has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LayoutStamp {
    pub hash: LayoutHash,
    pub title: String,
    pub author: String,
    pub note: String,
}

impl LayoutStamp {
    pub fn of(Design { layout, title, author, note }: &Design) -> Self {
        Self { hash: LayoutHash::of(layout), title: title.clone(), author: author.clone(), note: note.clone() }
    }

    /// Stands for all of it.
    pub(in crate::store) fn revision(&self) -> Uuid {
        // No UTF-8 text holds the byte 0xFF, so it keeps the three apart.
        let texts = [&self.title, &self.author, &self.note].into_iter();
        digest(
            texts.fold(Sha1::new_with_prefix(self.hash.0), |hasher, text| {
                hasher.chain_update(text).chain_update([0xFF])
            }),
        )
    }
}

fn digest(hasher: Sha1) -> Uuid {
    let digest = hasher.finalize();
    Builder::from_custom_bytes(std::array::from_fn(|index| digest[index])).into_uuid()
}
