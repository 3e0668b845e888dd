//! The one painter. The window, PNG and GIF all show pixels made here.

mod advice;
mod animation;
mod annotated;
mod card;
mod painter;
mod picture;
mod scene;
mod skin;
mod svg;
mod tile;
mod trail;

pub use animation::write_gif;
pub use annotated::Annotated;
pub use card::Card;
pub use painter::{Area, Painter};
pub use picture::{Frame, Picture, PictureError, Style};
pub use scene::Scene;
pub use skin::{Colour, Palette, Skin};
pub use svg::{FONT, FONT_FAMILY, Symbol};
pub use tile::{Face, Ring, Tile, Wash};
pub use trail::Trail;
