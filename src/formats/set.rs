//! Files that hold several replays or layouts: zip files, Metasweeper's `.evfs` sets, and lists of share codes.

mod evfs;
mod zipped;

use std::borrow::Cow;

pub use zipped::zip;

use super::layout::{self, LayoutError};
use super::{Content, Error, MAX_MEGABYTES, check_length, read_single, text};
use crate::tr;

/// One of the things that a file holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    /// Its path within the file, or its number in a list of codes. It is safe to print. `None` is the file itself.
    pub name: Option<String>,
    pub content: Result<Content, Error>,
}

/// Why a set, or one of its members, cannot be unpacked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetError {
    #[error("{}", tr!("set-damaged"))]
    Damaged,
    #[error("{}", tr!("set-empty"))]
    Empty,
    #[error("{}", tr!("set-too-large", megabytes = MAX_MEGABYTES))]
    TooLarge,
    #[error("{}", tr!("set-nested"))]
    Nested,
    #[error("{}", tr!("set-unsupported"))]
    Unsupported,
}

type Members<'a> = Box<dyn Iterator<Item = Member> + Send + 'a>;

/// All that a file holds: one member for an ordinary file, and never none. Each replay or layout of a zip file or an
/// `.evfs` set is unpacked and read only when its turn comes, and a bad one does not stop the rest.
///
/// ```
/// let members: Vec<_> = minebook::formats::members(b"*..\n...", "corner.txt").collect();
/// assert!(matches!(&members[..], [only] if only.name.is_none() && only.content.is_ok()));
/// ```
pub fn members<'a>(bytes: &'a [u8], file_name: &str) -> impl Iterator<Item = Member> + Send + use<'a> {
    let files = match check_length(bytes) {
        Ok(()) if zipped::is_zip(bytes) => zipped::files(bytes),
        Ok(()) => return unzipped(bytes.into(), file_name),
        Err(error) => Err(error),
    };
    let inside = |(name, bytes): (String, Result<Vec<u8>, SetError>)| {
        let members = bytes.map_or_else(|error| only(Err(error.into())), |bytes| unzipped(bytes.into(), &name));
        members.map(move |Member { name: inner, content }| {
            let path = inner.map_or_else(|| name.clone(), |inner| format!("{name}/{inner}"));
            Member { name: Some(text::excerpt(&path)), content }
        })
    };
    match files {
        Ok(files) => Box::new(files.flat_map(inside)),
        Err(error) => only(Err(error)),
    }
}

fn unzipped<'a>(bytes: Cow<'a, [u8]>, file_name: &str) -> Members<'a> {
    if evfs::is_set(&bytes, file_name) {
        return Box::new(evfs::games(bytes));
    }
    match read_single(&bytes, file_name) {
        Err(Error::Layout(LayoutError::Several)) => {
            let numbered = (1usize..).zip(layout::read_all(&text::decode(&bytes)));
            Box::new(numbered.map(|(number, design)| Member {
                name: Some(format!("#{number}")),
                content: design.map(Content::Layout).map_err(Error::Layout),
            }))
        }
        content => only(content),
    }
}

fn only<'a>(content: Result<Content, Error>) -> Members<'a> {
    Box::new(std::iter::once(Member { name: None, content }))
}

#[cfg(test)]
mod tests;
