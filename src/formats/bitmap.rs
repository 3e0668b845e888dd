//! One bit for each cell in reading order, with the first cell in the highest bit and no padding between rows.

use sha1::{Digest, Sha1};

use crate::board::{BoardError, Cell, Grid, Layout, Size};

/// How many bytes the bitmap of a board takes.
pub(super) fn len(size: Size) -> usize {
    size.area().div_ceil(8)
}

/// The bitmap of the cells that hold `wanted`.
pub(super) fn pack(layout: &Layout, wanted: Cell) -> Vec<u8> {
    let byte = |cells: &[Cell]| (0..8).rev().zip(cells).map(|(bit, &cell)| u8::from(cell == wanted) << bit).sum::<u8>();
    layout.cells().values().chunks(8).map(byte).collect()
}

/// The cells whose bit is set. Missing bytes are clear, and bits past the last cell are ignored.
pub(super) fn unpack(size: Size, bytes: &[u8]) -> Grid<bool> {
    Grid::from_fn(size, |pos| {
        let index = size.index(pos);
        bytes.get(index / 8).is_some_and(|byte| byte & (0x80 >> (index % 8)) != 0)
    })
}

/// The layout with a mine for each bit that is set.
pub(super) fn mines(size: Size, bytes: &[u8]) -> Result<Layout, BoardError> {
    Layout::new(unpack(size, bytes).map(|&mine| if mine { Cell::Mine } else { Cell::Safe }))
}

/// Hides bytes from a glance, or brings them back, by XOR with SHA-1(`key` + "0"), SHA-1(`key` + "1") and so on.
pub(super) fn mask(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::new_with_prefix(key);
    let stream = (0u32..).flat_map(|block| keyed.clone().chain_update(block.to_string()).finalize());
    bytes.iter_mut().zip(stream).for_each(|(byte, noise)| *byte ^= noise);
}
