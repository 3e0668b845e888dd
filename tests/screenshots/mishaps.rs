//! What a screenshot catches by accident is seen through, and shown as a doubt.

use image::Rgb;
use minebook::board::Pos;
use minebook::formats::position::Square;
use minebook::screenshot::Reading;

use crate::drawn::{CELL, MARGIN, Style};
use crate::games::{assert_reads, typed};

const POSITION: &str = "8x6x0\n0001HHHH\n0001HHHH\n0112HHHH\n01F2HHHH\n0112HHHH\n0001HHHH";

fn doubts(reading: &Reading) -> Vec<Pos> {
    reading.cells.find_all(|&group| reading.groups[group].doubtful).collect()
}

#[test]
fn a_cell_that_is_held_down_is_covered() {
    let (squares, held) = (typed(POSITION), Pos::new(6, 3));
    let mut shown = squares.clone();
    shown[held] = Square::Open(0);
    let reading = Reading::of(&Style::Bevel.draw(&shown)).unwrap();
    assert_reads(&reading, &squares, "held");
    assert_eq!(doubts(&reading), [held]);
}

#[test]
fn the_pointer_is_no_sign() {
    let squares = typed(POSITION);
    for under in [Pos::new(6, 3), Pos::new(1, 0), Pos::new(3, 3)] {
        let mut picture = Style::Chequer.draw(&squares);
        let [left, top] = [under.x, under.y].map(|cell| MARGIN + u32::from(cell) * CELL + 11);
        for (x, y) in (0..12).flat_map(|y| (0..=y * 3 / 4).map(move |x| (x, y))) {
            let outline = x == 0 || x == y * 3 / 4 || y == 11;
            picture[(left + x, top + y)] = Rgb([if outline { 0 } else { 255 }; 3]);
        }
        let reading = Reading::of(&picture).unwrap();
        assert_reads(&reading, &squares, &format!("{under:?}"));
        assert!(doubts(&reading).iter().all(|&pos| pos == under));
    }
}

#[test]
fn a_tile_that_the_pointer_lights_up_is_covered() {
    let squares = typed(POSITION);
    let mut picture = Style::Gaps.draw(&squares);
    for (x, y) in (3..CELL - 3).flat_map(|y| (3..CELL - 3).map(move |x| (x, y))) {
        picture[(MARGIN + 4 * CELL + x, MARGIN + CELL + y)] = Rgb([140, 190, 250]);
    }
    assert_reads(&Reading::of(&picture).unwrap(), &squares, "lit");
}

#[test]
fn a_number_that_cannot_be_right_is_kept_and_doubted() {
    let (mut squares, wrong) = (typed(POSITION), Pos::new(3, 0));
    squares[wrong] = Square::Open(7);
    let reading = Reading::of(&Style::Bevel.draw(&squares)).unwrap();
    assert_reads(&reading, &squares, "impossible");
    assert_eq!(doubts(&reading), [wrong]);
}
