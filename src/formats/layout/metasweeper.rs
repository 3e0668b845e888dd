//! The `[real]` section of Metasweeper's `.board` files.

use super::{Design, LayoutError, grid};
use crate::formats::board_file::{self, Section};

pub(super) fn read(text: &str) -> Option<Result<Design, LayoutError>> {
    board_file::is_signed(text).then(|| parse(text))
}

fn parse(text: &str) -> Result<Design, LayoutError> {
    let Some(Section { header, rows }) = board_file::section(text, "[real]") else {
        let has_view = board_file::section(text, "[view]").is_some();
        return Err(if has_view { LayoutError::OnlyPosition } else { LayoutError::NoRealSection });
    };
    let layout = grid::from_rows(rows.into_iter())?;
    board_file::check_size(&header, layout.size())?;
    board_file::check(&header, "mines", layout.spec().mines())?;
    let field = |key| header.get(key).unwrap_or_default().to_owned();
    Ok(Design { author: field("author"), note: field("comment"), ..layout.into() })
}
