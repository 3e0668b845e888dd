//! The picture of one cell, at the same size whatever the screenshot's scale.

use image::RgbImage;

use super::brightness::Axis;
use super::colour::Colour;
use super::lattice::Lattice;
use super::ruler::Ruler;
use crate::board::Pos;

/// Samples a side.
pub(super) const SIDE: usize = 24;

/// By row, then column.
pub(super) type Patch = [[Colour; SIDE]; SIDE];

/// The pixels along one axis that a sample covers, each with its share.
type Taps = Vec<(usize, f32)>;

pub(super) struct Cutter<'a> {
    picture: &'a RgbImage,
    columns: Vec<Taps>,
    rows: Vec<Taps>,
}

impl<'a> Cutter<'a> {
    pub fn new(picture: &'a RgbImage, lattice: Lattice) -> Self {
        let columns = taps(lattice.ruler(Axis::X), picture.width());
        Self { picture, columns, rows: taps(lattice.ruler(Axis::Y), picture.height()) }
    }

    pub fn patch(&self, pos: Pos) -> Patch {
        let columns = &self.columns[usize::from(pos.x) * SIDE..][..SIDE];
        let rows = &self.rows[usize::from(pos.y) * SIDE..][..SIDE];
        let (left, right) = (columns[0][0].0, columns[SIDE - 1].last().map_or(0, |tap| tap.0));
        let mut line = vec![0.0; 3 * (right + 1 - left)];
        std::array::from_fn(|row| {
            line.fill(0.0);
            for &(y, share) in &rows[row] {
                let pixels = &self.picture.as_raw()[3 * (y * self.picture.width() as usize + left)..];
                line.iter_mut().zip(pixels).for_each(|(sum, &value)| *sum += share * f32::from(value));
            }
            std::array::from_fn(|column| {
                Colour::from_rgb(columns[column].iter().fold([0.0; 3], |sum, &(x, share)| {
                    let pixel = &line[3 * (x - left)..][..3];
                    std::array::from_fn(|channel| sum[channel] + share * pixel[channel])
                }))
            })
        })
    }
}

/// A sample is the mean over its own width, or over one pixel if that is more. The picture's edge is repeated.
fn taps(ruler: Ruler, length: u32) -> Vec<Taps> {
    let width = (ruler.pitch / SIDE as f32).max(1.0);
    let sample = |index: usize| {
        let from = ruler.at((index as f32 + 0.5) / SIDE as f32) - width / 2.0;
        let share = |pixel: f32| ((pixel + 1.0).min(from + width) - pixel.max(from)) / width;
        let pixels = from.floor() as i64..(from + width).ceil() as i64;
        pixels.map(|pixel| (pixel.clamp(0, i64::from(length) - 1) as usize, share(pixel as f32))).collect()
    };
    (0..ruler.cells * SIDE).map(sample).collect()
}
