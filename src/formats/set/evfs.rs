//! Metasweeper's sets: a version and the length of a checksum, then a name, an EVF file and a checksum for each game.

use std::borrow::Cow;

use super::{Member, SetError};
use crate::formats::replay::{self, Cursor};
use crate::formats::{Content, Error, has_extension, text};

const VERSION: u8 = 0;

/// A set begins as version 0 of EVF does, so under another name it is known by its games ending where the file ends.
pub(super) fn is_set(bytes: &[u8], file_name: &str) -> bool {
    let Some((checksum_len, mut games)) = header(bytes) else { return false };
    while !games.0.is_empty() && !has_extension(file_name, "evfs") {
        if game(&mut games, checksum_len).is_none_or(|(_, evf)| evf.is_empty()) {
            return false;
        }
    }
    true
}

/// The games, and then an error if the set is cut short.
pub(super) fn games(bytes: Cow<'_, [u8]>) -> impl Iterator<Item = Member> {
    let (checksum_len, mut left) = header(&bytes).map_or((0, 0), |(checksum_len, games)| (checksum_len, games.0.len()));
    std::iter::from_fn(move || {
        let mut rest = Cursor(Some(&bytes[bytes.len() - left..]).filter(|rest| !rest.is_empty())?);
        let Some((name, evf)) = game(&mut rest, checksum_len) else {
            left = 0;
            return Some(Member { name: None, content: Err(SetError::Damaged.into()) });
        };
        left = rest.0.len();
        let content = replay::read(evf, ".evf").map(|record| Content::Replay(record.into())).map_err(Error::Replay);
        Some(Member { name: Some(text::excerpt(&String::from_utf8_lossy(name))), content })
    })
}

fn header(bytes: &[u8]) -> Option<(usize, Cursor<'_>)> {
    let (&[VERSION, high, low], games @ [_, ..]) = bytes.split_first_chunk()? else { return None };
    Some((u16::from_be_bytes([high, low]).into(), Cursor(games)))
}

/// The name and the EVF file of the next game.
fn game<'a>(games: &mut Cursor<'a>, checksum_len: usize) -> Option<(&'a [u8], &'a [u8])> {
    let (name, len) = (games.until(0).ok()?, games.u32().ok()?);
    let evf = games.take(len as usize).ok()?;
    games.skip(checksum_len).ok()?;
    Some((name, evf))
}
