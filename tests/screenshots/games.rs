//! Seeded positions, and what happens to a picture on its way to a forum.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use minebook::board::{Grid, Size};
use minebook::formats::position::{self, Position, Square};
use minebook::screenshot::Reading;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub const SIZE: Size = Size::of(12, 9);

/// A game that has been cleared from the left, with flags on the mines there. If it is `lost`, the other mines show.
pub fn played(seed: u64, lost: bool) -> Grid<Square> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mines = Grid::from_fn(SIZE, |_| rng.random_bool(0.16));
    let numbers = mines.count_around(|&mine| mine);
    let mut squares = mines.map(|&mine| if mine && lost { Square::Mine } else { Square::Covered });
    let mut next: Vec<_> = SIZE.positions().filter(|pos| pos.x < 7).collect();
    while let Some(pos) = next.pop() {
        if mines[pos] {
            squares[pos] = Square::Flag;
        } else if std::mem::replace(&mut squares[pos], Square::Open(numbers[pos])) == Square::Covered
            && numbers[pos] == 0
        {
            next.extend(SIZE.neighbours(pos));
        }
    }
    squares
}

pub fn typed(text: &str) -> Grid<Square> {
    position::read_all(text.as_bytes(), Some(0)).unwrap().remove(0).squares
}

/// As text, so that a failure can be read.
pub fn assert_reads(reading: &Reading, squares: &Grid<Square>, case: &str) {
    let [read, drawn] = [reading.squares(), squares.clone()].map(|squares| Position { squares, mines: 0 }.to_string());
    assert!(read == drawn, "{case}: read\n{read}for\n{drawn}");
}

/// Resized to a pitch that is no whole number, and saved as a JPEG.
pub fn posted(picture: &RgbImage, scale: f32) -> Vec<u8> {
    let [width, height] = [picture.width(), picture.height()].map(|side| (side as f32 * scale) as u32);
    let mut file = Cursor::new(Vec::new());
    let resized = imageops::resize(picture, width, height, imageops::Triangle);
    resized.write_with_encoder(JpegEncoder::new_with_quality(&mut file, 80)).unwrap();
    file.into_inner()
}
