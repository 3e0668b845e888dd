//! The puzzle card: a covered board, and beside it the QR code that opens it.

use std::io::Write;

use image::{Rgba, RgbaImage, imageops};

use super::picture::{Plan, encode_png};
use super::{Frame, Picture, PictureError, Style};
use crate::formats::layout::Design;
use crate::formats::layout::card::{self, Qr};
use crate::tr;

/// The white border that readers need, in modules.
const QUIET: u32 = 4;
/// A module is to keep four pixels when a chat program scales the card's longer side to 800.
const MODULES_ALONG_CARD: u32 = 200;
/// A board that has a QR code beside it is drawn no larger than this.
const LONGEST_BOARD: u32 = 1600;

#[derive(Debug, Clone)]
pub struct Card {
    board: Picture,
    chunk: (String, String),
    qr: Option<Qr>,
}

impl Card {
    pub fn new(board: Picture, design: &Design) -> Self {
        Self { board, chunk: card::text_chunk(design), qr: Qr::of(design) }
    }

    /// What will be missing if only the card's pixels arrive.
    pub fn warning(&self) -> Option<String> {
        match &self.qr {
            None => Some(tr!("card-too-large")),
            Some(qr) => (!qr.is_whole).then(|| tr!("card-without-note")),
        }
    }

    pub fn write_png(&self, style: Style, out: impl Write) -> Result<(), PictureError> {
        let chunk = Some(self.chunk.clone());
        let Some(qr) = &self.qr else { return self.board.write_png(style, chunk, out) };
        let size = self.board.scene.tiles.size();
        let style = Style { cell: style.cell.min(LONGEST_BOARD / u32::from(size.width().max(size.height()))), ..style };
        let uncaptioned = Frame { caption: String::new(), ..self.board.frame.clone() };
        let board = Picture { frame: uncaptioned, ..self.board.clone() }.paint(style)?;

        let modules = qr.side + 2 * QUIET;
        // The panel is the code with a margin of a few modules on either side.
        let beside = MODULES_ALONG_CARD - modules - 2 * QUIET;
        let module = board.width().div_ceil(beside).max(board.height().div_ceil(MODULES_ALONG_CARD)).max(4);
        let (side, margin) = (modules * module, QUIET * module);
        let title = Plan::caption_band(side, side / 6, &self.board.frame.caption, style.skin);
        let name = Plan::caption_band(side, side / 9, &tr!("card-opens-with"), style.skin);
        let panel = title.height() + side + name.height();
        let (width, height) = (board.width() + side + 2 * margin, board.height().max(panel + margin));

        let [red, green, blue] = style.skin.palette().window.0;
        let mut card = RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 0xff]));
        let (left, top) = (board.width() + margin, (height - panel) / 2 + title.height());
        imageops::replace(&mut card, &board, 0, ((height - board.height()) / 2).into());
        imageops::replace(&mut card, &paint_qr(qr, module), left.into(), top.into());
        imageops::replace(&mut card, &title, left.into(), (top - title.height()).into());
        imageops::replace(&mut card, &name, left.into(), (top + side).into());
        encode_png((width, height), std::iter::once(card), chunk, out)
    }
}

fn paint_qr(qr: &Qr, module: u32) -> RgbaImage {
    let side = (qr.side + 2 * QUIET) * module;
    let place = |pixel: u32| (pixel / module).checked_sub(QUIET).filter(|&place| place < qr.side);
    RgbaImage::from_fn(side, side, |x, y| {
        let is_dark = place(x).zip(place(y)).is_some_and(|(x, y)| qr.is_dark[(y * qr.side + x) as usize]);
        Rgba(if is_dark { [0, 0, 0, 0xff] } else { [0xff; 4] })
    })
}
