//! The puzzle card: a PNG that carries a share code in a text chunk, and as a QR code in its pixels.
//!
//! The clipboard and chat programs keep only the pixels, and often shrink and compress them.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{DynamicImage, GrayImage, ImageFormat, RgbImage};
use qrcode::{Color, EcLevel, QrCode};
use rayon::prelude::*;
use rqrr::PreparedImage;

use super::{Design, LayoutError, code};
use crate::formats::picture;

const KEYWORD: &str = "Minebook";
/// The most modules along a QR code that can still be read from a card 800 pixels wide.
const MOST_MODULES: usize = 105;
/// A picture is searched at this size at most, which leaves a card's modules several pixels each.
const SEARCHED_SIDE: u32 = 1600;
/// The shades at which black is tried to be told from white.
const THRESHOLDS: [u8; 5] = [128, 104, 152, 80, 176];

/// The keyword and text of the `tEXt` chunk that makes a PNG this design's card. Both are ASCII.
pub fn text_chunk(design: &Design) -> (String, String) {
    (KEYWORD.to_owned(), code::write(design))
}

/// A square of modules, in reading order.
#[derive(Debug, Clone)]
pub struct Qr {
    pub side: u32,
    pub is_dark: Vec<bool>,
    /// Whether the author and the note had room.
    pub is_whole: bool,
}

impl Qr {
    /// Gives `None` if even the board and the start of its title are too much.
    pub fn of(design: &Design) -> Option<Self> {
        let without_note = Design { note: String::new(), ..design.clone() };
        let bare = Design { title: design.title.chars().take(30).collect(), ..design.layout.clone().into() };
        [design, &without_note, &bare].into_iter().find_map(|held| {
            let qr = QrCode::with_error_correction_level(code::write(held), EcLevel::M).ok();
            let qr = qr.filter(|qr| qr.width() <= MOST_MODULES)?;
            let is_dark = qr.to_colors().into_iter().map(|colour| colour == Color::Dark).collect();
            Some(Self { side: qr.width() as u32, is_dark, is_whole: held == design })
        })
    }
}

/// Reads a card that is only pixels, as a pasted one is.
pub fn read_pixels(pixels: &RgbImage) -> Result<Design, LayoutError> {
    scanned(picture::shades(pixels, SEARCHED_SIDE)).unwrap_or(Err(LayoutError::PictureWithoutCode))
}

/// Gives `None` for what is not a picture.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Design, LayoutError>> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    // Chat programs turn cards into all of these.
    let is_picture = matches!(image::guess_format(bytes), Ok(Png | Jpeg | Gif | WebP));
    let in_pixels = || scanned(picture::decode(bytes, SEARCHED_SIDE).ok()?);
    is_picture.then(|| embedded(bytes).or_else(in_pixels).unwrap_or(Err(LayoutError::PictureWithoutCode)))
}

fn scanned(shades: GrayImage) -> Option<Result<Design, LayoutError>> {
    // Finding a code is much easier than reading it, and a screenshot need not wait for the many tries below.
    THRESHOLDS.into_par_iter().find_any(|&threshold| !texts(&shades, threshold).is_empty())?;
    // rqrr 0.11 extends the edges of a code's corner marks, taken in whole pixels, and so misjudges a large code of small
    // modules. Enlarging smoothly tells it where within a pixel an edge lies, and each further blur and threshold moves
    // the edges a little.
    let side = (shades.width().max(shades.height()) * 3).min(SEARCHED_SIDE * 3 / 2);
    let large = DynamicImage::from(shades).resize(side, side, FilterType::Triangle).into_luma8();
    decoded(&large).or_else(|| [2.0, 3.5].into_iter().find_map(|sigma| decoded(&imageops::fast_blur(&large, sigma))))
}

fn decoded(large: &GrayImage) -> Option<Result<Design, LayoutError>> {
    let mut found = THRESHOLDS.into_iter().flat_map(|threshold| texts(large, threshold));
    found.find_map(|text| code::read(&text?))
}

/// The text of each QR code that shows when these shades are split into black and white, if it can be read.
fn texts(shades: &GrayImage, threshold: u8) -> Vec<Option<String>> {
    let is_dark = |x: usize, y: usize| shades[(x as u32, y as u32)].0[0] < threshold;
    let mut prepared = PreparedImage::prepare_from_bitmap(shades.width() as usize, shades.height() as usize, is_dark);
    prepared.detect_grids().iter().map(|grid| Some(grid.decode().ok()?.1)).collect()
}

fn embedded(bytes: &[u8]) -> Option<Result<Design, LayoutError>> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let find = |info: &png::Info<'_>| {
        code::read(&info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD)?.text)
    };
    // Some editors move the text behind the pixels, which `finish` skips without inflating them.
    find(reader.info()).or_else(|| reader.finish().ok().and_then(|()| find(reader.info())))
}
