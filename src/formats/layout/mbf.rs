//! MBF: a width, a height, a count, and the column and row of each mine.

use data_encoding::HEXLOWER_PERMISSIVE;

use super::{Design, LayoutError};
use crate::board::{Layout, Pos, Size};

/// With no signature, only a length that agrees with the count marks a file as MBF.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Design, LayoutError>> {
    let (&[width, height, high, low], rest) = bytes.split_first_chunk()?;
    let (mines, []) = rest.as_chunks() else { return None };
    (mines.len() == usize::from(u16::from_be_bytes([high, low]))).then(|| {
        let size = Size::new(width.into(), height.into())?;
        Ok(Layout::from_mines(size, mines.iter().map(|&[x, y]| Pos::new(x, y)))?.into())
    })
}

pub(super) fn read_hex(text: &str) -> Option<Result<Design, LayoutError>> {
    read(&HEXLOWER_PERMISSIVE.decode(text.replace(char::is_whitespace, "").as_bytes()).ok()?)
}

pub(super) fn write(layout: &Layout) -> Vec<u8> {
    let size = [layout.size().width(), layout.size().height()];
    let count = (layout.spec().mines() as u16).to_be_bytes();
    [size, count].into_iter().chain(layout.mines().map(|pos| [pos.x, pos.y])).flatten().collect()
}
