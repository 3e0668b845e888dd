//! The puzzle card: a PNG that carries a share code in a text chunk.

use std::io::Cursor;

use image::ImageFormat;

use super::{Design, LayoutError, code};

const KEYWORD: &str = "Minebook";

/// The keyword and text of the `tEXt` chunk that makes a PNG this design's card. Both are ASCII.
pub fn text_chunk(design: &Design) -> (String, String) {
    (KEYWORD.to_owned(), code::write(design))
}

/// Gives `None` for what is not a picture.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Design, LayoutError>> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    // Chat programs turn cards into all of these.
    let is_picture = matches!(image::guess_format(bytes), Ok(Png | Jpeg | Gif | WebP));
    is_picture.then(|| embedded(bytes).unwrap_or(Err(LayoutError::PictureWithoutCode)))
}

fn embedded(bytes: &[u8]) -> Option<Result<Design, LayoutError>> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let find = |info: &png::Info<'_>| {
        code::read(&info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD)?.text)
    };
    // Some editors move the text behind the pixels, which `finish` skips without inflating them.
    find(reader.info()).or_else(|| reader.finish().ok().and_then(|()| find(reader.info())))
}
