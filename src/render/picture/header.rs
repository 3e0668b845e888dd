//! The mine counter, the face and the clock above a picture's board.

use image::{GenericImageView, RgbaImage, imageops};

use super::{Frame, Plan};
use crate::locale;
use crate::render::svg::Fonts;
use crate::render::{Skin, Symbol};

const SIGNS: &str = "0123456789.-";
/// The size of the digits, as a share of the frame's unit.
const TEXT_SIZE: f32 = 0.75;

/// A part of the header, and where it lies.
pub(in crate::render) struct Readout {
    pub corner: (u32, u32),
    pub image: RgbaImage,
}

/// Its digits are rasterised once and all have one width, so that a running clock is quick to draw and stands still.
pub(in crate::render) struct Header {
    plan: Plan,
    skin: Skin,
    /// Each of [`SIGNS`] in the middle of a square of the frame's unit.
    signs: RgbaImage,
}

impl Header {
    pub fn new(plan: Plan, skin: Skin) -> Self {
        let unit = plan.unit as f32;
        let text =
            |(place, sign)| format!(r#"<text x="{}" y="{}">{sign}</text>"#, (place as f32 + 0.5) * unit, unit * 0.78);
        let texts: String = SIGNS.chars().enumerate().map(text).collect();
        let size = unit * TEXT_SIZE;
        let body = format!(r#"<g class="text" font-size="{size}" font-weight="700" text-anchor="middle">{texts}</g>"#);
        Self { plan, skin, signs: Plan::band(SIGNS.len() as u32 * plan.unit, plan.unit, &body, skin, Fonts::Own) }
    }

    pub fn paint(&self, frame: &Frame) -> RgbaImage {
        let Plan { width, top, unit, .. } = self.plan;
        let (counter, face) = (
            Symbol::Counter.at(unit / 2, unit * 5 / 8, unit * 3 / 4),
            frame.face.at((width - unit) / 2, unit / 2, unit),
        );
        let mut whole = Plan::band(width, top, &(counter + &face), self.skin, Fonts::Own);
        let readouts = [self.counter(frame.mines_left)].into_iter().chain(frame.time_ms.map(|ms| self.clock(ms)));
        for Readout { corner: (x, y), image } in readouts {
            imageops::replace(&mut whole, &image, x.into(), y.into());
        }
        whole
    }

    /// It has the same size whatever it shows, as has the clock.
    pub fn counter(&self, mines_left: i32) -> Readout {
        let unit = self.plan.unit;
        Readout { corner: (unit * 3 / 2, unit / 2), image: self.write(&mines_left.to_string(), 3 * unit, 0) }
    }

    pub fn clock(&self, ms: u32) -> Readout {
        let (Plan { width, unit, .. }, text) = (self.plan, locale::seconds(ms));
        let room = (width / 2 - unit).min(5 * unit);
        let indent = i64::from(room) - text.chars().map(|sign| i64::from(self.width_of(sign))).sum::<i64>();
        Readout { corner: (width - unit / 2 - room, unit / 2), image: self.write(&text, room, indent) }
    }

    fn width_of(&self, sign: char) -> u32 {
        let ems = if sign == '.' { 0.32 } else { 0.68 };
        (ems * TEXT_SIZE * self.plan.unit as f32).round() as u32
    }

    fn write(&self, text: &str, room: u32, mut x: i64) -> RgbaImage {
        let unit = self.plan.unit;
        let mut image = RgbaImage::from_pixel(room, unit, self.signs[(0, 0)]);
        for (place, sign) in text.chars().filter_map(|sign| Some((SIGNS.find(sign)? as u32, sign))) {
            let width = self.width_of(sign);
            imageops::replace(&mut image, &*self.signs.view(place * unit + (unit - width) / 2, 0, width, unit), x, 0);
            x += i64::from(width);
        }
        image
    }
}
