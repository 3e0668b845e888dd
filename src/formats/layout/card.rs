//! The puzzle card: a PNG that carries a share code twice, in a text chunk and in its first pixels.
//!
//! The clipboard and most chat programs keep only the pixels. There the code and a zero byte are the lowest bits of
//! red, green and blue, which the eye cannot see.

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};

use super::{Design, LayoutError, code};

const KEYWORD: &str = "Minebook";
/// More than the longest code.
const MAX_CODE_LEN: usize = 64 * 1024;

/// The keyword and text of the `tEXt` chunk that makes a PNG this design's card. Both are ASCII.
pub fn text_chunk(design: &Design) -> (String, String) {
    (KEYWORD.to_owned(), code::write(design))
}

/// Writes the code of a [`text_chunk`] into the top of a card. A code that does not fit is left out.
pub fn stamp(top: &mut RgbaImage, code: &str) {
    let bits = code.bytes().chain([0]).flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1));
    if 8 * (code.len() + 1) <= 3 * top.pixels().len() {
        let colours = top.pixels_mut().flat_map(|pixel| &mut pixel.0[..3]);
        colours.zip(bits).for_each(|(colour, bit)| *colour = *colour & !1 | bit);
    }
}

/// Reads a card that is only pixels, as a pasted one is. `rgba` has four bytes for each, in reading order.
pub fn read_pixels(rgba: &[u8]) -> Result<Design, LayoutError> {
    stamped(rgba.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied()).unwrap_or(Err(LayoutError::PictureWithoutCode))
}

fn stamped(mut colours: impl Iterator<Item = u8>) -> Option<Result<Design, LayoutError>> {
    let bytes = std::iter::from_fn(|| (0..8).try_fold(0, |byte, _| Some(byte << 1 | colours.next()? & 1)));
    code::read(&bytes.take_while(u8::is_ascii_graphic).take(MAX_CODE_LEN).map(char::from).collect::<String>())
}

/// Gives `None` for what is not a picture.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Design, LayoutError>> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    // Chat programs turn cards into all of these.
    let is_picture = matches!(image::guess_format(bytes), Ok(Png | Jpeg | Gif | WebP));
    is_picture.then(|| embedded(bytes).or_else(|| in_top_rows(bytes)).unwrap_or(Err(LayoutError::PictureWithoutCode)))
}

fn embedded(bytes: &[u8]) -> Option<Result<Design, LayoutError>> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let find = |info: &png::Info<'_>| {
        code::read(&info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD)?.text)
    };
    // Some editors move the text behind the pixels, which `finish` skips without inflating them.
    find(reader.info()).or_else(|| reader.finish().ok().and_then(|()| find(reader.info())))
}

/// Inflates only as many rows as the code takes.
fn in_top_rows(bytes: &[u8]) -> Option<Result<Design, LayoutError>> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let samples = Some(reader.output_color_type().0.samples()).filter(|&samples| samples >= 3)?;
    let colours = |row: &[u8]| row.chunks_exact(samples).flat_map(|pixel| &pixel[..3]).copied().collect::<Vec<_>>();
    stamped(std::iter::from_fn(|| Some(colours(reader.next_row().ok()??.data()))).flatten())
}
