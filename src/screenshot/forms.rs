//! Draws the forms of the signs, and compares a shape with them.

use std::sync::LazyLock;

use super::ink;
use super::sign::Sign;
use super::silhouette::{Cover, Outline, Silhouette};
use super::strokes::{DIGITS, PENS, PICTURES, Polyline};
use super::swatch::{self, SIDE};

static FORMS: LazyLock<Vec<(Sign, Outline)>> = LazyLock::new(|| {
    /// The width of a digit's skeleton, as a share of its height.
    const DIGIT_WIDTH: f32 = 0.66;
    let digits = DIGITS.iter().flat_map(|&(number, strokes)| {
        PENS.map(|(pen, slant)| {
            (Sign::Digit(number), draw(strokes.iter().map(|&stroke| (stroke, pen)), DIGIT_WIDTH, slant))
        })
    });
    digits.chain(PICTURES.iter().map(|&(sign, strokes)| (sign, draw(strokes.iter().copied(), 1.0, 0.0)))).collect()
});

/// Every sign, with how far the shape is from the nearest of its forms, the nearest first.
pub(super) fn distances(shape: &Silhouette) -> Vec<(Sign, f32)> {
    let outline = shape.outline();
    let nearest = |forms: &[(Sign, Outline)]| forms.iter().map(|form| form.1.distance(&outline)).fold(1.0, f32::min);
    let mut signs: Vec<_> = FORMS.chunk_by(|a, b| a.0 == b.0).map(|forms| (forms[0].0, nearest(forms))).collect();
    signs.sort_by(|a, b| a.1.total_cmp(&b.1));
    signs
}

fn draw(strokes: impl Iterator<Item = (Polyline, f32)>, width: f32, slant: f32) -> Outline {
    /// Samples to each unit of a stroke's square, which leaves room for the widest pen.
    const SCALE: f32 = 1.45;
    let place = |(x, y): (u8, u8)| {
        let middle = (SIDE - 1) as f32 / 2.0;
        let [x, y] = [x, y].map(|at| (f32::from(at) - 5.0) * SCALE);
        (middle + x * width - y * slant, middle + y)
    };
    let mut cover: Cover = [[0.0; SIDE]; SIDE];
    for (ends, pen) in strokes.flat_map(|(stroke, pen)| stroke.windows(2).map(move |ends| (ends, pen))) {
        let ((x0, y0), (x1, y1)) = (place(ends[0]), place(ends[1]));
        let (dx, dy) = (x1 - x0, y1 - y0);
        let length = (dx * dx + dy * dy).max(f32::EPSILON);
        for (y, row) in cover.iter_mut().enumerate() {
            for (x, ink) in row.iter_mut().enumerate() {
                let (x, y) = (x as f32 - x0, y as f32 - y0);
                let along = ((x * dx + y * dy) / length).clamp(0.0, 1.0);
                let away = ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt();
                let covered = (pen.abs() + 0.5 - away).clamp(0.0, 1.0);
                *ink = if pen > 0.0 { ink.max(covered) } else { ink.min(1.0 - covered) };
            }
        }
    }
    let inked = swatch::square(1).filter(|&(x, y)| cover[y][x] > 0.5);
    let spans = ink::span(inked.clone().map(|at| at.0)).zip(ink::span(inked.map(|at| at.1)));
    let (columns, rows) = spans.expect("every form has a stroke");
    Silhouette::of(&cover, columns, rows).outline()
}
