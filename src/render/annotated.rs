//! A picture with numbered rows and columns, and a paragraph under it.

use std::io::Write;

use image::{RgbaImage, imageops};
use unicode_width::UnicodeWidthStr;

use super::picture::{Plan, encode_png};
use super::svg::{self, Fonts};
use super::{Picture, PictureError, Style};
use crate::board::Size;
use crate::locale::shorten;

/// Longer words are cut, so that a comment from a file cannot make the picture huge.
const MOST_COLUMNS: usize = 1000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Annotated {
    pub picture: Picture,
    pub words: String,
}

impl Annotated {
    pub fn write_png(&self, style: Style, out: impl Write) -> Result<(), PictureError> {
        let style = Style { board_only: false, ..style };
        let mut board = self.picture.paint(style)?;
        number(&mut board, self.picture.scene.tiles.size(), style)?;
        let (width, unit) = (board.width(), style.cell.max(24) * 5 / 4);
        let (words, columns) = (shorten(&self.words, MOST_COLUMNS), Plan::caption_columns(width, unit));
        let band = |line: &str| Plan::caption_band(width, unit, line, style.skin);
        // A band has the margins of a lone caption, of which lines that follow each other need less.
        let line = |line| imageops::crop_imm(&band(line), 0, unit * 2 / 5, width, unit * 2 / 3).to_image();
        let strips: Vec<_> =
            [board].into_iter().chain(wrap(&words, columns).into_iter().chain([""]).map(line)).collect();
        let height = strips.iter().map(RgbaImage::height).sum();
        encode_png((width, height), strips.into_iter(), None, out)
    }
}

/// Writes the numbers of the rows and columns in the frame, since the words name cells by them.
fn number(picture: &mut RgbaImage, size: Size, style: Style) -> Result<(), PictureError> {
    let Plan { left, top, .. } = Plan::new(size, style)?;
    let (cell, side) = (style.cell, style.cell.max(24) / 2);
    let every = (side * 3 / 2).div_ceil(cell) as usize;
    let ruler = |count: u8, is_upright: bool| {
        let label = |place: u32| {
            let (along, across) = (place * cell + cell / 2, side / 2);
            let (x, y) = if is_upright { (across, along) } else { (along, across) };
            format!(r#"<text x="{x}" y="{}">{}</text>"#, y + side / 4, place + 1)
        };
        let (labels, palette) = ((0..count.into()).step_by(every).map(label).collect::<String>(), style.skin.palette());
        let body = format!(
            r#"<rect width="100%" height="100%" fill="{}"/><g font-size="{}" text-anchor="middle" fill="{}">{labels}</g>"#,
            palette.window,
            side as f32 * if count > 99 { 0.5 } else { 0.65 },
            palette.muted,
        );
        let length = u32::from(count) * cell;
        let (width, height) = if is_upright { (side, length) } else { (length, side) };
        svg::rasterise(&body, width, height, palette, Fonts::Own)
    };
    imageops::replace(picture, &ruler(size.width(), false), left.into(), (top - side).into());
    imageops::replace(picture, &ruler(size.height(), true), (left - side).into(), top.into());
    Ok(())
}

/// Lines of at most this many terminal columns, unless one word is longer.
fn wrap(text: &str, columns: usize) -> Vec<&str> {
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for (next, _) in unicode_linebreak::linebreaks(text) {
        if end > start && text[start..next].trim_end().width() > columns {
            lines.push(text[std::mem::replace(&mut start, end)..end].trim_end());
        }
        end = next;
    }
    lines.push(&text[start..]);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_never_before_a_chinese_stop() {
        assert_eq!(wrap("The 2 needs two mines.", 11), ["The 2 needs", "two mines."]);
        assert_eq!(wrap("这是雷。那不是", 6), ["这是", "雷。那", "不是"]);
    }
}
