pub(super) mod header;

use std::io::{self, Write};

use image::RgbaImage;

use self::header::Header;
use super::svg::{self, Fonts};
use super::{Area, Painter, Scene, Skin, Symbol};
use crate::board::Size;

use crate::{locale, tr};

/// The size of a caption's letters, as a share of the frame's unit.
const CAPTION_SIZE: f32 = 0.45;
/// A little more than the ems that a terminal column of real text takes.
const COLUMN_EMS: f32 = 0.56;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("{}", tr!("snapshot-too-large", megapixels = Picture::MAX_PIXELS / 1_000_000, cell = .largest_cell))]
    TooLarge { largest_cell: u32 },
    #[error("{}", tr!("cancelled"))]
    Cancelled,
    #[error(transparent)]
    Png(#[from] png::EncodingError),
    #[error(transparent)]
    Gif(#[from] gif::EncodingError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// How a picture is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub skin: Skin,
    /// The side of a cell in pixels, at least 1.
    pub cell: u32,
    /// Leaves out the [`Frame`], so that the picture is exactly the cells.
    pub board_only: bool,
}

/// What stands around the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    pub mines_left: i32,
    pub face: Symbol,
    /// A layout that is not being played has no clock.
    pub time_ms: Option<u32>,
    pub caption: String,
}

/// A scene in its frame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub scene: Scene,
    pub frame: Frame,
}

/// Where the parts of a picture lie, in pixels.
#[derive(Debug, Clone, Copy)]
pub(super) struct Plan {
    pub width: u32,
    pub height: u32,
    /// The board's corner. The header fills the rows above it, and the footer those below the board.
    pub left: u32,
    pub top: u32,
    pub footer: u32,
    /// The height of the header's symbols, from which the rest of the frame is measured.
    unit: u32,
}

impl Plan {
    pub fn new(size: Size, style: Style) -> Result<Self, PictureError> {
        let fits = |cell| {
            let plan = Self::unchecked(size, Style { cell, ..style });
            // A GIF's sides are 16 bits.
            u64::from(plan.width) * u64::from(plan.height) <= Picture::MAX_PIXELS
                && plan.width.max(plan.height) <= u16::MAX.into()
        };
        let largest_cell = (1..=style.cell.min(10_000)).rev().find(|&cell| fits(cell)).unwrap_or(1);
        if largest_cell == style.cell {
            Ok(Self::unchecked(size, style))
        } else {
            Err(PictureError::TooLarge { largest_cell })
        }
    }

    fn unchecked(size: Size, style: Style) -> Self {
        let (board_width, board_height) = (u32::from(size.width()) * style.cell, u32::from(size.height()) * style.cell);
        let unit = if style.board_only { 0 } else { style.cell.max(24) };
        let left = (unit / 2).max((unit * 10).saturating_sub(board_width) / 2);
        let (top, footer) = (unit * 2, unit * 3 / 2);
        Self { width: board_width + 2 * left, height: top + board_height + footer, left, top, footer, unit }
    }

    fn band(width: u32, height: u32, body: &str, skin: Skin, fonts: Fonts) -> RgbaImage {
        let palette = skin.palette();
        let body = format!(r#"<rect width="100%" height="100%" fill="{}"/>{body}"#, palette.window);
        svg::rasterise(&body, width, height, palette, fonts)
    }

    /// A line of text by itself, in a band of about this height.
    pub fn caption_band(width: u32, height: u32, caption: &str, skin: Skin) -> RgbaImage {
        let unit = height.max(24);
        Self { width, height, left: 0, top: 0, footer: unit * 3 / 2, unit }.paint_footer(caption, skin)
    }

    /// How many terminal columns of text such a band holds before its letters have to shrink.
    pub fn caption_columns(width: u32, height: u32) -> usize {
        (width.saturating_sub(height) as f32 / (height as f32 * CAPTION_SIZE * COLUMN_EMS)).min(150.0) as usize
    }

    pub fn paint_footer(self, caption: &str, skin: Skin) -> RgbaImage {
        let caption = locale::shorten(caption, 160);
        let ems = unicode_width::UnicodeWidthStr::width(caption.as_str()).max(1) as f32 * COLUMN_EMS;
        let size = (self.unit as f32 * CAPTION_SIZE).min((self.width - self.unit) as f32 / ems);
        let body = format!(
            r#"<text x="50%" y="{}" font-size="{size}" text-anchor="middle" fill="{}">{}</text>"#,
            self.unit as f32 * 0.9,
            skin.palette().muted,
            svg::escape(&caption),
        );
        Self::band(self.width, self.footer, &body, skin, Fonts::WithSystem)
    }
}

impl Picture {
    pub const MAX_PIXELS: u64 = 100_000_000;

