//! Metasweeper's `.board` files: a header, then the mines in a `[real]` section.

use super::{Design, LayoutError, grid};
use crate::formats::text::{self, Header};

const SIGNATURE: &str = "# MINESWEEPER-BOARD";

pub(super) fn read(text: &str) -> Option<Result<Design, LayoutError>> {
    let signed = |line: &str| line.get(..SIGNATURE.len()).is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE));
    text::filled_lines(text).any(|(_, line)| signed(line)).then(|| parse(text))
}

/// A row too may begin with `#`, for a mine, but it holds no word.
fn is_comment(line: &str) -> bool {
    line.starts_with('#')
        && grid::from_rows(std::iter::once(line)).is_err_and(|error| matches!(error, LayoutError::Symbol { .. }))
}

fn parse(text: &str) -> Result<Design, LayoutError> {
    let mut lines = text::filled_lines(text);
    let header = Header::until("[real]", &mut lines).ok_or(LayoutError::NoRealSection)?;
    let rows = lines.map(|(_, line)| line).take_while(|line| !line.starts_with('[')).filter(|line| !is_comment(line));
    let layout = grid::from_rows(rows)?;
    let size = layout.size();
    for (key, found) in
        [("rows", size.height().into()), ("columns", size.width().into()), ("mines", layout.spec().mines())]
    {
        if let Some(stated) = header.get(key).filter(|stated| stated.parse() != Ok(found)) {
            return Err(LayoutError::Header { key, stated: text::excerpt(stated), found });
        }
    }
    let field = |key| header.get(key).unwrap_or_default().to_owned();
    Ok(Design { author: field("author"), note: field("comment"), ..layout.into() })
}
