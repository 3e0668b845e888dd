//! A pack of layouts in one file. Its boards are share codes, so that a text editor shows no mines.

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::json::{self, JsonError};
use super::layout::{Design, LayoutError, code};
use super::text;
use crate::tr;

const FORMAT: &str = "minebook-pack";
pub const EXTENSION: &str = "mbpack";
pub const MAX_LAYOUTS: usize = 1000;

/// What a pack's file holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PackFile {
    /// The same in every edition.
    pub uid: Uuid,
    /// One for each time that the pack was saved, the oldest first.
    pub editions: Vec<Uuid>,
    pub title: String,
    pub author: String,
    pub note: String,
    pub layouts: Vec<Listed>,
}

/// A layout, with what lets a later edition of the pack find it again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listed {
    pub uid: Uuid,
    pub design: Design,
    pub past: Vec<PastState>,
}

/// A state in which a layout has been saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PastState {
    pub revision: Uuid,
    /// The hash of its cells.
    pub board: [u8; 20],
    /// Milliseconds since 1970 UTC.
    pub saved_at: i64,
}

/// Why a pack is refused. Layouts are numbered from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error("{}", tr!("pack-too-long", max = MAX_LAYOUTS))]
    TooLong,
    #[error("{}", tr!("pack-layout-damaged", number = .0, cause = .1.to_string()))]
    Layout(usize, LayoutError),
}

#[derive(Serialize, Deserialize)]
struct File {
    uid: Uuid,
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
    #[serde(default)]
    editions: Vec<Uuid>,
    layouts: Vec<FileLayout>,
}

#[derive(Serialize, Deserialize)]
struct FileLayout {
    uid: Uuid,
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
    code: String,
    /// The revision, the hash of the cells in hexadecimal, and the time.
    #[serde(default)]
    past: Vec<(Uuid, String, i64)>,
}

impl FileLayout {
    fn of(Listed { uid, design, past }: &Listed) -> Self {
        let Design { layout, title, author, note } = design.clone();
        let past = past.iter().map(|state| (state.revision, HEXLOWER.encode(&state.board), state.saved_at)).collect();
        Self { uid: *uid, title, author, note, code: code::write(&layout.into()), past }
    }

    fn listed(self) -> Result<Listed, LayoutError> {
        let Self { uid, title, author, note, code, past } = self;
        let layout = code::read(&code).unwrap_or(Err(LayoutError::CodeDamaged))?.layout;
        let state = |(revision, board, saved_at): (Uuid, String, i64)| {
            Some(PastState { revision, board: HEXLOWER.decode(board.as_bytes()).ok()?.try_into().ok()?, saved_at })
        };
        let past = past.into_iter().map(state).collect::<Option<_>>().ok_or(LayoutError::CodeDamaged)?;
        Ok(Listed { uid, design: Design { layout, title, author, note }, past })
    }
}

/// Gives `None` for what is not a pack. One that is damaged anywhere is refused whole.
pub(super) fn read(bytes: &[u8]) -> Option<Result<PackFile, PackError>> {
    let text = text::decode(bytes);
    let text = text::unfenced(&text);
    json::names_format(text, FORMAT).then(|| {
        let File { uid, title, author, note, editions, layouts } = json::read(FORMAT, text)?;
        if layouts.len() > MAX_LAYOUTS {
            return Err(PackError::TooLong);
        }
        let listed =
            |(number, layout): (usize, FileLayout)| layout.listed().map_err(|cause| PackError::Layout(number, cause));
        Ok(PackFile {
            uid,
            editions,
            title,
            author,
            note,
            layouts: (1..).zip(layouts).map(listed).collect::<Result<_, _>>()?,
        })
    })
}

pub fn write(pack: &PackFile) -> Vec<u8> {
    let PackFile { uid, editions, title, author, note, .. } = pack.clone();
    let file = File { uid, title, author, note, editions, layouts: pack.layouts.iter().map(FileLayout::of).collect() };
    (serde_json::to_string_pretty(&json::labelled(FORMAT, file)).expect("plain values always serialise") + "\n").into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::layout;

    fn sample(count: usize) -> PackFile {
        let past = vec![PastState { revision: Uuid::max(), board: [7; 20], saved_at: 5 }];
        let design = Design { note: "Two\nlines".into(), ..layout("*.S .*.").into() };
        let (layouts, [title, author, note]) =
            (vec![Listed { uid: Uuid::max(), design, past }; count], ["题", "b", "c"].map(String::from));
        PackFile { uid: Uuid::nil(), editions: vec![Uuid::max()], title, author, note, layouts }
    }

    #[test]
    fn a_pack_comes_back_whole_and_shows_no_mine() {
        let bytes = write(&sample(2));
        assert_eq!((read(&bytes), bytes.contains(&b'*')), (Some(Ok(sample(2))), false));
    }

    #[test]
    fn a_pack_that_is_damaged_cut_newer_or_too_long_is_refused_with_the_cause() {
        let text = String::from_utf8(write(&sample(2))).unwrap();
        let refusal = |text: &str| read(text.as_bytes()).unwrap().unwrap_err();
        let (before, after) = text.rsplit_once("MBK1-").unwrap();
        assert_eq!(refusal(&format!("{before}MBK1-A{after}")), PackError::Layout(2, LayoutError::CodeDamaged));
        assert!(matches!(refusal(before), PackError::Json(JsonError::Invalid(_))));
        assert_eq!(refusal(&text.replace("\"version\": 1", "\"version\": 9")), JsonError::Version(9).into());
        assert_eq!(read(&write(&sample(MAX_LAYOUTS + 1))), Some(Err(PackError::TooLong)));
    }
}