    /// The picture in strips from top to bottom, so that a huge one need never be whole in memory.
    pub(super) fn strips(&self, plan: Plan, style: Style) -> impl Iterator<Item = RgbaImage> {
        let mut painter = Painter::new(style.skin, style.cell);
        let whole = Area::whole(self.scene.tiles.size());
        let [red, green, blue] = style.skin.palette().window.0;
        let board = (0..whole.rows).map(move |y| {
            let cells = painter.paint(&self.scene, Area { y, rows: 1, ..whole });
            let mut strip = RgbaImage::from_pixel(plan.width, style.cell, [red, green, blue, 0xff].into());
            for (to, from) in strip.chunks_mut(plan.width as usize * 4).zip(cells.chunks(cells.width() as usize * 4)) {
                to[plan.left as usize * 4..][..from.len()].copy_from_slice(from);
            }
            strip
        });
        let header = (!style.board_only).then(|| Header::new(plan, style.skin).paint(&self.frame));
        let footer = (!style.board_only).then(|| plan.paint_footer(&self.frame.caption, style.skin));
        header.into_iter().chain(board).chain(footer)
    }

    pub fn paint(&self, style: Style) -> Result<RgbaImage, PictureError> {
        let plan = Plan::new(self.scene.tiles.size(), style)?;
        let mut pixels = Vec::with_capacity(plan.width as usize * plan.height as usize * 4);
        self.strips(plan, style).for_each(|strip| pixels.extend_from_slice(&strip));
        Ok(RgbaImage::from_raw(plan.width, plan.height, pixels).expect("the strips fill the plan"))
    }

    /// Writes a PNG whose only metadata is `chunk`, a keyword and its text.
    pub fn write_png(
        &self,
        style: Style,
        chunk: Option<(String, String)>,
        out: impl Write,
    ) -> Result<(), PictureError> {
        let plan = Plan::new(self.scene.tiles.size(), style)?;
        encode_png((plan.width, plan.height), self.strips(plan, style), chunk, out)
    }
}

/// Writes these strips of a picture, from top to bottom.
pub(super) fn encode_png(
    (width, height): (u32, u32),
    mut strips: impl Iterator<Item = RgbaImage>,
    chunk: Option<(String, String)>,
    out: impl Write,
) -> Result<(), PictureError> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    // Tiles repeat exactly, which deflate finds best in rows that no filter has changed.
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    if let Some((keyword, text)) = chunk {
        encoder.add_text_chunk(keyword, text)?;
    }
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    strips.try_for_each(|strip| stream.write_all(&strip))?;
    stream.finish()?;
    Ok(writer.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Level;
    use crate::game::View;

    fn picture(caption: &str) -> Picture {
        let frame = Frame { mines_left: 10, face: Symbol::Calm, time_ms: Some(0), caption: caption.into() };
        Picture { scene: Scene::of_view(&View::covered(Level::Beginner.spec())), frame }
    }

    #[test]
    fn a_huge_picture_is_refused_with_the_largest_cell_that_fits() {
        let style = |cell| Style { skin: Skin::Dark, cell, board_only: true };
        let size = Size::of(255, 255);
        assert!(matches!(Plan::new(size, style(u32::MAX)), Err(PictureError::TooLarge { largest_cell: 39 })));
        assert!(Plan::new(size, style(39)).is_ok());
    }

    #[test]
    fn any_caption_is_drawn_as_text() {
        let style = Style { skin: Skin::Light, cell: 16, board_only: false };
        let plain = picture("").paint(style).unwrap();
        for caption in ["</text><rect width='999' height='999'/>", "a & \u{0}\u{1b} ]]>", &"x".repeat(10_000)] {
            let drawn = picture(caption).paint(style).unwrap();
            assert_ne!(drawn, plain);
            assert_eq!(drawn.get_pixel(1, drawn.height() - 1), plain.get_pixel(1, 1));
        }
    }
}
