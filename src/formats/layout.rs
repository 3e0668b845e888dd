//! Layouts, in every format that people trade them in.

pub mod card;

pub(super) mod code;
mod error;
mod grid;
mod json;
mod json_rows;
mod link;
mod mbf;
mod metasweeper;
mod mine;
mod several;
mod tatham;
mod warning;

pub use code::MAX_NOTE_CHARS;
pub use error::LayoutError;
pub use grid::rows;
pub(super) use json_rows::Rows;
pub use mine::of_finished_game;
pub use warning::Warning;

use super::{MAX_TEXT, text};
use crate::board::Layout;

/// A layout and what its author says about it. What is unknown is empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Design {
    pub layout: Layout,
    pub title: String,
    pub author: String,
    pub note: String,
}

impl From<Layout> for Design {
    fn from(layout: Layout) -> Self {
        Self { layout, title: String::new(), author: String::new(), note: String::new() }
    }
}

/// Reads a file or a paste, whose format is told from its content.
///
/// ```
/// use minebook::formats::layout;
///
/// let design = layout::read(b"Corner\n\nx . .\n. . S\n")?;
/// assert_eq!(design.title, "Corner");
/// assert_eq!(layout::rows(&design.layout), ["*..", "..S"]);
/// # Ok::<(), layout::LayoutError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Design, LayoutError> {
    if let Some(card) = card::read(bytes) {
        return card;
    }
    // MBF has no signature, but text never passes for a sound one: it would list the same mine again and again.
    let binary_error = match mbf::read(bytes) {
        Some(Ok(design)) => return Ok(design),
        Some(Err(error)) => error,
        None => LayoutError::Unrecognised,
    };
    let text = text::decode(bytes);
    if text.bytes().any(|byte| byte < b'\t') { Err(binary_error) } else { read_text(text::unfenced(&text)) }
}

/// Every layout in a pasted text: one for each share code, link or Tatham ID if it has several, and never none.
pub fn read_all(text: &str) -> Vec<Result<Design, LayoutError>> {
    match read_text(text::unfenced(text)) {
        Err(LayoutError::Several) => several::read(text),
        only => vec![only],
    }
}

/// Reads a share code, a link or a Tatham ID. Gives `None` for any other text, such as a title or a file's name.
pub fn read_shared(text: &str) -> Option<Result<Design, LayoutError>> {
    const SHARED: [Reader; 6] =
        [several::refuse, code::read, link::read, tatham::read, link::refuse_server_game, tatham::refuse_seed];
    SHARED.iter().find_map(|read| read(text))
}

/// Gives `None` for text that is not in its format.
type Reader = fn(&str) -> Option<Result<Design, LayoutError>>;

fn read_text(text: &str) -> Result<Design, LayoutError> {
    const MARKED: [Reader; 7] =
        [metasweeper::read, tatham::read_saved, several::refuse, code::read, link::read, tatham::read, mine::read];
    // These could be a grid's title or its rows of digits, so they count only where there is no grid.
    const UNMARKED: [Reader; 3] = [mbf::read_hex, link::refuse_server_game, tatham::refuse_seed];
    if let Some(json) = json::read(text) {
        return json;
    }
    if text.len() > MAX_TEXT {
        return Err(LayoutError::Unrecognised);
    }
    let first_of = |readers: &[Reader]| readers.iter().find_map(|read| read(text));
    first_of(&MARKED).unwrap_or_else(|| grid::read(text).or_else(|error| first_of(&UNMARKED).unwrap_or(Err(error))))
}

/// The formats that we write.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Grid,
    Code,
    Json,
    Mbf,
    Link,
    Tatham,
}

impl Format {
    pub const ALL: [Self; 6] = [Self::Grid, Self::Code, Self::Json, Self::Mbf, Self::Link, Self::Tatham];

    /// The content of a file. All but MBF are UTF-8 and end in a line break.
    pub fn write(self, design: &Design) -> Vec<u8> {
        let text = match self {
            Self::Mbf => return mbf::write(&design.layout),
            Self::Grid => rows(&design.layout).join("\n"),
            Self::Code => code::write(design),
            Self::Json => json::write(design),
            Self::Link => link::write(&design.layout),
            Self::Tatham => tatham::write(&design.layout),
        };
        (text + "\n").into_bytes()
    }

    /// The layout as text for the clipboard. Not for MBF, which is binary.
    pub fn text(self, design: &Design) -> String {
        String::from_utf8_lossy(&self.write(design)).trim_end().to_owned()
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Mbf => "mbf",
            Self::Grid | Self::Code | Self::Link | Self::Tatham => "txt",
        }
    }
}

#[cfg(test)]
mod tests;
