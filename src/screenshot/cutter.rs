//! Cuts a picture into cells.

use image::RgbImage;

use super::brightness::Dimension;
use super::focus::Focus;
use super::mesh::Mesh;
use super::ruler::Ruler;
use super::share::share;
use super::swatch::{self, SIDE, Swatch};
use super::tint::Tint;
use crate::board::Pos;

/// The pixels along one axis that a sample covers, each with its weight.
type Taps = Vec<(usize, f32)>;

pub(super) struct Cutter<'a> {
    picture: &'a RgbImage,
    mesh: Mesh,
    /// What is left out on each side of a cell, as a share of the pitch.
    margin: f32,
    columns: Vec<Taps>,
    rows: Vec<Taps>,
}

impl<'a> Cutter<'a> {
    /// Leaves out any wide gap between the tiles.
    pub fn new(picture: &'a RgbImage, mesh: Mesh) -> Self {
        /// A rim of up to this many samples is left in, as the rest of the reader looks past it.
        const USUAL_RIM: f32 = 2.5;
        /// Measuring this many cells is enough.
        const MEASURED: usize = 60;
        let whole = Self::with_margin(picture, mesh, 0.0);
        let cells = mesh.size().positions().step_by((mesh.size().area() / MEASURED) | 1);
        let mut rims: Vec<_> = cells.filter_map(|pos| rim(&whole.swatch(pos))).collect();
        rims.sort_unstable();
        // A gap surrounds every tile, and so one of the thinnest rims is taken.
        match rims.get(rims.len() / 4).map(|&rim| rim as f32) {
            Some(rim) if rim > USUAL_RIM => {
                Self::with_margin(picture, mesh, (rim - USUAL_RIM) / (SIDE as f32 - 2.0 * USUAL_RIM))
            }
            _ => whole,
        }
    }

    /// Cuts other cells of the same board.
    pub fn over(&self, mesh: Mesh) -> Self {
        Self::with_margin(self.picture, mesh, self.margin)
    }

    fn with_margin(picture: &'a RgbImage, mesh: Mesh, margin: f32) -> Self {
        let columns = taps(mesh.ruler(Dimension::X), margin, picture.width());
        Self { picture, mesh, margin, columns, rows: taps(mesh.ruler(Dimension::Y), margin, picture.height()) }
    }

    pub fn swatch(&self, pos: Pos) -> Swatch {
        let columns = &self.columns[usize::from(pos.x) * SIDE..][..SIDE];
        let rows = &self.rows[usize::from(pos.y) * SIDE..][..SIDE];
        self.sampled(columns, rows)
    }

    /// A part of a cell, enlarged. It is square in the picture even if the cell is not, as a font is seldom stretched.
    pub fn close_up(&self, pos: Pos, focus: Focus) -> Swatch {
        let side = focus.height * (1.0 - 2.0 * self.margin) * self.mesh.ruler(Dimension::Y).pitch;
        let [columns, rows] =
            [(Dimension::X, pos.x, self.picture.width()), (Dimension::Y, pos.y, self.picture.height())].map(
                |(axis, cell, length)| {
                    let within = self.margin + (1.0 - 2.0 * self.margin) * focus.centre[axis as usize];
                    let start = self.mesh.ruler(axis).at(f32::from(cell) + within) - side / 2.0;
                    taps(Ruler { start, pitch: side, cells: 1 }, 0.0, length)
                },
            );
        self.sampled(&columns, &rows)
    }

    fn sampled(&self, columns: &[Taps], rows: &[Taps]) -> Swatch {
        let (left, right) = (columns[0][0].0, columns[SIDE - 1].last().map_or(0, |tap| tap.0));
        let mut line = vec![0.0; 3 * (right + 1 - left)];
        std::array::from_fn(|row| {
            line.fill(0.0);
            for &(y, weight) in &rows[row] {
                let pixels = &self.picture.as_raw()[3 * (y * self.picture.width() as usize + left)..];
                line.iter_mut().zip(pixels).for_each(|(sum, &value)| *sum += weight * f32::from(value));
            }
            std::array::from_fn(|column| {
                Tint::from_rgb(columns[column].iter().fold([0.0; 3], |sum, &(x, weight)| {
                    let pixel = &line[3 * (x - left)..][..3];
                    std::array::from_fn(|channel| sum[channel] + weight * pixel[channel])
                }))
            })
        })
    }
}

/// How many samples deep the gap or outline around a blank tile is. A bevel's light and dark sides cancel out.
fn rim(swatch: &Swatch) -> Option<usize> {
    const DEEPEST: usize = 6;
    const SAME: f32 = 16.0;
    let centre = swatch[SIDE / 2][SIDE / 2];
    let blank = swatch::square(DEEPEST + 1).all(|(x, y)| swatch[y][x].distance(centre) < 2.0 * SAME);
    let same_way = |(a, b): (Tint, Tint)| a.distance(centre).min(b.distance(centre)) > SAME.max(a.distance(b));
    let differs = |depth: &usize| share(swatch::opposites(swatch, *depth), same_way) > 0.5;
    blank.then(|| (0..DEEPEST).rfind(differs).map_or(0, |depth| depth + 1))
}

/// A sample is the mean over its own width, or over one pixel if that is more. The picture's edge is repeated.
fn taps(ruler: Ruler, margin: f32, length: u32) -> Vec<Taps> {
    let width = (ruler.pitch / SIDE as f32).max(1.0);
    let sample = |index: usize| {
        let within = margin + (1.0 - 2.0 * margin) * ((index % SIDE) as f32 + 0.5) / SIDE as f32;
        let from = ruler.at((index / SIDE) as f32 + within) - width / 2.0;
        let weight = |pixel: f32| ((pixel + 1.0).min(from + width) - pixel.max(from)) / width;
        let pixels = from.floor() as i64..(from + width).ceil() as i64;
        pixels.map(|pixel| (pixel.clamp(0, i64::from(length) - 1) as usize, weight(pixel as f32))).collect()
    };
    (0..ruler.cells * SIDE).map(sample).collect()
}

/// The part of the picture that the mesh covers. Where it juts out, the picture's edge is repeated.
pub(super) fn crop(picture: &RgbImage, mesh: Mesh) -> RgbImage {
    let [columns, rows] = [(Dimension::X, picture.width()), (Dimension::Y, picture.height())].map(|(axis, length)| {
        let ruler = mesh.ruler(axis);
        let pixels = ruler.start.round() as i64..ruler.end().round() as i64;
        pixels.map(|pixel| pixel.clamp(0, i64::from(length) - 1) as u32).collect::<Vec<_>>()
    });
    RgbImage::from_fn(columns.len() as u32, rows.len() as u32, |x, y| picture[(columns[x as usize], rows[y as usize])])
}
