//! The input is a board of tiles that it also draws, since random pixels would never hold a grid.
#![no_main]

use image::{Rgb, RgbImage};
use minebook::screenshot::Reading;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[width, height, pitch, margin], rest)) = bytes.split_first_chunk() else { return };
    // Up to eight tiles of 8×8 pixels, each pixel a byte of colour, and then which tile each cell has.
    let (tiles, cells) = rest.split_at((rest.len() / 2).min(8 * 64));
    let (pitch, margin) = (4.0 + f32::from(pitch) / 8.0, u32::from(margin % 32));
    let byte = |bytes: &[u8], index: usize| usize::from(*bytes.get(index % bytes.len().max(1)).unwrap_or(&0));
    let picture = RgbImage::from_fn(width.into(), height.into(), |x, y| {
        let [x, y] = [x, y].map(|pixel| (pixel.saturating_sub(margin) as f32 * 8.0 / pitch) as usize);
        let colour = byte(tiles, byte(cells, y / 8 * 32 + x / 8) % 8 * 64 + y % 8 * 8 + x % 8) as u8;
        Rgb([colour & 0xe0, colour << 3 & 0xe0, colour << 6])
    });
    if let Ok(reading) = Reading::of(&picture) {
        assert!(reading.groups.iter().enumerate().all(|(index, group)| reading.cells[group.sample] == index));
        reading.mines();
    }
});
