//! What the window can open: a layout, replay or pack, or else a position to analyse.

use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;

use super::{Error, files};
use crate::board::{Grid, Spec};
use crate::formats::layout::{LayoutError, card};
use crate::formats::position::{self, Position, PositionError, Square};
use crate::formats::{self, Content, picture};
use crate::game::{Seen, View};
use crate::screenshot::{Reading, ScreenshotError};

/// A position as it was found in a text, a picture or a game.
#[derive(Debug, Clone)]
pub struct Transcript {
    pub squares: Grid<Square>,
    /// `None` where the player has to be asked.
    pub mines: Option<usize>,
    pub reading: Option<Arc<Reading>>,
}

impl Transcript {
    pub fn blank(spec: Spec) -> Self {
        Self::from(&View::covered(spec))
    }

    /// Whether it is surely a game in progress. A text that shows mines may be a layout with a mistake instead.
    pub fn hides_its_mines(&self) -> bool {
        !self.squares.values().contains(&Square::Mine)
    }

    /// The position in a file that [`files::open`] refused, or else that refusal. A picture that is no puzzle card is
    /// taken for a screenshot.
    pub fn of_refused(file: &Path, refusal: Error) -> Result<Self, Error> {
        match refusal {
            Error::Content(_, formats::Error::Layout(LayoutError::PictureWithoutCode)) => {
                let reading = Reading::from_bytes(&files::read(file)?);
                reading.map(Self::from).map_err(|cause| Error::Screenshot(file.into(), cause))
            }
            Error::Content(_, formats::Error::Position | formats::Error::Layout(_)) => {
                Self::of_text(&files::read(file)?).ok().filter(Self::hides_its_mines).ok_or(refusal)
            }
            _ => Err(refusal),
        }
    }

    /// The first position in a text.
    pub fn of_text(bytes: &[u8]) -> Result<Self, PositionError> {
        let first = |mines| {
            let mut first = None;
            position::read_each::<PositionError>(bytes, mines, |position| {
                first.get_or_insert(position);
                Ok(())
            })?;
            first.ok_or(PositionError::NoPosition)
        };
        match first(None) {
            Err(PositionError::NoMineCount) => {
                Ok(Self { squares: first(Some(0))?.squares, mines: None, reading: None })
            }
            found => found.map(|Position { squares, mines }| Self { squares, mines: Some(mines), reading: None }),
        }
    }
}

impl From<&View> for Transcript {
    fn from(view: &View) -> Self {
        let square = |seen: &Seen| match *seen {
            Seen::Open(number) => Square::Open(number),
            Seen::FLAG => Square::Flag,
            Seen::Covered(_) => Square::Covered,
        };
        Self { squares: view.cells().map(square), mines: Some(view.mines()), reading: None }
    }
}

impl From<Reading> for Transcript {
    fn from(reading: Reading) -> Self {
        Self { squares: reading.squares(), mines: reading.mines(), reading: Some(reading.into()) }
    }
}

#[derive(Debug, Clone)]
pub enum Openable {
    Content(Content),
    Position(Transcript),
}

impl Openable {
    /// A pasted picture: a puzzle card, or else a screenshot.
    pub fn of_pixels(pixels: RgbaImage) -> Result<Self, ScreenshotError> {
        let picture = picture::on_white(pixels.into());
        match rayon::join(|| card::read_pixels(&picture), || Reading::of(&picture)) {
            (Ok(design), _) => Ok(Self::Content(Content::Layout(design))),
            (Err(_), reading) => Ok(Self::Position(reading?.into())),
        }
    }

    pub fn of_file(file: &Path) -> Result<Self, Error> {
        files::open(file)
            .map(Self::Content)
            .or_else(|refusal| Transcript::of_refused(file, refusal).map(Self::Position))
    }
}
