use image::RgbaImage;
use resvg::tiny_skia::{FillRule, LineCap, Paint, PathBuilder, PixmapMut, Stroke, Transform};

use super::{Area, Colour, Palette};
use crate::game::{Buttons, Point, PointerPath, Sample};

/// The pointer at one moment, and the way it came.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trail {
    ms: u32,
    samples: Vec<Sample>,
}

impl Trail {
    const LENGTH_MS: u32 = 900;
    const ARROW: [(f32, f32); 7] =
        [(0.0, 0.0), (0.0, 17.0), (4.2, 13.2), (7.0, 19.4), (9.8, 18.2), (7.1, 12.2), (12.6, 12.0)];

    pub fn at(path: &PointerPath, ms: u32) -> Option<Self> {
        let past = path.until(ms);
        let first = past.partition_point(|sample| ms - sample.ms > Self::LENGTH_MS).min(past.len().checked_sub(1)?);
        Some(Self { ms, samples: past[first..].to_vec() })
    }

    /// The last sample, where the arrow's tip is.
    pub fn tip(&self) -> Sample {
        self.samples[self.samples.len() - 1]
    }

    /// Whether any of it may be drawn on these cells.
    pub fn touches(&self, area: Area, cell: u32) -> bool {
        let reach = 22.0 * Self::arrow_scale(cell);
        let (left, top) = ((area.x * cell) as f32 - reach, (area.y * cell) as f32 - reach);
        let (right, bottom) =
            (((area.x + area.columns) * cell) as f32 + reach, ((area.y + area.rows) * cell) as f32 + reach);
        let previous = self.samples.iter().take(1).chain(&self.samples);
        previous.zip(&self.samples).any(|(a, b)| {
            let ((ax, ay), (bx, by)) = (pixel(a.point, cell), pixel(b.point, cell));
            ax.max(bx) >= left && ax.min(bx) <= right && ay.max(by) >= top && ay.min(by) <= bottom
        })
    }

    fn arrow_scale(cell: u32) -> f32 {
        (cell as f32 / 32.0).max(0.7)
    }

    /// Draws over an opaque picture of `area`.
    pub(super) fn paint(&self, image: &mut RgbaImage, area: Area, cell: u32, palette: &Palette) {
        let (width, height) = image.dimensions();
        let Some(mut canvas) = PixmapMut::from_bytes(image, width, height) else { return };
        let place = Transform::from_translate(-((area.x * cell) as f32), -((area.y * cell) as f32));
        let scale = Self::arrow_scale(cell);
        let pen = Stroke { width: 1.5 * scale, line_cap: LineCap::Round, ..Stroke::default() };
        let dot = |canvas: &mut PixmapMut<'_>, sample: &Sample, radius: f32, alpha: f32| {
            let (x, y) = pixel(sample.point, cell);
            let colour = if sample.buttons.right { palette.chart } else { palette.warning };
            if let Some(circle) = PathBuilder::from_circle(x, y, radius * scale) {
                canvas.fill_path(&circle, &paint(colour, alpha), FillRule::Winding, place, None);
            }
        };
        for pair in self.samples.windows(2) {
            let alpha = 0.85 * (1.0 - (self.ms - pair[1].ms) as f32 / Self::LENGTH_MS as f32);
            if let Some(line) = polygon([pair[0], pair[1]].map(|sample| pixel(sample.point, cell))).finish() {
                canvas.stroke_path(&line, &paint(palette.text, alpha), &pen, place, None);
            }
            if pair[0].buttons == Buttons::default() && pair[1].buttons != Buttons::default() {
                dot(&mut canvas, &pair[1], 2.8, alpha);
            }
        }
        let tip = self.tip();
        if tip.buttons != Buttons::default() {
            dot(&mut canvas, &tip, 9.0, 0.6);
        }
        let (x, y) = pixel(tip.point, cell);
        let mut outline = polygon(Self::ARROW.map(|(dx, dy)| (x + dx * scale, y + dy * scale)));
        outline.close();
        if let Some(arrow) = outline.finish() {
            canvas.fill_path(&arrow, &paint(Colour([0xff; 3]), 1.0), FillRule::Winding, place, None);
            canvas.stroke_path(&arrow, &paint(Colour([0; 3]), 1.0), &Stroke { width: scale, ..pen }, place, None);
        }
    }
}

/// The middle of a point, so that it never falls on the line between two cells.
fn pixel(point: Point, cell: u32) -> (f32, f32) {
    let scale = |units: i16| (f32::from(units) + 0.5) * cell as f32 / f32::from(Point::PER_CELL);
    (scale(point.x), scale(point.y))
}

fn polygon<const N: usize>(corners: [(f32, f32); N]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(corners[0].0, corners[0].1);
    corners[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path
}

fn paint(Colour([red, green, blue]): Colour, alpha: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (alpha * 255.0) as u8);
    paint
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Pos;

    #[test]
    fn the_tip_is_in_the_cell_acted_on_at_every_zoom() {
        for cell in 8..=128 {
            for units in [5 * 32, 5 * 32 + 31] {
                let (x, _) = pixel(Point { x: units, ..Point::centre_of(Pos::default()) }, cell);
                assert_eq!(x as u32 / cell, 5);
            }
        }
    }
}
