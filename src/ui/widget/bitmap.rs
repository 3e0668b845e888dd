//! Pixels from the painter, shown one to one.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use iced::advanced::image::{FilterMethod, Handle, Image, Renderer as _};
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Widget, layout, mouse, renderer};
use iced::{Length, Point, Rectangle, Renderer, Size};
use image::{DynamicImage, RgbImage, RgbaImage, imageops};

use crate::board::{self, Pos};
use crate::render::{Area, Painter, Scene, Skin, Symbol};
use crate::ui::{Element, Theme};

/// Runs `paint` with the painter for this skin and cell size. The last few are kept, with their tiles.
pub(super) fn with_painter<T>(skin: Skin, cell: u32, paint: impl FnOnce(&mut Painter) -> T) -> T {
    const KEPT: usize = 8;
    thread_local!(static PAINTERS: RefCell<Vec<Painter>> = const { RefCell::new(Vec::new()) });
    PAINTERS.with_borrow_mut(|painters| {
        let kept = painters.iter().position(|painter| (painter.skin(), painter.cell()) == (skin, cell));
        let mut painter = kept.map_or_else(|| Painter::new(skin, cell), |index| painters.remove(index));
        let painted = paint(&mut painter);
        painters.insert(0, painter);
        painters.truncate(KEPT);
        painted
    })
}

/// Pixels that the renderer holds.
#[derive(Debug, Clone)]
pub(super) struct Sprite {
    handle: Handle,
    size: Size,
}

impl From<RgbaImage> for Sprite {
    fn from(image: RgbaImage) -> Self {
        let (width, height) = image.dimensions();
        Self {
            handle: Handle::from_rgba(width, height, image.into_raw()),
            size: Size::new(width as f32, height as f32),
        }
    }
}

impl Sprite {
    /// Draws it with its corner on this physical pixel.
    pub fn draw(&self, renderer: &mut Renderer, x: i32, y: i32, scale: f32) {
        // iced_tiny_skia 0.14 cuts the position towards zero, so a rounding error the wrong way would cost a whole pixel.
        let logical = |pixel: i32| (pixel as f32 + 0.125f32.copysign(pixel as f32)) / scale;
        let bounds = Rectangle::new(Point::new(logical(x), logical(y)), self.size * (1.0 / scale));
        renderer.draw_image(Image::new(self.handle.clone()).filter_method(FilterMethod::Nearest), bounds, bounds);
    }
}

pub fn symbol<'a, M: 'a>(symbol: Symbol, side: f32) -> Element<'a, M> {
    bitmap(symbol, Size::new(side, side), move |skin, size| symbol.paint(skin, size.width))
}

/// A board made small enough to fit. The scene is asked for only when `key` is new.
pub fn thumbnail<'a, M: 'a>(key: impl Hash, size: Size, scene: impl Fn() -> Scene + 'a) -> Element<'a, M> {
    bitmap(key, size, move |skin, room| {
        let scene = scene();
        let whole = Area::whole(scene.tiles.size());
        let fit = (room.width as f32 / whole.columns as f32).min(room.height as f32 / whole.rows as f32).min(32.0);
        // Below a few pixels a tile is a blur, so it is painted larger and the whole is then shrunk.
        let cell = if fit >= 6.0 { fit as u32 } else { (fit * 3.0).clamp(2.0, 8.0) as u32 };
        let image = with_painter(skin, cell, |painter| painter.paint(&scene, whole));
        let side = |cells: u32| ((cells as f32 * fit) as u32).max(1);
        if fit >= 6.0 { image } else { imageops::thumbnail(&image, side(whole.columns), side(whole.rows)) }
    })
}

/// A picture of a board at this size: all of it, or one cell of a board with so many.
pub fn photo<'a, M: 'a>(picture: &'a RgbImage, cell: Option<(Pos, board::Size)>, size: Size) -> Element<'a, M> {
    // Hashing every pixel in each frame would be slow, and a few hundred tell one picture from the next.
    let glimpse: Vec<u8> = picture.iter().step_by(picture.len() / 500 + 1).copied().collect();
    bitmap((glimpse, cell), size, move |_, room| {
        let (pos, cells) = cell.unwrap_or((Pos::default(), board::Size::of(1, 1)));
        let span = |index: u8, cells: u8, pixels: u32| {
            (u32::from(index) * pixels / u32::from(cells), pixels / u32::from(cells))
        };
        let ((x, width), (y, height)) =
            (span(pos.x, cells.width(), picture.width()), span(pos.y, cells.height(), picture.height()));
        let part = DynamicImage::from(imageops::crop_imm(picture, x, y, width, height).to_image());
        part.resize(room.width, room.height, imageops::FilterType::Triangle).into_rgba8()
    })
}

fn bitmap<'a, M: 'a>(key: impl Hash, size: Size, paint: impl Fn(Skin, Size<u32>) -> RgbaImage + 'a) -> Element<'a, M> {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    Element::new(Bitmap { key: hasher.finish(), size, paint })
}

struct Bitmap<F> {
    key: u64,
    size: Size,
    paint: F,
}

type Painted = RefCell<Option<((u64, Skin, Size<u32>), Sprite)>>;

impl<M, F: Fn(Skin, Size<u32>) -> RgbaImage> Widget<M, Theme, Renderer> for Bitmap<F> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Painted>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Painted::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(self.size.width.into(), self.size.height.into())
    }

    fn layout(&mut self, _tree: &mut Tree, _renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        let bounds = layout.bounds() * theme.scale;
        let room = Size::new((bounds.width as u32).max(1), (bounds.height as u32).max(1));
        let key = (self.key, theme.skin, room);
        let mut painted = tree.state.downcast_ref::<Painted>().borrow_mut();
        painted.take_if(|(old, _)| *old != key);
        let (_, sprite) = painted.get_or_insert_with(|| (key, (self.paint)(theme.skin, room).into()));
        let (x, y) = (bounds.center_x() - sprite.size.width / 2.0, bounds.center_y() - sprite.size.height / 2.0);
        sprite.draw(renderer, x.round() as i32, y.round() as i32, theme.scale);
    }
}
