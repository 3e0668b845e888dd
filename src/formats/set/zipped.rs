//! The files in a zip file. Nothing is written to disk, so their paths are only names.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::SetError;
use crate::formats::{Error, MAX_BYTES, text};

/// Office and OpenDocument files are zip files too, and each has one of these.
const DOCUMENT_MARKS: [&str; 2] = ["[Content_Types].xml", "mimetype"];

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;
type NamedFile = (String, Result<Vec<u8>, SetError>);

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// A zip file of these files, each with a name of its own.
pub fn zip(files: impl Iterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect("distinct names");
        zip.write_all(&bytes).expect("writing to memory");
    }
    zip.finish().expect("writing to memory").into_inner()
}

/// The visible files, each unpacked in its turn. The limit is checked first, against the sizes that they state.
pub(super) fn files(bytes: &[u8]) -> Result<impl Iterator<Item = NamedFile>, Error> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| SetError::Damaged)?;
    if DOCUMENT_MARKS.into_iter().any(|name| archive.index_for_name(name).is_some()) {
        return Err(Error::Unrecognised);
    }
    let (mut wanted, mut total) = (Vec::new(), 0u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|_| SetError::Damaged)?;
        // Windows writes names in the computer's code page, which the format does not record.
        let name = text::decode(entry.name_raw()).into_owned();
        if entry.is_file() && !name.split(['/', '\\']).any(is_hidden) {
            // Entries may share their packed bytes, so those count too.
            total = total.saturating_add(entry.size().max(entry.compressed_size()));
            wanted.push((index, name));
        }
    }
    if total > MAX_BYTES as u64 {
        return Err(SetError::TooLarge.into());
    }
    if wanted.is_empty() {
        return Err(SetError::Empty.into());
    }
    Ok(wanted.into_iter().map(move |(index, name)| (name, unpack(&mut archive, index))))
}

fn is_hidden(part: &str) -> bool {
    part == "__MACOSX" || part.starts_with('.') && !matches!(part, "." | "..")
}

fn unpack(archive: &mut Archive<'_>, index: usize) -> Result<Vec<u8>, SetError> {
    let entry = archive.by_index_data(index).map_err(|_| SetError::Damaged)?;
    if entry.encrypted() || ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&entry.compression()) {
        return Err(SetError::Unsupported);
    }
    let file = archive.by_index(index).map_err(|_| SetError::Damaged)?;
    // A file that understates its size is given up after one byte too many.
    let (stated, mut bytes) = (file.size(), Vec::new());
    match file.take(stated + 1).read_to_end(&mut bytes) {
        Ok(len) if len as u64 != stated => Err(SetError::Damaged),
        Ok(_) if is_zip(&bytes) => Err(SetError::Nested),
        Ok(_) => Ok(bytes),
        Err(_) => Err(SetError::Damaged),
    }
}
