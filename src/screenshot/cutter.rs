//! Cuts a picture into cells.

use std::ops::Range;

use image::RgbImage;

use super::brightness::Dimension;
use super::face;
use super::focus::Focus;
use super::mesh::Mesh;
use super::ruler::Ruler;
use super::swatch::{SIDE, Swatch};
use super::tint::Tint;
use crate::board::Pos;

/// The pixels along one axis that a sample covers, each with its weight.
type Taps = Vec<(usize, f32)>;

pub(super) struct Cutter<'a> {
    picture: &'a RgbImage,
    mesh: Mesh,
    /// The part of each cell that is taken, on either axis.
    face: [Range<f32>; 2],
    columns: Vec<Taps>,
    rows: Vec<Taps>,
}

impl<'a> Cutter<'a> {
    /// Leaves out any wide gap between the tiles.
    pub fn new(picture: &'a RgbImage, mesh: Mesh) -> Self {
        /// Measuring this many cells is enough.
        const MEASURED: usize = 60;
        let whole = Self::with_face(picture, mesh, [face::WHOLE; 2]);
        let cells = mesh.size().positions().step_by((mesh.size().area() / MEASURED) | 1);
        let swatches: Vec<_> = cells.map(|pos| whole.swatch(pos)).collect();
        Self::with_face(picture, mesh, Dimension::BOTH.map(|axis| face::along(axis, &swatches)))
    }

    /// Cuts other cells of the same board.
    pub fn over(&self, mesh: Mesh) -> Self {
        Self::with_face(self.picture, mesh, self.face.clone())
    }

    fn with_face(picture: &'a RgbImage, mesh: Mesh, face: [Range<f32>; 2]) -> Self {
        let lengths = [picture.width(), picture.height()];
        let [columns, rows] = [0, 1].map(|axis| taps(mesh.0[axis], &face[axis], lengths[axis]));
        Self { picture, mesh, face, columns, rows }
    }

    pub fn swatch(&self, pos: Pos) -> Swatch {
        let columns = &self.columns[usize::from(pos.x) * SIDE..][..SIDE];
        let rows = &self.rows[usize::from(pos.y) * SIDE..][..SIDE];
        self.sampled(columns, rows)
    }

    /// A part of a cell, enlarged. It is square in the picture even if the cell is not, as a font is seldom stretched.
    pub fn close_up(&self, pos: Pos, focus: Focus) -> Swatch {
        let side = focus.height * (self.face[1].end - self.face[1].start) * self.mesh.0[1].pitch;
        let (cell, lengths) = ([pos.x, pos.y], [self.picture.width(), self.picture.height()]);
        let [columns, rows] = [0, 1].map(|axis| {
            let centre = self.mesh.0[axis].at(f32::from(cell[axis]) + within(&self.face[axis], focus.centre[axis]));
            taps(Ruler { start: centre - side / 2.0, pitch: side, cells: 1 }, &face::WHOLE, lengths[axis])
        });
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

fn within(face: &Range<f32>, share: f32) -> f32 {
    face.start + share * (face.end - face.start)
}

/// A sample is the mean over its own width, or over one pixel if that is more. The picture's edge is repeated.
fn taps(ruler: Ruler, face: &Range<f32>, length: u32) -> Vec<Taps> {
    let width = (ruler.pitch / SIDE as f32).max(1.0);
    let sample = |index: usize| {
        let within = within(face, ((index % SIDE) as f32 + 0.5) / SIDE as f32);
        let from = ruler.at((index / SIDE) as f32 + within) - width / 2.0;
        let weight = |pixel: f32| ((pixel + 1.0).min(from + width) - pixel.max(from)) / width;
        let pixels = from.floor() as i64..(from + width).ceil() as i64;
        pixels.map(|pixel| (pixel.clamp(0, i64::from(length) - 1) as usize, weight(pixel as f32))).collect()
    };
    (0..ruler.cells * SIDE).map(sample).collect()
}

/// The picture of just these columns and rows of pixels. Where they jut out, its edge is repeated.
pub(super) fn gather(picture: &RgbImage, columns: &[i64], rows: &[i64]) -> RgbImage {
    let within = |pixel: i64, length: u32| pixel.clamp(0, i64::from(length) - 1) as u32;
    RgbImage::from_fn(columns.len() as u32, rows.len() as u32, |x, y| {
        picture[(within(columns[x as usize], picture.width()), within(rows[y as usize], picture.height()))]
    })
}
