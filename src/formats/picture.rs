//! PNG and JPEG files, and mines from a picture: its dark parts become mines.

use std::io::Cursor;
use std::ops::Range;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Luma, Pixel, RgbImage, Rgba};

use super::MAX_BYTES;
use crate::board::{Grid, Size};
use crate::tr;

/// Enough for a phone's photographs, and for decoding well within a gigabyte.
const MAX_MEGAPIXELS: u64 = 52;
/// Four pixels a cell on the largest board.
const KEPT_SIDE: u32 = 4 * Size::MAX_SIDE as u32;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("{}", tr!("picture-unrecognised"))]
    Unrecognised,
    #[error("{}", tr!("picture-damaged"))]
    Damaged,
    #[error("{}", tr!("picture-too-large", megabytes = super::MAX_MEGABYTES, megapixels = MAX_MEGAPIXELS))]
    TooLarge,
}

impl From<ImageError> for DecodeError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::Unrecognised,
            ImageError::Limits(_) => Self::TooLarge,
            _ => Self::Damaged,
        }
    }
}

/// Whether the bytes begin as a picture file's do.
pub fn is_picture(bytes: &[u8]) -> bool {
    // Most of the other formats that `image` knows begin with letters, as a text may.
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg))
}

/// A PNG or JPEG as it is stored, and how to turn it upright.
fn open(bytes: &[u8]) -> Result<(DynamicImage, Orientation), DecodeError> {
    if bytes.len() > MAX_BYTES {
        return Err(DecodeError::TooLarge);
    }
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes)?).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(DecodeError::TooLarge);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder)?, orientation))
}

/// A PNG or JPEG in colour, upright and on white.
pub(crate) fn decode_colour(bytes: &[u8]) -> Result<RgbImage, DecodeError> {
    let (mut image, orientation) = open(bytes)?;
    image.apply_orientation(orientation);
    Ok(on_white(image))
}

pub(crate) fn on_white(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let mut opaque = RgbImage::new(image.width(), image.height());
    for (pixel, &Rgba([red, green, blue, alpha])) in opaque.pixels_mut().zip(image.into_rgba8().pixels()) {
        pixel.0 =
            [red, green, blue].map(|channel| u8::MAX - (u16::from(u8::MAX - channel) * u16::from(alpha) / 255) as u8);
    }
    opaque
}

/// A PNG or JPEG in shades of grey, upright and on white, with no side longer than `longest`.
pub(super) fn decode(bytes: &[u8], longest: u32) -> Result<GrayImage, DecodeError> {
    let (image, orientation) = open(bytes)?;
    let mut upright = DynamicImage::from(shades(&on_white(image), longest));
    upright.apply_orientation(orientation);
    Ok(upright.into_luma8())
}

pub(super) fn shades(picture: &RgbImage, longest: u32) -> GrayImage {
    let (width, height) = picture.dimensions();
    resample((width, height), fit((width, height), width.max(height).min(longest)), |x, y| picture[(x, y)].to_luma()[0])
}

/// A picture in shades of grey, small enough to turn into mines again at every step of a slider.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stencil(GrayImage);

impl Stencil {
    /// Decodes a PNG or JPEG, upright and on white.
    pub fn read(bytes: &[u8]) -> Result<Self, DecodeError> {
        decode(bytes, KEPT_SIDE).map(Self)
    }

    /// The board of the picture's shape whose longer side has this many cells.
    pub fn suggest_size(&self, longer_side: u8) -> Size {
        let (width, height) = fit(self.0.dimensions(), longer_side.into());
        Size::of(width as u8, height as u8)
    }

    /// The cells that are darker on average than `threshold`, where 0 is black and 255 white.
    pub fn mines(&self, size: Size, threshold: u8) -> Grid<bool> {
        let cells = (size.width().into(), size.height().into());
        let shades = resample(self.0.dimensions(), cells, |x, y| self.0[(x, y)][0]);
        Grid::from_fn(size, |pos| shades[(pos.x.into(), pos.y.into())][0] < threshold)
    }
}

/// The same shape with this longer side.
fn fit((width, height): (u32, u32), longer_side: u32) -> (u32, u32) {
    let scale = f64::from(longer_side) / f64::from(width.max(height));
    let side = |pixels: u32| ((f64::from(pixels) * scale).round() as u32).max(1);
    (side(width), side(height))
}

/// Averages the pixels under each new one. Unlike the filters of `image`, this keeps the edges of pixel art hard.
fn resample(from: (u32, u32), to: (u32, u32), shade: impl Fn(u32, u32) -> u8) -> GrayImage {
    let spans = |from: u32, to: u32| -> Vec<Range<u32>> {
        let edge = |index: u32| (u64::from(index) * u64::from(from) / u64::from(to)) as u32;
        (0..to).map(|index| edge(index)..edge(index + 1).max(edge(index) + 1)).collect()
    };
    let (across, down) = (spans(from.0, to.0), spans(from.1, to.1));
    GrayImage::from_fn(to.0, to.1, |x, y| {
        let (columns, rows) = (&across[x as usize], down[y as usize].clone());
        let count = (columns.len() * rows.len()) as u64;
        let sum: u64 = rows.map(|y| columns.clone().map(|x| u64::from(shade(x, y))).sum::<u64>()).sum();
        Luma([(sum / count) as u8])
    })
}

#[cfg(test)]
mod tests {
    use image::RgbaImage;

    use super::*;

    /// Stripes of black, transparent black and grey.
    fn stripes(format: ImageFormat) -> Vec<u8> {
        let colours = [Rgba([0, 0, 0, 255]), Rgba([0, 0, 0, 0]), Rgba([100, 100, 100, 255])];
        let image = DynamicImage::from(RgbaImage::from_fn(48, 16, |x, _| colours[x as usize / 16]));
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, format).unwrap();
        file.into_inner()
    }

    #[test]
    fn dark_parts_are_mines_and_transparent_ones_are_not() {
        let picture = Stencil::read(&stripes(ImageFormat::Png)).unwrap();
        assert_eq!(picture.mines(Size::of(3, 1), 128).values(), [true, false, true]);
        assert_eq!(picture.mines(Size::of(3, 1), 100).values(), [true, false, false]);
        assert_eq!(picture.mines(Size::of(96, 255), 50).find_all(|&mine| mine).count(), 32 * 255);
    }

    #[test]
    fn the_suggested_size_keeps_the_shape() {
        let picture = Stencil::read(&stripes(ImageFormat::Jpeg)).unwrap();
        assert_eq!([30, 1].map(|side| picture.suggest_size(side)), [Size::of(30, 10), Size::of(1, 1)]);
    }

    #[test]
    fn a_small_file_that_claims_a_huge_picture_is_refused() {
        let mut file = Vec::new();
        let mut writer = png::Encoder::new(&mut file, 9000, 9000).write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0; 8]).unwrap();
        drop(writer);
        assert_eq!(Stencil::read(&file), Err(DecodeError::TooLarge));
        assert_eq!(Stencil::read(&stripes(ImageFormat::Png)[..60]), Err(DecodeError::Damaged));
        assert_eq!(Stencil::read(b"*.."), Err(DecodeError::Unrecognised));
    }
}
