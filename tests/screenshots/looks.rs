//! Every cell is read, whatever the look.

use image::{DynamicImage, Rgb, RgbImage, imageops};
use minebook::formats::position::Square;
use minebook::render::{self, Face, Frame, Picture, Scene, Skin, Symbol};
use minebook::screenshot::Reading;

use crate::drawn::{CELL, MARGIN, Style};
use crate::games::{SIZE, assert_reads, played, posted, typed};

#[test]
fn minebooks_own_snapshots_are_read_in_every_skin() {
    for (seed, skin) in (0..).zip(Skin::ALL) {
        let squares = played(seed, true);
        let mut scene = Scene::of_squares(&squares);
        let mut covered = squares.find_all(|&square| square == Square::Covered);
        scene.tiles[covered.next().unwrap()].face = Face::WrongFlag;
        scene.tiles[covered.next().unwrap()].face = Face::Question;
        scene.tiles[squares.find_all(|&square| square == Square::Mine).next().unwrap()].face = Face::Fatal;
        let frame = Frame { mines_left: 7, face: Symbol::Lost, time_ms: Some(12_340), caption: String::new() };
        let picture = Picture { scene, frame }.paint(render::Style { skin, cell: 28, board_only: false }).unwrap();
        let reading = Reading::from_bytes(&posted(&DynamicImage::from(picture).into_rgb8(), 0.83)).unwrap();
        assert_reads(&reading, &squares, &format!("{skin:?}"));
        let mines = squares.find_all(|square| matches!(square, Square::Flag | Square::Mine)).count();
        assert_eq!(reading.mines(), Some(mines));
    }
}

#[test]
fn other_looks_are_read_after_resizing_and_compression() {
    for (seed, style) in (10..).zip(Style::USUAL) {
        for (scale, lost) in [(0.77, false), (1.31, true)] {
            let squares = played(seed, lost);
            let reading = Reading::from_bytes(&posted(&style.draw(&squares), scale)).unwrap();
            assert_reads(&reading, &squares, &format!("{style:?} at {scale}"));
        }
    }
}

#[test]
fn odd_looks_are_read_in_play_and_after_a_loss() {
    for (seed, style) in (20..).zip(Style::ODD) {
        for lost in [false, true] {
            let squares = played(seed, lost);
            let reading = Reading::of(&style.draw(&squares)).unwrap_or_else(|error| panic!("{style:?}: {error}"));
            assert_reads(&reading, &squares, &format!("{style:?}"));
        }
    }
}

#[test]
fn every_number_is_told_by_its_shape_alone() {
    let squares = typed("9x6x0\nFFF4F4F20\nF8F7F6F30\nFFFFF5F20\n24FFF3110\n012321000\n000000000");
    assert!((0..=8).all(|number| squares.values().contains(&Square::Open(number))));
    assert_reads(&Reading::of(&Style::Gaps.draw(&squares)).unwrap(), &squares, "one colour");
}

#[test]
fn the_shades_of_a_chequer_or_a_sheen_make_one_group_for_each_square() {
    let squares = played(1, false);
    for style in [Style::Chequer, Style::Sheen] {
        let reading = Reading::of(&style.draw(&squares)).unwrap();
        let numbers = (0..=8).map(Square::Open);
        let all = [Square::Covered].into_iter().chain(numbers).chain([Square::Flag]);
        let expected: Vec<_> =
            all.filter(|square| squares.values().contains(square)).map(|square| (square, false)).collect();
        assert_eq!(reading.groups.iter().map(|group| (group.square, group.doubtful)).collect::<Vec<_>>(), expected);
        assert!(reading.groups.iter().enumerate().all(|(index, group)| reading.cells[group.sample] == index));
    }
}

#[test]
fn the_picture_is_cut_to_the_grid_whether_or_not_a_page_surrounds_it() {
    let squares = played(2, false);
    let page = Style::Chequer.draw(&squares);
    let [width, height] = [SIZE.width(), SIZE.height()].map(|cells| u32::from(cells) * CELL);
    let board = imageops::crop_imm(&page, MARGIN, MARGIN, width, height).to_image();
    for picture in [&page, &board] {
        let reading = Reading::of(picture).unwrap();
        assert_reads(&reading, &squares, "cut");
        let same = reading.picture.pixels().zip(board.pixels()).filter(|(read, drawn)| read == drawn).count();
        assert_eq!((reading.picture.dimensions(), same), (board.dimensions(), board.pixels().len()));
    }
}

#[test]
fn cells_need_not_be_square() {
    let (squares, picture) = (played(3, false), Style::Bevel.draw(&played(3, false)));
    let wide = imageops::resize(&picture, picture.width() * 7 / 4, picture.height(), imageops::Triangle);
    assert_reads(&Reading::of(&wide).unwrap(), &squares, "wide");
}

#[test]
fn columns_need_not_be_of_one_width() {
    let squares = played(4, false);
    let even = Style::Gaps.draw(&squares);
    // As in a table, the columns on the right shrink for want of contents.
    let is_dropped = |x: u32| x >= MARGIN + 9 * CELL && [4, 5, 18, 19].contains(&((x - MARGIN) % CELL));
    let kept: Vec<_> = (0..even.width()).filter(|&x| !is_dropped(x)).collect();
    let uneven = RgbImage::from_fn(kept.len() as u32, even.height(), |x, y| even[(kept[x as usize], y)]);
    assert_reads(&Reading::of(&uneven).unwrap(), &squares, "uneven");
}

#[test]
fn a_board_is_found_beside_a_larger_grid() {
    let squares = played(5, false);
    let mut desktop = RgbImage::from_fn(900, 600, |x, y| Rgb([if x % 15 == 0 || y % 15 == 0 { 150 } else { 255 }; 3]));
    imageops::replace(&mut desktop, &Style::Bevel.draw(&squares), 540, 310);
    assert_reads(&Reading::of(&desktop).unwrap(), &squares, "on squared paper");
}
