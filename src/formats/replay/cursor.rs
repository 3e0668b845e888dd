//! The fields of the binary formats. Numbers are big-endian.

use super::ReplayError;
use crate::board::{BoardError, Layout, Size};

type Result<T> = std::result::Result<T, ReplayError>;

/// How a list of mines writes each place.
#[derive(Clone, Copy)]
pub(super) enum Places {
    ColumnRowFrom0,
    ColumnRowFrom1,
    RowColumnFrom1,
}

/// The bytes that are still to be read. Running out of them is [`ReplayError::CutShort`].
pub(in crate::formats) struct Cursor<'a>(pub &'a [u8]);

impl<'a> Cursor<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let Some(taken) = self.0.split_off(..count) else { return Err(ReplayError::CutShort) };
        Ok(taken)
    }

    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count).map(drop)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let Some((&array, rest)) = self.0.split_first_chunk() else { return Err(ReplayError::CutShort) };
        self.0 = rest;
        Ok(array)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Bytes that follow their one-byte length.
    pub fn short_bytes(&mut self) -> Result<&'a [u8]> {
        let count = self.u8()?;
        self.take(count.into())
    }

    /// Bytes that follow their two-byte length.
    pub fn long_bytes(&mut self) -> Result<&'a [u8]> {
        let count = self.u16()?;
        self.take(count.into())
    }

    /// The bytes ahead of the next `end`, which is consumed too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8]> {
        let bytes = self.take(self.find(|&[byte]| byte == end)?)?;
        self.skip(1)?;
        Ok(bytes)
    }

    /// The records of `N` bytes that come next and pass the test.
    pub fn records_while<const N: usize>(&mut self, test: impl Fn(&[u8; N]) -> bool) -> &'a [[u8; N]] {
        let count = self.0.as_chunks().0.iter().take_while(|record| test(record)).count();
        let (records, rest) = self.0.split_at(count * N);
        self.0 = rest;
        records.as_chunks().0
    }

    /// Goes to the next run of `N` bytes that passes the test.
    pub fn seek<const N: usize>(&mut self, test: impl Fn(&[u8; N]) -> bool) -> Result<()> {
        self.skip(self.find(test)?)
    }

    fn find<const N: usize>(&self, test: impl Fn(&[u8; N]) -> bool) -> Result<usize> {
        self.0.windows(N).position(|run| run.try_into().is_ok_and(&test)).ok_or(ReplayError::CutShort)
    }

    /// A width, a height and a count, then that many mines.
    pub(super) fn board(&mut self, places: Places) -> Result<Layout> {
        let size = Size::new(self.u8()?.into(), self.u8()?.into())?;
        let count = self.u16()?;
        self.mines(size, count, places)
    }

    pub(super) fn mines(&mut self, size: Size, count: u16, places: Places) -> Result<Layout> {
        let (pairs, _) = self.take(2 * usize::from(count))?.as_chunks();
        let place = |&[first, second]: &[u8; 2]| match places {
            Places::ColumnRowFrom0 => size.pos(first, second),
            Places::ColumnRowFrom1 => size.pos(first.checked_sub(1)?, second.checked_sub(1)?),
            Places::RowColumnFrom1 => size.pos(second.checked_sub(1)?, first.checked_sub(1)?),
        };
        let mines: Option<Vec<_>> = pairs.iter().map(place).collect();
        Ok(Layout::from_mines(size, mines.ok_or(BoardError::MineOutside(size))?)?)
    }
}

/// Text that the format promises to be UTF-8.
pub(super) fn utf8(bytes: &[u8]) -> Result<String> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|_| ReplayError::InvalidUtf8)
}
