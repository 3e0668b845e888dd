//! Pictures without a board.

use image::{Rgb, RgbImage};
use minebook::board::{Grid, Size};
use minebook::formats::picture::DecodeError;
use minebook::formats::position::Square;
use minebook::screenshot::{Reading, ScreenshotError};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::drawn::Style;
use crate::games::{played, posted};

fn grey(width: u32, height: u32, mut shade: impl FnMut(u32, u32) -> u8) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| Rgb([shade(x, y); 3]))
}

#[test]
fn a_pattern_is_no_board() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let sudoku = Grid::from_fn(Size::of(9, 9), |pos| match (pos.x + 3 * pos.y) % 12 {
        number @ 1..=8 => Square::Open(number),
        _ => Square::Open(0),
    });
    for (name, picture) in [
        ("nothing", grey(0, 0, |_, _| 0)),
        ("a dot", grey(1, 1, |_, _| 0)),
        ("a thread", grey(5000, 1, |x, _| x as u8)),
        ("blank", grey(200, 200, |_, _| 255)),
        ("noise", grey(200, 200, |_, _| rng.random())),
        ("stripes", grey(200, 200, |x, _| if x % 16 < 8 { 0 } else { 255 })),
        ("squared paper", grey(300, 200, |x, y| if x % 15 == 0 || y % 15 == 0 { 150 } else { 255 })),
        ("a chessboard", grey(192, 192, |x, y| if (x / 24 + y / 24) % 2 == 0 { 90 } else { 230 })),
        ("a sudoku", Style::Gaps.draw(&sudoku)),
    ] {
        assert_eq!(Reading::of(&picture).err(), Some(ScreenshotError::NoBoard), "{name}");
    }
}

#[test]
fn a_board_before_its_first_click_is_one() {
    let covered = Grid::filled(Size::of(9, 9), Square::Covered);
    let reading = Reading::of(&Style::Chequer.draw(&covered)).unwrap();
    assert_eq!((reading.squares(), reading.mines()), (covered, Some(10)));
}

#[test]
fn a_file_that_is_no_whole_picture_says_so() {
    let file = posted(&Style::Bevel.draw(&played(1, false)), 0.5);
    assert_eq!(Reading::from_bytes(&file[..100]).err(), Some(DecodeError::Damaged.into()));
    assert_eq!(Reading::from_bytes(b"1 ? ?").err(), Some(DecodeError::Unrecognised.into()));
}
