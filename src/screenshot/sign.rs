//! The signs that a cell may show, each described by the strokes of its usual forms.

use std::sync::LazyLock;

use super::patch::SIDE;
use super::shape::{Cover, Outline, Shape};
use crate::formats::position::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Digit(u8),
    Flag,
    Mine,
    /// A question mark, a cross, or anything else that says nothing of what lies under it.
    Other,
}

impl Sign {
    pub fn square(self) -> Square {
        match self {
            Self::Digit(number) => Square::Open(number),
            Self::Flag => Square::Flag,
            Self::Mine => Square::Mine,
            Self::Other => Square::Covered,
        }
    }
}

/// A line through points in a square of 10 by 10, with `y` downwards.
type Stroke = &'static [(u8, u8)];

#[rustfmt::skip]
const DIGITS: &[(u8, &[Stroke])] = &[
    (1, &[&[(5, 0), (5, 10)]]),
    (1, &[&[(2, 2), (6, 0), (6, 10)]]),
    (1, &[&[(2, 3), (7, 0), (7, 10)]]),
    (1, &[&[(3, 0), (6, 0), (6, 10)]]),
    (1, &[&[(1, 1), (5, 0), (5, 10)], &[(0, 10), (10, 10)]]),
    (1, &[&[(1, 3), (5, 0), (5, 10)], &[(1, 10), (9, 10)]]),
    (1, &[&[(2, 1), (5, 0), (5, 10)], &[(2, 10), (8, 10)]]),
    (2, &[&[(0, 2), (3, 0), (7, 0), (9, 2), (9, 4), (0, 10), (10, 10)]]),
    (2, &[&[(0, 1), (4, 0), (8, 1), (9, 3), (7, 6), (1, 10), (10, 10)]]),
    (2, &[&[(0, 2), (1, 0), (9, 0), (10, 3), (7, 5), (1, 7), (0, 10), (10, 10)]]),
    (2, &[&[(0, 0), (10, 0), (10, 5), (0, 5), (0, 10), (10, 10)]]),
    (3, &[&[(0, 2), (3, 0), (7, 0), (9, 2), (8, 4), (4, 5), (8, 5), (10, 7), (8, 10), (3, 10), (0, 8)]]),
    (3, &[&[(0, 0), (8, 0), (10, 2), (8, 5), (4, 5)], &[(8, 5), (10, 8), (8, 10), (0, 10)]]),
    (3, &[&[(1, 0), (9, 0), (4, 4), (8, 5), (10, 7), (8, 9), (4, 10), (0, 9)]]),
    (3, &[&[(0, 0), (10, 0), (10, 10), (0, 10)], &[(2, 5), (10, 5)]]),
    (4, &[&[(8, 10), (8, 0), (7, 0), (0, 7), (10, 7)]]),
    (4, &[&[(4, 0), (0, 7), (10, 7)], &[(8, 4), (8, 10)]]),
    (4, &[&[(3, 0), (0, 5), (10, 5)], &[(8, 0), (8, 10)]]),
    (4, &[&[(0, 0), (0, 6), (10, 6)], &[(9, 0), (9, 10)]]),
    (5, &[&[(9, 0), (2, 0), (1, 5), (5, 4), (9, 5), (10, 7), (8, 9), (5, 10), (0, 9)]]),
    (5, &[&[(10, 0), (0, 0), (0, 4), (8, 4), (10, 6), (10, 8), (8, 10), (0, 10)]]),
    (5, &[&[(10, 0), (0, 0), (0, 5), (10, 5), (10, 10), (0, 10)]]),
    (6, &[&[(9, 1), (5, 0), (2, 1), (0, 5), (1, 9), (5, 10), (9, 9), (10, 7), (9, 5), (5, 4), (0, 6)]]),
    (6, &[&[(7, 0), (3, 2), (0, 6), (1, 9), (5, 10), (9, 9), (10, 7), (9, 5), (5, 4), (1, 5)]]),
    (6, &[&[(9, 0), (2, 0), (0, 2), (0, 9), (2, 10), (8, 10), (10, 9), (10, 6), (8, 5), (0, 5)]]),
    (7, &[&[(0, 0), (10, 0), (3, 10)]]),
    (7, &[&[(0, 0), (10, 0), (10, 2), (5, 8), (5, 10)]]),
    (7, &[&[(0, 2), (0, 0), (10, 0), (6, 5), (4, 10)]]),
    (7, &[&[(0, 0), (10, 0), (10, 10)]]),
    (8, &[&[(5, 5), (1, 3), (1, 1), (5, 0), (9, 1), (9, 3), (5, 5), (0, 7), (1, 9), (5, 10), (9, 9), (10, 7), (5, 5)]]),
    (8, &[&[(2, 5), (0, 3), (0, 1), (2, 0), (8, 0), (10, 1), (10, 3), (8, 5), (2, 5), (0, 7), (0, 9), (2, 10), (8, 10),
        (10, 9), (10, 7), (8, 5)]]),
];
/// Half the width of the pen for digits from light to heavy, in samples.
const PENS: [f32; 3] = [0.9, 1.5, 2.2];

