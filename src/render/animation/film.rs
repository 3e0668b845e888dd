//! A GIF being written, one rectangle at a time.

use std::io::Write;

use image::RgbaImage;

use super::colours::{Colours, UNCHANGED};
use crate::render::PictureError;

/// Browsers show a shorter frame for 100 ms.
pub(super) const SHORTEST_FRAME_MS: u32 = 20;

pub(super) struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    colours: Colours,
    /// The colour of each pixel once every frame so far has been shown.
    screen: Vec<u8>,
    width: usize,
    /// The latest frame and when it appears. It is written once the next tells how long it lasts.
    waiting: Option<(gif::Frame<'static>, u32)>,
}

impl<W: Write> Film<W> {
    pub fn new(out: W, width: u32, height: u32, colours: Colours) -> Result<Self, PictureError> {
        let mut encoder = gif::Encoder::new(out, width as u16, height as u16, colours.table.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let screen = vec![UNCHANGED; width as usize * height as usize];
        Ok(Self { encoder, colours, screen, width: width as usize, waiting: None })
    }

    /// The earliest that another frame can appear.
    pub fn free_at(&self) -> u32 {
        self.waiting.as_ref().map_or(0, |(_, since)| since + SHORTEST_FRAME_MS)
    }

    /// Shows these strips of one width, from this corner downwards, at `ms` or as soon after as there is room. The
    /// frame is cut down to the pixels that change, and there is none if none does.
    pub fn show(
        &mut self,
        ms: u32,
        (x, y): (u32, u32),
        strips: impl IntoIterator<Item = RgbaImage>,
    ) -> Result<(), PictureError> {
        let (x, y, mut width) = (x as usize, y as usize, 0);
        let mut indices = Vec::new();
        for strip in strips {
            width = strip.width() as usize;
            self.colours.convert(&strip, &mut indices);
        }
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (line, (new, old)) in indices.chunks_mut(width).zip(self.screen.chunks_mut(self.width).skip(y)).enumerate()
        {
            for (new, old) in new.iter_mut().zip(&mut old[x..]) {
                (*new, *old) = (if new == old { UNCHANGED } else { *new }, *new);
            }
            let changes = |&index: &u8| index != UNCHANGED;
            if let Some((first, last)) = new.iter().position(changes).zip(new.iter().rposition(changes)) {
                (left, top, right, bottom) = (left.min(first), top.min(line), right.max(last + 1), line + 1);
            }
        }
        if bottom == 0 {
            return Ok(());
        }
        let (columns, rows) = (right - left, bottom - top);
        for row in 0..rows {
            let start = (top + row) * width + left;
            indices.copy_within(start..start + columns, row * columns);
        }
        indices.truncate(columns * rows);
        let frame = gif::Frame::from_indexed_pixels(columns as u16, rows as u16, indices, Some(UNCHANGED));
        let (left, top, ms) = ((x + left) as u16, (y + top) as u16, ms.max(self.free_at()));
        self.write_waiting(ms)?;
        self.waiting = Some((gif::Frame { left, top, dispose: gif::DisposalMethod::Keep, ..frame }, ms));
        Ok(())
    }

    /// Ends with the last frame shown for this long.
    pub fn finish(mut self, last_frame_ms: u32) -> Result<(), PictureError> {
        self.write_waiting(self.free_at() - SHORTEST_FRAME_MS + last_frame_ms)?;
        Ok(self.encoder.into_inner().map(drop)?)
    }

    fn write_waiting(&mut self, until_ms: u32) -> Result<(), PictureError> {
        let Some((frame, since_ms)) = self.waiting.take() else { return Ok(()) };
        let delay = (until_ms / 10 - since_ms / 10).try_into().unwrap_or(u16::MAX);
        Ok(self.encoder.write_frame(&gif::Frame { delay, ..frame })?)
    }
}
