//! Reading a screenshot, with and without decoding its file.
//!
//! `cargo bench --bench screenshots` times Expert on a 1080p desktop, and the pictures that take longest.

use std::hint::black_box;
use std::io::Cursor;
use std::time::Instant;

use anyhow::Result;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};
use minebook::board::{Grid, Size};
use minebook::formats::position::Square;
use minebook::render::{Area, Painter, Scene, Skin};
use minebook::screenshot::Reading;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn main() -> Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let grey = |shade: u8| Rgb([shade; 3]);
    println!("{:<40} {:>8} {:>8} {:>8}", "best of 5 runs, in ms", "pixels", "PNG", "JPEG");
    for (name, size, cell, screen) in [
        ("Expert at 24 px on 1920×1080", Size::of(30, 16), 24, (1920, 1080)),
        ("Expert at 60 px on 1920×1080", Size::of(30, 16), 60, (1920, 1080)),
        ("Expert at 48 px on 3840×2160", Size::of(30, 16), 48, (3840, 2160)),
        ("255×255 at 12 px", Size::of(255, 255), 12, (3100, 3100)),
    ] {
        let squares = half_cleared(size, &mut rng);
        let board = Painter::new(Skin::Classic, cell).paint(&Scene::of_squares(&squares), Area::whole(size));
        // A wallpaper, and lines of something like text.
        let mut desktop = RgbImage::from_fn(screen.0, screen.1, |x, y| match x > screen.0 * 2 / 3 {
            true => grey(if y % 20 < 11 && rng.random_bool(0.3) { 30 } else { 250 }),
            false => Rgb([(x / 16) as u8, (y / 16) as u8, 140]),
        });
        imageops::replace(&mut desktop, &DynamicImage::from(board).into_rgb8(), 23, 17);
        report(name, &desktop, Some(&squares))?;
    }
    report("Noise, 1920×1080", &RgbImage::from_fn(1920, 1080, |_, _| grey(rng.random())), None)?;
    let ruled = |x: u32, y: u32| grey(if x.is_multiple_of(30) || y.is_multiple_of(30) { 0 } else { 255 });
    report("Squared paper, 7200×7200", &RgbImage::from_fn(7200, 7200, ruled), None)
}

fn half_cleared(size: Size, rng: &mut Xoshiro256PlusPlus) -> Grid<Square> {
    let edge = size.width() / 2;
    // Mines all along the edge of the cleared half keep its zeros from touching covered cells.
    let mines = Grid::from_fn(size, |pos| pos.x == edge && pos.y % 2 == 0 || rng.random_bool(0.2));
    let numbers = mines.count_around(|&mine| mine);
    Grid::from_fn(size, |pos| match mines[pos] {
        _ if pos.x >= edge => Square::Covered,
        true => Square::Flag,
        false => Square::Open(numbers[pos]),
    })
}

/// A time is starred if the reading was not the `expected` one.
fn report(name: &str, picture: &RgbImage, expected: Option<&Grid<Square>>) -> Result<()> {
    let column = |read: &dyn Fn() -> Option<Reading>| {
        let right = read().map(|reading| reading.squares()).as_ref() == expected;
        print!(" {:>7.1}{}", best(read), if right { ' ' } else { '*' });
    };
    print!("{name:<40}");
    column(&|| Reading::of(picture).ok());
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let mut file = Cursor::new(Vec::new());
        picture.write_to(&mut file, format)?;
        column(&|| Reading::from_bytes(file.get_ref()).ok());
    }
    println!();
    Ok(())
}

fn best<T>(work: impl Fn() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..5).map(run).fold(f64::INFINITY, f64::min)
}
