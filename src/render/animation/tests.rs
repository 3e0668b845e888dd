use super::*;
use crate::board::{Layout, Pos, Size};
use crate::game::{Buttons, Deal, Move, Point, Record, Recording, Sample, TimedMove};
use crate::render::Skin;
use crate::testing::{flag, open, record};

const STYLE: Style = Style { skin: Skin::Dark, cell: 16, board_only: true };

fn replay() -> Replay {
    Replay::new(record("*.*. ....", &[open(1, 0), flag(0, 0), flag(0, 0), open(2, 0)]))
}

#[test]
fn frames_hold_only_the_pixels_that_changed_and_keep_time() {
    let mut bytes = Vec::new();
    write_gif(replay(), "", false, STYLE, &mut bytes, |_| ControlFlow::Continue(())).unwrap();
    let frames = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap().into_iter();
    let frames: Vec<_> = frames.map(Result::unwrap).map(|frame| (frame.left, frame.width, frame.delay)).collect();
    assert_eq!(frames, [(0, 64, 60), (17, 15, 100), (3, 10, 200), (32, 16, 300)]);
}

/// How many frames the GIF of a game has, in which the pointer crosses the board between the two moves.
fn frames(with_pointer: bool, board_only: bool) -> usize {
    let mut game = record("*.*. ....", &[open(1, 0), open(2, 0)]);
    let sample =
        |step: i16| Sample { ms: step as u32 * 80, point: Point { x: step * 8, y: 9 }, buttons: Buttons::default() };
    game.pointer = (0..12).map(sample).collect();
    let (mut bytes, style) = (Vec::new(), Style { board_only, ..STYLE });
    write_gif(Replay::new(game), "", with_pointer, style, &mut bytes, |_| ControlFlow::Continue(())).unwrap();
    gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap().into_iter().count()
}

#[test]
fn the_pointer_and_the_clock_move_between_moves() {
    assert_eq!([frames(false, true), frames(true, true), frames(false, false)], [3, 12, 13]);
}

#[test]
fn it_can_be_cancelled() {
    let result = write_gif(replay(), "", false, STYLE, Vec::new(), |_| ControlFlow::Break(()));
    assert!(matches!(result, Err(PictureError::Cancelled)));
}

/// Opens a cell of a 60×60 board every `pace_ms`, each far from the one before, and flags the mine beside it.
fn scattered(pace_ms: u32) -> Replay {
    let size = Size::of(60, 60);
    let layout = Layout::from_mines(size, size.positions().filter(|pos| pos.x % 2 == 0)).unwrap();
    let turn = |number: u8| {
        let (x, y) = (number % 2 * 58, number / 2 + number % 2 * 40);
        [open(x + 1, y), flag(x, y)]
    };
    let timed = |(number, action): (u32, Move)| TimedMove { ms: number / 4 * pace_ms, action };
    let moves = (0..).zip((0..32).flat_map(turn).chain([Move::Chord(Pos::new(1, 0)); 4])).map(timed).collect();
    Replay::new(Record::new(uuid::Uuid::nil(), Deal::Safe, Recording::new(layout, moves, 0, 16 * pace_ms).unwrap()))
}

fn decoded(replay: Replay, style: Style) -> Vec<gif::Frame<'static>> {
    let (mut bytes, mut options) = (Vec::new(), gif::DecodeOptions::new());
    write_gif(replay, "", false, style, &mut bytes, |_| ControlFlow::Continue(())).unwrap();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.read_info(bytes.as_slice()).unwrap().into_iter().map(Result::unwrap).collect()
}

#[test]
fn no_frame_spans_the_clock_and_a_move_or_two_moves_far_apart() {
    let frames = decoded(scattered(500), Style { cell: 8, board_only: false, ..STYLE });
    let [_first, between @ .., _last_header] = &frames[..] else { panic!("too few frames") };
    assert!(between.iter().all(|frame| frame.width <= 48 && frame.height <= 24 && frame.delay >= 2));
    let total_ms: u32 = frames.iter().map(|frame| 10 * u32::from(frame.delay)).sum();
    assert_eq!(total_ms, FIRST_FRAME_MS + 16 * 500 + LAST_FRAME_MS);
}

#[test]
fn the_frames_add_up_to_the_last_picture_however_fast_the_moves_come() {
    let style = Style { cell: 8, board_only: false, ..STYLE };
    for pace_ms in [0, 20, 500] {
        let mut replay = scattered(pace_ms);
        replay.seek(usize::MAX);
        let wanted = Picture::of_replay(&replay, replay.time_ms(), "").paint(style).unwrap();
        let mut screen = image::RgbaImage::new(wanted.width(), wanted.height());
        for gif::Frame { left, top, width, height, buffer, .. } in decoded(replay, style) {
            let image = image::RgbaImage::from_raw(width.into(), height.into(), buffer.into_owned()).unwrap();
            image::imageops::overlay(&mut screen, &image, left.into(), top.into());
        }
        // The palette lacks some of the shades along an edge.
        assert!(screen.iter().zip(wanted.iter()).all(|(a, b)| a.abs_diff(*b) < 48), "{pace_ms}");
    }
}