const PENNANT_LEFT: Stroke = &[(6, 0), (1, 2), (6, 5), (6, 1), (3, 2), (6, 3)];
const PENNANT_RIGHT: Stroke = &[(2, 0), (10, 3), (2, 5), (3, 1), (7, 3), (3, 4), (4, 2)];
const BANNER: Stroke = &[(1, 0), (10, 1), (10, 6), (1, 5), (2, 2), (9, 2), (9, 4), (2, 4)];
const DOT: Stroke = &[(5, 5), (5, 5)];
const SPIKES: [Stroke; 4] = [&[(5, 0), (5, 10)], &[(0, 5), (10, 5)], &[(2, 2), (8, 8)], &[(8, 2), (2, 8)]];

/// Each stroke comes with half the width of its pen.
#[rustfmt::skip]
const PICTURES: &[(Sign, &[(Stroke, f32)])] = &[
    (Sign::Flag, &[(PENNANT_LEFT, 1.0), (&[(6, 0), (6, 9)], 0.8), (&[(2, 10), (9, 10), (6, 8), (2, 10)], 1.2)]),
    (Sign::Flag, &[(PENNANT_LEFT, 1.0), (&[(6, 0), (6, 10)], 0.8), (&[(3, 10), (9, 10)], 0.8)]),
    (Sign::Flag, &[(PENNANT_LEFT, 1.0), (&[(6, 0), (6, 10)], 0.8)]),
    (Sign::Flag, &[(PENNANT_RIGHT, 1.0), (&[(2, 0), (2, 10)], 0.9)]),
    (Sign::Flag, &[(PENNANT_RIGHT, 1.0), (&[(2, 0), (2, 10)], 0.9), (&[(0, 10), (4, 10)], 1.0)]),
    (Sign::Flag, &[(PENNANT_RIGHT, 1.0), (&[(2, 0), (2, 10)], 0.9), (&[(0, 10), (8, 10)], 1.0)]),
    (Sign::Flag, &[(BANNER, 1.2), (&[(1, 0), (1, 10)], 0.9)]),
    (Sign::Mine, &[(DOT, 8.0)]),
    (Sign::Mine, &[(DOT, 5.5), (SPIKES[0], 0.8), (SPIKES[1], 0.8), (SPIKES[2], 0.8), (SPIKES[3], 0.8)]),
    (Sign::Mine, &[(DOT, 4.0), (SPIKES[0], 1.1), (SPIKES[1], 1.1), (SPIKES[2], 1.1), (SPIKES[3], 1.1)]),
    (Sign::Mine, &[(&[(4, 6), (4, 6)], 6.0), (&[(4, 6), (9, 1)], 1.2)]),
    (Sign::Other, &[(&[(0, 0), (10, 10)], 1.0), (&[(10, 0), (0, 10)], 1.0)]),
    (Sign::Other, &[(&[(0, 0), (10, 10)], 2.0), (&[(10, 0), (0, 10)], 2.0)]),
    (Sign::Other, &[(&[(1, 2), (3, 0), (7, 0), (9, 2), (8, 4), (5, 5), (5, 7)], 1.0), (&[(5, 10), (5, 10)], 1.2)]),
    (Sign::Other, &[(&[(1, 2), (3, 0), (7, 0), (9, 2), (8, 3), (5, 5), (5, 6)], 1.8), (&[(5, 10), (5, 10)], 1.8)]),
];

static FORMS: LazyLock<Vec<(Sign, Outline)>> = LazyLock::new(|| {
    /// The width of a digit's skeleton, as a share of its height.
    const DIGIT_WIDTH: f32 = 0.66;
    let digits = DIGITS.iter().flat_map(|&(number, strokes)| {
        PENS.map(|pen| (Sign::Digit(number), draw(strokes.iter().map(|&stroke| (stroke, pen)), DIGIT_WIDTH)))
    });
    digits.chain(PICTURES.iter().map(|&(sign, strokes)| (sign, draw(strokes.iter().copied(), 1.0)))).collect()
});

/// Every sign, with how far the shape is from the nearest of its forms.
pub(super) fn distances(shape: &Shape) -> Vec<(Sign, f32)> {
    let outline = shape.outline();
    let nearest = |forms: &[(Sign, Outline)]| forms.iter().map(|form| form.1.distance(&outline)).fold(1.0, f32::min);
    FORMS.chunk_by(|a, b| a.0 == b.0).map(|forms| (forms[0].0, nearest(forms))).collect()
}

fn draw(strokes: impl Iterator<Item = (Stroke, f32)>, width: f32) -> Outline {
    /// Samples to each unit of a stroke's square, which leaves room for the widest pen.
    const SCALE: f32 = 1.45;
    let place = |(x, y): (u8, u8)| {
        let middle = (SIDE - 1) as f32 / 2.0;
        (middle + (f32::from(x) - 5.0) * SCALE * width, middle + (f32::from(y) - 5.0) * SCALE)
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
                *ink = ink.max((pen + 0.5 - away).min(1.0));
            }
        }
    }
    let span = |inked: &dyn Fn(usize, usize) -> bool| {
        let any = |line: &usize| (0..SIDE).any(|at| inked(*line, at));
        (0..SIDE).find(any).unwrap_or(1)..(0..SIDE).rfind(any).unwrap_or(1) + 1
    };
    Shape::of(&cover, span(&|x, y| cover[y][x] > 0.5), span(&|y, x| cover[y][x] > 0.5)).outline()
}
