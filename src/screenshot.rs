//! Reads the board in a screenshot of any Minesweeper. `docs/screenshot-reader.md` describes the method.

mod blanks;
mod brightness;
mod colour;
mod error;
mod glyph;
mod ground;
mod group;
mod lattice;
mod look;
mod mines;
mod naming;
mod patch;
mod ruler;
mod rules;
mod seed;
mod shape;
mod sign;

use brightness::{Axis, Brightness};
pub use error::ScreenshotError;
pub use group::Group;
use image::{RgbImage, imageops};
use lattice::Lattice;
use look::Looks;
use patch::Cutter;

use crate::board::Grid;
use crate::formats::picture;
use crate::formats::position::Square;

/// A larger picture is shrunk first. This is a little more than a 4K screen.
const MAX_PIXELS: u64 = 9_000_000;

/// The board in a screenshot, as groups of like cells.
#[derive(Debug, Clone)]
pub struct Reading {
    /// The part of the screenshot that the grid covers.
    pub picture: RgbImage,
    /// Covered cells, then 0 to 8, flags and mines.
    pub groups: Vec<Group>,
    /// Indices into `groups`.
    pub cells: Grid<usize>,
}

#[derive(Debug, Clone, Copy)]
struct Name {
    square: Square,
    doubtful: bool,
}

impl Reading {
    /// Reads a PNG or JPEG file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ScreenshotError> {
        Self::of(&picture::decode_colour(bytes)?)
    }

    pub fn of(picture: &RgbImage) -> Result<Self, ScreenshotError> {
        let (width, height) = picture.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Self::of(&imageops::thumbnail(picture, width.div_ceil(2), height.div_ceil(2)));
        }
        let lattices = Lattice::find_all(&Brightness::of(picture));
        lattices.first().and_then(|&(lattice, _)| Self::within(picture, lattice)).ok_or(ScreenshotError::NoBoard)
    }

    pub fn squares(&self) -> Grid<Square> {
        self.cells.map(|&group| self.groups[group].square)
    }

    /// The mines on the board, if it is a finished game or of a standard size.
    pub fn mines(&self) -> Option<usize> {
        mines::count(&self.squares())
    }

    fn within(picture: &RgbImage, lattice: Lattice) -> Option<Self> {
        let looks = Looks::of(&Cutter::new(picture, lattice), lattice.size())?;
        let (groups, cells) = group::join(&looks, &naming::name(&looks));
        let [x, y] = Axis::BOTH.map(|axis| lattice.ruler(axis)).map(|ruler| ruler.pixels(0.0, ruler.cells as f32));
        let picture = RgbImage::from_fn(x.len() as u32, y.len() as u32, |column, row| {
            picture
                [((x.start as u32 + column).min(picture.width() - 1), (y.start as u32 + row).min(picture.height() - 1))]
        });
        Some(Self { picture, groups, cells })
    }
}
