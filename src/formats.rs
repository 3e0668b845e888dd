//! Bytes to values and back. `docs/formats.md` describes the formats.
//!
//! Every reader takes untrusted bytes: it never panics, and needs time and memory in proportion to its input.

pub mod layout;
pub mod pack;
pub mod picture;
pub mod position;
pub mod replay;

mod bitmap;
mod board_file;
mod count;
#[cfg(test)]
mod damage;
mod json;
mod set;
mod table;
mod text;

pub use count::WrongCount;
pub use json::JsonError;
use layout::{Design, LayoutError};
use pack::{PackError, PackFile};
use replay::ReplayError;
pub use set::{Member, SetError, members, zip};
pub use table::{Alphabet, TableError};

use crate::game::Record;
use crate::tr;

/// The size limit of any file, and of all that a zip file holds.
pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;
const MAX_MEGABYTES: usize = 64;
/// Four times the largest board in its wordiest spelling. Longer text is not worth every reader's search.
const MAX_TEXT: usize = 4 << 20;

/// What a user's file turned out to hold.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Content {
    Layout(Design),
    Replay(Box<Record>),
    Pack(Box<PackFile>),
}

/// Why a file is neither a layout nor a replay.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{}", tr!("file-too-large", megabytes = MAX_MEGABYTES))]
    TooLarge,
    #[error("{}", tr!("file-empty"))]
    Empty,
    #[error("{}", tr!("file-unrecognised"))]
    Unrecognised,
    /// It holds several replays or layouts, which [`members`] gives.
    #[error("{}", tr!("file-several"))]
    Several,
    /// It shows a game in progress, which [`position::read_all`] gives.
    #[error("{}", tr!("layout-position"))]
    Position,
    #[error(transparent)]
    Set(#[from] SetError),
    #[error(transparent)]
    Layout(LayoutError),
    #[error(transparent)]
    Replay(ReplayError),
    #[error(transparent)]
    Pack(PackError),
}

/// Reads a file that holds one layout or replay. Its name matters only where its content is not enough.
pub fn read(bytes: &[u8], file_name: &str) -> Result<Content, Error> {
    let mut members = members(bytes, file_name);
    match (members.next(), members.next()) {
        (Some(only), None) => only.content,
        _ => Err(Error::Several),
    }
}

fn check_length(bytes: &[u8]) -> Result<(), Error> {
    match bytes.len() {
        0 => Err(Error::Empty),
        1..=MAX_BYTES => Ok(()),
        _ => Err(Error::TooLarge),
    }
}

/// Reads a file that is no zip file or `.evfs` set.
fn read_single(bytes: &[u8], file_name: &str) -> Result<Content, Error> {
    check_length(bytes)?;
    if picture::is_picture(bytes) {
        return layout::read(bytes).map(Content::Layout).map_err(Error::Layout);
    }
    let replay_error = match replay::read(bytes, file_name) {
        Ok(record) => return Ok(Content::Replay(Box::new(record))),
        Err(error) => error,
    };
    if let Some(pack) = pack::read(bytes) {
        return pack.map(|pack| Content::Pack(pack.into())).map_err(Error::Pack);
    }
    // An MBF layout can begin just like an EVF or an old MVF, so a failed replay may yet be a layout.
    layout::read(bytes).map(Content::Layout).map_err(|layout_error| match (replay_error, layout_error) {
        (ReplayError::Unrecognised, LayoutError::Unrecognised) => Error::Unrecognised,
        (ReplayError::Unrecognised, LayoutError::OnlyPosition) => Error::Position,
        (ReplayError::Unrecognised, error) => Error::Layout(error),
        (_, error) if has_extension(file_name, "mbf") => Error::Layout(error),
        (error, _) => Error::Replay(error),
    })
}

fn has_extension(file_name: &str, extension: &str) -> bool {
    file_name.rsplit_once('.').is_some_and(|(_, actual)| actual.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{BoardError, Size};
    use crate::testing::layout;

    #[test]
    fn a_layout_may_begin_like_a_replay() {
        assert_eq!(read(&[2, 1, 0, 1, 0, 0], "a"), Ok(Content::Layout(layout("*.").into())));
        assert!(matches!(read(b"Board:\n*.", "a"), Ok(Content::Layout(_))));
    }

    #[test]
    fn the_error_is_that_of_the_likelier_format() {
        let (file, outside) = ([2, 1, 0, 1, 5, 0], BoardError::MineOutside(Size::of(2, 1)));
        assert_eq!(read(&file, "a.MBF"), Err(Error::Layout(outside.into())));
        assert_eq!(read(&file, "a.evf"), Err(Error::Replay(BoardError::SizeRange.into())));
        assert_eq!(read(b"\x03\x01MVR replay of another program", "a.mvr"), Err(Error::Unrecognised));
        assert_eq!(read(b"Minutes\nBoard:\nAnn and Bob", "a.txt"), Err(Error::Unrecognised));
        assert_eq!(read(b"1 ? ?\n1 2 ?", "a.txt"), Err(Error::Position));
        assert_eq!(read(b"Dear friend", "a.txt"), Err(Error::Unrecognised));
        assert_eq!(read(&vec![0; MAX_BYTES + 1], "a.evf"), Err(Error::TooLarge));
    }
}
