//! RMV versions 1 and 2, written by Viennasweeper.

use super::cursor::{Cursor, Places, utf8};
use super::event::{self, CELL_PIXELS, Event};
use super::playback::{Details, Playback};
use super::rules::Rules;
use super::{ReplayError, date};
use crate::board::Pos;
use crate::formats::text;
use crate::game::{Point, Record};
use crate::input::{Button, MouseEvent};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Version {
    One,
    Two,
}

/// The parts of a file that we use. Each may end in bytes that a later release added.
struct Sections<'a> {
    version: Version,
    program: &'a [u8],
    player: Cursor<'a>,
    board: Cursor<'a>,
    early_flags: Cursor<'a>,
    properties: &'a [u8],
    extensions: Cursor<'a>,
    events: Cursor<'a>,
}

impl<'a> Sections<'a> {
    fn of(bytes: &'a [u8]) -> Result<Self, ReplayError> {
        let mut file = Cursor(bytes);
        file.skip(b"*rmv".len())?;
        let (version, header_len) = match file.u16()? {
            1 => (Version::One, 22),
            2 => (Version::Two, 24),
            other => return Err(ReplayError::Version(other)),
        };
        let mut lengths = Cursor(file.take(header_len)?);
        // The program's id in version 2, and the file's size, which real files get wrong.
        lengths.skip(if version == Version::Two { 6 } else { 4 })?;
        let mut section = |present: bool| file.take(if present { lengths.u16()?.into() } else { 0 });
        let _result = section(version == Version::One)?;
        let sections = Self {
            version,
            program: section(true)?,
            player: Cursor(section(true)?),
            board: Cursor(section(true)?),
            early_flags: Cursor(section(true)?),
            properties: section(true)?,
            extensions: Cursor(section(version == Version::Two)?),
            events: Cursor(file.take(lengths.u32()? as usize)?),
        };
        let _checksum = file.take(lengths.u16()?.into())?;
        Ok(sections)
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Record, ReplayError> {
    let mut file = Sections::of(bytes)?;
    let (question_marks, mode, is_utf8, cell) = match (file.version, file.properties) {
        (Version::One, &[marks, _, mode, _, ref rest @ ..]) => (marks, mode, rest.first() == Some(&1), CELL_PIXELS),
        (Version::Two, &[marks, _, mode, _, _, _, cell @ 1..=u8::MAX, ..]) => (marks, mode, true, cell.into()),
        _ => return Err(ReplayError::DamagedHeader),
    };
    let decode = |bytes: &[u8]| if is_utf8 { utf8(bytes) } else { Ok(text::decode(bytes).into_owned()) };

    // The name, then a nickname, a country and a tournament token.
    let fields = (0..file.player.u16()?.min(4)).map(|_| decode(file.player.short_bytes()?));
    let player = fields.collect::<Result<Vec<_>, _>>()?.into_iter().next().unwrap_or_default();
    let mut program = decode(file.program)?;
    for _ in 0..count(&mut file.extensions)? {
        let (name, value) = (utf8(file.extensions.short_bytes()?)?, file.extensions.short_bytes()?);
        if name == "clone_name" {
            program = utf8(value)?;
        }
    }

    let started_at = date::unix_seconds(file.board.u32()?.into());
    let mut playback = Playback::new(file.board.board(Places::ColumnRowFrom0)?, question_marks != 0);
    playback.expect(file.events.0.len() / 9);
    for _ in 0..count(&mut file.early_flags)? {
        let [x, y] = file.early_flags.array()?;
        playback.feed(Event { ms: 0, kind: MouseEvent::EarlyFlag, point: Point::centre_of(Pos::new(x, y)) })?;
    }
    let duration_ms = Some(play(file.events, file.version, cell, &mut playback)?);
    playback.finish(Details { player, program, started_at, rules: Rules::from_mode(mode.into())?, duration_ms })
}

/// How many entries a section that may be empty has.
fn count(section: &mut Cursor<'_>) -> Result<u16, ReplayError> {
    if section.0.is_empty() { Ok(0) } else { section.u16() }
}

/// Feeds the events, and gives the game's time.
fn play(mut events: Cursor<'_>, version: Version, cell: u32, playback: &mut Playback) -> Result<u32, ReplayError> {
    // Version 1 measures from the corner of the window.
    let (left, top) = if version == Version::One { (12, 56) } else { (0, 0) };
    let time_and_pixel = |&[ms_high, ms_middle, ms_low, _buttons, x_high, x_low, y_high, y_low]: &[u8; 8]| {
        let ms = u32::from_be_bytes([0, ms_high, ms_middle, ms_low]);
        let (x, y) = (i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low]));
        (i64::from(ms), i32::from(x) - left, i32::from(y) - top)
    };
    let mut previous: Option<(i64, i32, i32)> = None;
    loop {
        let code = events.u8()?;
        let (kind, (ms, x, y)) = match (code, event::common(code), previous) {
            (_, Some(kind), _) => (kind, time_and_pixel(&events.array()?)),
            (28, _, Some((ms, x, y))) if version == Version::Two => {
                let [delay, steps] = events.array()?;
                let (dx, dy) = (steps.cast_signed() >> 4, (steps << 4).cast_signed() >> 4);
                (MouseEvent::Move, (ms + i64::from(delay), x + i32::from(dx), y + i32::from(dy)))
            }
            (9..=14 | 18..=27, ..) => {
                let _redrawn_cell = events.take(2)?;
                continue;
            }
            (0, ..) if version == Version::One => {
                let _wall_clock = events.u32()?;
                continue;
            }
            (15..=17, ..) => return events.u24(),
            _ => return Err(ReplayError::UnknownEvent(code)),
        };
        let point = Point::from_pixels(x, y, cell);
        // Recording starts with the release that opens the first cell, so its press is missing.
        if previous.replace((ms, x, y)).is_none() {
            playback.feed(Event { ms, kind: MouseEvent::Press(Button::Left), point })?;
        }
        playback.feed(Event { ms, kind, point })?;

        let is_movement = |&[code, ..]: &[u8; 9]| event::is_movement(code);
        let movement = events.records_while(is_movement).iter().map(|[_, fields @ ..]| time_and_pixel(fields));
        previous = movement.clone().next_back().or(previous);
        playback.feed_movement(movement.map(|(ms, x, y)| (ms, Point::from_pixels(x, y, cell))))?;
    }
}
