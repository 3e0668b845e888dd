//! Layouts, moves and pointer paths as bytes: a version byte, then deflated columns of varint deltas.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use sirocco::Format;
use sirocco::deflate::Level;

use crate::board::{Cell, Grid, Layout, Pos, Size};
use crate::game::{Buttons, Mark, Move, Point, Sample, TimedMove};

const VERSION: u8 = 1;
const CELLS: [Cell; 3] = [Cell::Safe, Cell::Start, Cell::Mine];
const MARKS: [Mark; 3] = [Mark::Blank, Mark::Flag, Mark::Question];
/// The default level takes three times as long over a pointer path, and saves a tenth of its bytes.
pub(super) const QUICK: Level = Level::new(1);
/// The column of a move beside the board.
const NO_CELL: i32 = -1;
/// The longest varints of a time and two coordinates, and a code.
const MAX_ROW_BYTES: usize = 5 + 3 + 3 + 1;
const MAX_LAYOUT_BYTES: usize = 2 + u8::MAX as usize * u8::MAX as usize;

/// Rows of time, x, y and a code, stored column by column because like values compress better together.
type Columns = (Vec<i32>, Vec<i32>, Vec<i32>, Vec<u8>);

/// Compressing is the largest part of an import. For a result of the same size, flate2 takes 60% longer than sirocco.
pub(super) fn pack_bytes(bytes: &[u8], level: Level) -> Vec<u8> {
    [&[VERSION], sirocco::compress(Format::Deflate, level, bytes).as_slice()].concat()
}

/// Refuses a blob that inflates to more than `most` bytes.
pub(super) fn unpack_bytes(blob: &[u8], most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut decoder = DeflateDecoder::new(blob.strip_prefix(&[VERSION])?).take(most as u64 + 1);
    decoder.read_to_end(&mut bytes).ok().filter(|_| decoder.limit() > 0)?;
    Some(bytes)
}

/// Writes [`Columns`] as postcard does, in a third of its time.
fn pack_rows(rows: impl ExactSizeIterator<Item = ([i32; 3], u8)>) -> Vec<u8> {
    let mut columns = [(); 4].map(|()| Vec::with_capacity(2 * rows.len()));
    columns.iter_mut().for_each(|column| push_varint(column, rows.len() as u32));
    let mut last = [0; 3];
    for (row, code) in rows {
        for i in 0..3 {
            let step = row[i].wrapping_sub(last[i]);
            let zigzag = (step << 1) ^ (step >> 31);
            push_varint(&mut columns[i], zigzag.cast_unsigned());
        }
        columns[3].push(code);
        last = row;
    }
    pack_bytes(&columns.concat(), QUICK)
}

/// Seven bits to a byte, the lowest first. The top bit says that more follow.
fn push_varint(bytes: &mut Vec<u8>, mut value: u32) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

fn unpack_rows<T>(blob: &[u8], most: usize, mut convert: impl FnMut([i32; 3], u8) -> Option<T>) -> Option<Vec<T>> {
    // The columns' lengths take no more room than two rows.
    let (ms, x, y, codes): Columns = postcard::from_bytes(&unpack_bytes(blob, (most + 2) * MAX_ROW_BYTES)?).ok()?;
    if codes.len() > most || [&ms, &x, &y].iter().any(|column| column.len() != codes.len()) {
        return None;
    }
    let mut row = [0i32; 3];
    let next = |(i, code): (usize, u8)| {
        let step = [ms[i], x[i], y[i]];
        row = [0, 1, 2].map(|i| row[i].wrapping_add(step[i]));
        convert(row, code)
    };
    codes.into_iter().enumerate().map(next).collect()
}

/// The size and a code for each cell. It is also what a layout's hash is taken of.
pub(super) fn layout_codes(layout: &Layout) -> Vec<u8> {
    let codes = layout.cells().values().iter().map(|cell| code_of(&CELLS, cell));
    [layout.size().width(), layout.size().height()].into_iter().chain(codes).collect()
}

fn code_of<T: PartialEq>(table: &[T], value: &T) -> u8 {
    table.iter().take_while(|&other| other != value).count() as u8
}

pub(super) fn pack_layout(layout: &Layout) -> Vec<u8> {
    pack_bytes(&layout_codes(layout), Level::DEFAULT)
}

pub(super) fn unpack_layout(blob: &[u8]) -> Option<Layout> {
    let bytes = unpack_bytes(blob, MAX_LAYOUT_BYTES)?;
    let (&[width, height], codes) = bytes.split_first_chunk()?;
    let cells = codes.iter().map(|&code| CELLS.get(usize::from(code)).copied()).collect::<Option<_>>()?;
    Layout::new(Grid::from_vec(Size::new(width.into(), height.into()).ok()?, cells)?).ok()
}

pub(super) fn pack_moves(moves: &[TimedMove]) -> Vec<u8> {
    pack_rows(moves.iter().map(|&TimedMove { ms, action }| {
        let (x, y) = action.pos().map_or((NO_CELL, 0), |pos| (pos.x.into(), pos.y.into()));
        let code = match action {
            Move::Open(_) => 0,
            Move::Chord(_) => 1,
            Move::SetMark(_, mark) => 2 + code_of(&MARKS, &mark),
        };
        ([ms.cast_signed(), x, y], code)
    }))
}

pub(super) fn unpack_moves(blob: &[u8], most: usize) -> Option<Vec<TimedMove>> {
    unpack_rows(blob, most, |[ms, x, y], code| {
        let cell = if x == NO_CELL { None } else { Some(Pos::new(x.try_into().ok()?, y.try_into().ok()?)) };
        let action = match code {
            0 => Move::Open(cell),
            1 => Move::Chord(cell?),
            _ => Move::SetMark(cell, *MARKS.get(usize::from(code) - 2)?),
        };
        Some(TimedMove { ms: ms.cast_unsigned(), action })
    })
}

pub(super) fn pack_samples(samples: &[Sample]) -> Vec<u8> {
    pack_rows(samples.iter().map(|&Sample { ms, point, buttons }| {
        let code = u8::from(buttons.left) | u8::from(buttons.right) << 1 | u8::from(buttons.middle) << 2;
        ([ms.cast_signed(), point.x.into(), point.y.into()], code)
    }))
}

pub(super) fn unpack_samples(blob: &[u8], most: usize) -> Option<Vec<Sample>> {
    unpack_rows(blob, most, |[ms, x, y], code| {
        let buttons = Buttons { left: code & 1 != 0, right: code & 2 != 0, middle: code & 4 != 0 };
        Some(Sample { ms: ms.cast_unsigned(), point: Point { x: x.try_into().ok()?, y: y.try_into().ok()? }, buttons })
    })
}

#[cfg(test)]
mod tests;
