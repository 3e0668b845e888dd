//! Replays: our own, and those of Arbiter, Viennasweeper, Metasweeper and Minesweeper Clone.
//!
//! A reader of a foreign format only finds the board, the details and the mouse events. `playback` makes them a
//! record, and `script` turns a record back into events for the writers.

mod avf;
mod clock;
mod cursor;
mod date;
mod error;
mod event;
mod evf;
mod fingerprint;
mod json;
mod mvf;
mod playback;
mod rawvf;
mod rmv;
mod rules;
mod script;

pub(super) use cursor::Cursor;
pub use error::{ExportError, ReplayError};
pub use fingerprint::fingerprint;
pub use json::{JsonMove, MoveKind, stream_json};

use super::{MAX_BYTES, has_extension, text};
use crate::game::Record;

/// Reads a replay, whose format is told from its content. The name helps only with files that lack a signature.
pub fn read(bytes: &[u8], file_name: &str) -> Result<Record, ReplayError> {
    // Any binary file may begin as these formats do, so only its name makes it a damaged replay.
    let unsigned = |read: Result<Record, ReplayError>, extension| {
        read.map_err(|error| if has_extension(file_name, extension) { error } else { ReplayError::Unrecognised })
    };
    let record = match bytes {
        [b'*', b'r', b'm', b'v', ..] => rmv::read(bytes),
        [0x11, 0x4d, ..] => mvf::read(bytes),
        // Arbiter signs its files at the end, so one that is cut short is known only by its name.
        [35..=52, _, _, _, _, 3..=6, ..] if has_extension(file_name, "avf") || avf::is_signed(bytes) => {
            avf::read(bytes)
        }
        [8, 8, ..] | [16 | 30, 16, ..] => unsigned(mvf::read_old(bytes), "mvf"),
        [0, 0, ..] if has_extension(file_name, "mvf") => mvf::read_headerless(bytes),
        [0..=4, ..] => unsigned(evf::read(bytes), "evf"),
        [version @ 5..=8, ..] if has_extension(file_name, "evf") => Err(ReplayError::Version((*version).into())),
        _ => {
            let text = text::decode(bytes);
            match text::unfenced(&text) {
                bare if json::is_replay(bare) => return json::read(bare),
                _ if has_extension(file_name, "rawvf") || rawvf::is_replay(&text) => rawvf::read(&text),
                _ => Err(ReplayError::Unrecognised),
            }
        }
    }?;
    Ok(Record { original: Some(bytes.to_vec()), ..record })
}

/// The formats that we write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Evf,
    Rawvf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Json, Self::Evf, Self::Rawvf];

    /// The format with this extension, given without its dot and in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Evf => "evf",
            Self::Rawvf => "rawvf",
        }
    }

    /// The content of a file that [`read`] takes back with the same layout, outcome, time and clicks.
    pub fn write(self, record: &Record) -> Result<Vec<u8>, ExportError> {
        let bytes = match self {
            Self::Json => json::write(record),
            Self::Evf => evf::write(record)?,
            Self::Rawvf => rawvf::write(record)?.into_bytes(),
        };
        if bytes.len() > MAX_BYTES { Err(ExportError::TooLarge) } else { Ok(bytes) }
    }
}

#[cfg(test)]
mod tests;
