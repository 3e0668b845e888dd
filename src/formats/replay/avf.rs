//! AVF, written by Minesweeper Arbiter.

use super::cursor::{Cursor, Places};
use super::event::{CELL_PIXELS, Event};
use super::playback::{Details, Playback};
use super::rules::Rules;
use super::{ReplayError, date};
use crate::board::{Layout, Size};
use crate::formats::text;
use crate::game::{Point, Record};
use crate::input::Button::{Left, Middle, Right};
use crate::input::MouseEvent::{Press, Release, ShiftPress};

const SIGNATURE: &[u8] = b"Minesweeper Arbiter";
/// The code of plain movement.
const MOVE: u8 = 1;

pub(super) fn is_signed(bytes: &[u8]) -> bool {
    bytes.windows(SIGNATURE.len()).rev().any(|run| run == SIGNATURE)
}

pub(super) fn read(bytes: &[u8]) -> Result<Record, ReplayError> {
    let mut file = Cursor(bytes);
    let layout = board(&mut file)?;

    // Opaque bytes lie on both sides of the info text, and those ahead of it may hold a stray `[`.
    file.seek(|run| matches!(run, [_, _, b'[', b'0'..=b'3', b'|']))?;
    let question_marks = match file.array()? {
        [17, _, _] => true,
        [127, _, _] => false,
        _ => return Err(ReplayError::DamagedHeader),
    };
    let info = String::from_utf8_lossy(file.until(b']')?);
    let started_at = info.split('|').skip(1).find(|field| !field.starts_with('W')).and_then(date::arbiter);

    let mut playback = Playback::new(layout, question_marks);
    file.seek(|run| matches!(run, [_, 0 | 1, 1]))?;
    playback.expect(file.0.len() / 8);
    play(&mut file, &mut playback)?;

    // The checksum may hold the byte that ends the footer's lines.
    file.seek(|run| run == b"cs=")?;
    file.skip(b"cs=".len() + 17)?;
    let mut lines = file.0.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    let program = text::decode(lines.next().filter(|line| is_signed(line)).ok_or(ReplayError::CutShort)?).into_owned();
    let player = text::decode(lines.next().unwrap_or_default()).into_owned();
    // The time in the info text and the footer can be wrong.
    playback.finish(Details { player, program, started_at, rules: Rules::Classic, duration_ms: None })
}

fn board(file: &mut Cursor<'_>) -> Result<Layout, ReplayError> {
    let [_version, _, _, _, _, level] = file.array()?;
    let (size, mines) = match level {
        3 => (Size::of(8, 8), 10),
        4 => (Size::of(16, 16), 40),
        5 => (Size::of(30, 16), 99),
        _ => (Size::new(usize::from(file.u8()?) + 1, usize::from(file.u8()?) + 1)?, file.u16()?),
    };
    file.mines(size, mines, Places::RowColumnFrom1)
}

fn play(file: &mut Cursor<'_>, playback: &mut Playback) -> Result<(), ReplayError> {
    // Seconds count from 1, which leaves 0 for the record that ends the events.
    let is_end = |record: &[u8; 8]| seconds(record) == 0;
    loop {
        let movement = file.records_while(|record| record[0] == MOVE && !is_end(record));
        playback.feed_movement(movement.iter().map(time_and_point))?;
        let record = file.array()?;
        let kind = match record[0] {
            _ if is_end(&record) => return Ok(()),
            3 => Press(Left),
            11 => ShiftPress,
            5 | 21 => Release(Left),
            9 => Press(Right),
            17 | 145 => Release(Right),
            33 => Press(Middle),
            65 | 193 => Release(Middle),
            code => return Err(ReplayError::UnknownEvent(code)),
        };
        let (ms, point) = time_and_point(&record);
        playback.feed(Event { ms, kind, point })?;
    }
}

fn seconds(&[_, _, low, _, _, _, high, _]: &[u8; 8]) -> u16 {
    u16::from_be_bytes([high, low])
}

#[inline(always)]
fn time_and_point(record @ &[_, x_high, _, x_low, hundredths, y_high, _, y_low]: &[u8; 8]) -> (i64, Point) {
    let (x, y) = (i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low]));
    let ms = 1000 * (i64::from(seconds(record)) - 1) + 10 * i64::from(hundredths);
    (ms, Point::from_pixels(x.into(), y.into(), CELL_PIXELS))
}
