//! Reads the board in a screenshot of any Minesweeper. `docs/screenshot-reader.md` describes the method.
//!
//! `search` finds the grid, `looks` sorts its cells by how they look, and `naming` says what each look means.

mod background;
mod blanks;
mod brightness;
mod candidates;
mod clues;
mod cutter;
mod dither;
mod divider;
mod error;
mod extent;
mod face;
mod family;
mod fit;
mod focus;
mod forms;
mod glyph;
mod group;
mod growth;
mod ink;
mod likeness;
mod lone_sign;
mod look;
mod looks;
mod marks;
mod mesh;
mod mines;
mod naming;
mod oddments;
mod pattern;
mod pitch;
mod plausibility;
mod pointer;
mod ruler;
mod rules;
mod search;
mod seed;
mod shadow;
mod share;
mod sign;
mod silhouette;
mod stray;
mod strokes;
mod survey;
mod swatch;
mod tint;
mod uneven;
mod witnesses;

use std::cmp::Reverse;

use image::{RgbImage, imageops};

use self::brightness::Brightness;
pub use self::error::ScreenshotError;
pub use self::group::Group;
use self::mesh::Mesh;
use self::plausibility::Plausibility;
use self::ruler::Ruler;
use self::search::Search;
use crate::board::Grid;
use crate::formats::picture;
use crate::formats::position::Square;

/// A larger picture is shrunk first. This holds a 4K screen, or the largest board at 12 pixels a cell.
const MAX_PIXELS: u64 = 10_000_000;
/// No board fits in a picture that is narrower than this.
const MIN_SIDE: u32 = 40;
/// How many of the grids in a picture are read in search of a board.
const MAX_GRIDS: usize = 8;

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

impl Reading {
    /// Reads a PNG or JPEG file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ScreenshotError> {
        Self::of(&picture::decode_colour(bytes)?)
    }

    /// Reads the largest board that has been played on, or else the largest that has not.
    pub fn of(picture: &RgbImage) -> Result<Self, ScreenshotError> {
        let (width, height) = picture.dimensions();
        if width.min(height) < MIN_SIDE {
            return Err(ScreenshotError::NoBoard);
        }
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Self::of(&imageops::thumbnail(picture, width.div_ceil(2), height.div_ceil(2)));
        }
        let brightness = Brightness::of(picture);
        let mut unplayed = None;
        for mesh in Search::new(&brightness).take(MAX_GRIDS) {
            match Self::evened_or_not(picture, &brightness, mesh) {
                Some((reading, Plausibility::Played)) => return Ok(reading),
                Some((reading, Plausibility::Unplayed)) => unplayed = unplayed.or(Some(reading)),
                Some((_, Plausibility::NoBoard)) | None => {}
            }
        }
        unplayed.ok_or(ScreenshotError::NoBoard)
    }

    pub fn squares(&self) -> Grid<Square> {
        self.cells.map(|&group| self.groups[group].square)
    }

    /// The mines on the board, if it is a finished game or of a standard size.
    pub fn mines(&self) -> Option<usize> {
        mines::count(&self.squares())
    }

    /// Columns of ones can pass for uneven dividers, so an evened board that leaves doubts is also read as it is.
    fn evened_or_not(picture: &RgbImage, brightness: &Brightness, mesh: Mesh) -> Option<(Self, Plausibility)> {
        let evened = uneven::evened(picture, mesh, brightness);
        let evened = evened.and_then(|(even, mesh)| Self::within(&even, &Brightness::of(&even), mesh));
        let merit = |(reading, plausibility): &(Self, Plausibility)| {
            (*plausibility, Reverse(reading.cells.find_all(|&group| reading.groups[group].doubtful).count()))
        };
        if evened.as_ref().is_some_and(|found| merit(found) == (Plausibility::Played, Reverse(0))) {
            return evened;
        }
        Self::within(picture, brightness, mesh).into_iter().chain(evened).max_by_key(merit)
    }

    fn within(picture: &RgbImage, brightness: &Brightness, found: Mesh) -> Option<(Self, Plausibility)> {
        let (mesh, mut looks) = extent::settle(found, picture, brightness)?;
        pointer::see_through(&mut looks.all);
        let trial = naming::name(&looks);
        let (groups, cells) = group::join(&looks, &trial.names);
        let [columns, rows] = mesh.0.map(Ruler::covered);
        Some((
            Self { picture: cutter::gather(picture, &columns, &rows), groups, cells },
            plausibility::of(&looks, &trial),
        ))
    }
}
