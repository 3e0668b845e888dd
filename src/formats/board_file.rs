//! Metasweeper's `.board` files: a header, then the mines in a `[real]` section and a position in a `[view]` section.

use super::table::{self, Alphabet, TableError};
use super::text::{self, Header};
use crate::board::Size;

const SIGNATURE: &str = "# MINESWEEPER-BOARD";

pub(super) struct Section<'a> {
    pub header: Header<'a>,
    pub rows: Vec<&'a str>,
}

pub(super) fn is_signed(text: &str) -> bool {
    let signed = |line: &str| line.get(..SIGNATURE.len()).is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE));
    text::filled_lines(text).any(|(_, line)| signed(line))
}

/// The section with this name, brackets included.
pub(super) fn section<'a>(text: &'a str, name: &str) -> Option<Section<'a>> {
    let mut lines = text::filled_lines(text);
    let header = Header::until(name, &mut lines)?;
    let rows = lines.map(|(_, line)| line).take_while(|line| !line.starts_with('[')).filter(|line| !is_comment(line));
    Some(Section { header, rows: rows.take(usize::from(Size::MAX_SIDE) + 1).collect() })
}

/// A row too may begin with `#`, but it holds no word.
fn is_comment(line: &str) -> bool {
    let strange = |alphabet| matches!(table::of_rows([line].into_iter(), alphabet), Err(TableError::Strange { .. }));
    line.starts_with('#') && strange(Alphabet::Layout) && strange(Alphabet::Position)
}

pub(super) fn check_size(header: &Header<'_>, size: Size) -> Result<(), TableError> {
    check(header, "rows", size.height().into())?;
    check(header, "columns", size.width().into())
}

/// Checks what the header says under this key, if anything.
pub(super) fn check(header: &Header<'_>, key: &'static str, found: usize) -> Result<(), TableError> {
    match header.get(key).filter(|stated| stated.parse() != Ok(found)) {
        Some(stated) => Err(TableError::Header { key, stated: text::excerpt(stated), found }),
        None => Ok(()),
    }
}
