//! EVF versions 0 to 4, written by Metasweeper.

mod early;
mod write;

pub(super) use write::write;

use uuid::Uuid;

use super::cursor::{Cursor, utf8};
use super::event::{self, Event};
use super::playback::{Details, Playback};
use super::rules::Rules;
use super::script::OUR_NAME;
use super::{ReplayError, date};
use crate::board::Size;
use crate::formats::{bitmap, count, text};
use crate::game::{Point, Record};
use crate::input::{Button, MouseEvent};

// Bits of the summary byte.
const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const CONVERTED: u8 = 0x08;

// Codes of version 4.
const END: u8 = 0;
const PAUSE: u8 = 255;

pub(super) fn read(bytes: &[u8]) -> Result<Record, ReplayError> {
    let mut file = Cursor(bytes);
    let [version, summary] = file.array()?;
    // The settings' one relevant bit, for question marks, is written the opposite way from how it is specified.
    let _settings = file.take(usize::from(version >= 3))?;
    let [height, width] = file.array()?;
    let size = Size::new(width.into(), height.into())?;
    let (mines, cell, mode, _bbbv) = (file.u16()?, file.u8()?, file.u16()?, file.u16()?);
    if cell == 0 {
        return Err(ReplayError::DamagedHeader);
    }
    let rules = Rules::from_mode(mode)?;
    let ((mut details, uid), converted) = match version {
        4 => (details(&mut file, summary & CONVERTED != 0, rules)?, summary & CONVERTED != 0),
        _ => old_details(&mut file, version, rules).map(|(details, converted)| ((details, None), converted))?,
    };
    // Only a win is ever called fair, and only by the program that saw it played.
    if rules == Rules::Classic && summary & (WON | FAIR) == WON && !converted {
        details.rules = Rules::Aided;
    }

    let layout = bitmap::mines(size, file.take(bitmap::len(size))?)?;
    count::check(mines.into(), &layout)?;
    let mut playback = Playback::new(layout, false);
    playback.expect(file.0.len() / 6);
    match version {
        4 => play(file, cell.into(), &mut playback)?,
        _ => play_old(file, version, cell.into(), &mut playback)?,
    }
    playback.finish(details).map(|record| Record { uid: uid.unwrap_or(record.uid), ..record })
}

/// Also gives the game's uid, where we wrote the file and stated one.
fn details(file: &mut Cursor<'_>, converted: bool, rules: Rules) -> Result<(Details, Option<Uuid>), ReplayError> {
    let (duration_ms, _country) = (Some(file.u32()?), file.take(2)?);
    let (start, _end) = (i64::from_be_bytes(file.array()?), file.take(8)?);
    let mut string = || utf8(file.until(0)?);
    let program = string()?;
    let (converter, _encoding) = if converted { (string()?, string()?) } else { Default::default() };
    let (player, _contest, id) = (string()?, string()?, string()?);
    let _device = file.long_bytes()?;
    let uid = id.parse().ok().filter(|_| converter.starts_with(OUR_NAME));
    Ok((Details { player, program, started_at: date::unix_micros(start), rules, duration_ms }, uid))
}

/// Also tells whether the file was converted from another format, which here only its program's name shows.
fn old_details(file: &mut Cursor<'_>, version: u8, rules: Rules) -> Result<(Details, bool), ReplayError> {
    let duration_ms = Some(file.u24()?);
    let mut string = || file.until(0);
    let (program, player) = (text::decode(string()?).into_owned(), text::decode(string()?).into_owned());
    let (_contest, _id, start, _end, _country) = (string()?, string()?, string()?, string()?, string()?);
    if version >= 2 {
        let _device = string()?;
    }
    let start = String::from_utf8_lossy(start);
    let (started_at, converted) = match program.as_str() {
        "Arbiter" => (date::arbiter(&start), true),
        "Viennasweeper" => (start.parse().ok().and_then(date::unix_seconds), true),
        _ => (start.parse().ok().and_then(date::unix_micros), false),
    };
    Ok((Details { player, program, started_at, rules, duration_ms }, converted))
}

fn mouse_event(code: u8, version: u8) -> Result<MouseEvent, ReplayError> {
    match (code, version) {
        (8, _) => Ok(MouseEvent::EarlyFlag),
        (9, _) => Ok(MouseEvent::PressBoth),
        (10, 3..) => Ok(MouseEvent::Toggle(Button::Left)),
        (11, 3..) => Ok(MouseEvent::Toggle(Button::Right)),
        (12, 3..) => Ok(MouseEvent::Toggle(Button::Middle)),
        _ => event::common(code).ok_or(ReplayError::UnknownEvent(code)),
    }
}

/// Each event is a step in time and place from the one before.
fn play(mut file: Cursor<'_>, cell: u32, playback: &mut Playback) -> Result<(), ReplayError> {
    for _ in 0..file.u16()? {
        let _metric_name = file.until(0)?;
    }
    let (mut ms, mut x, mut y, mut stopped) = (0, 0i32, 0i32, false);
    let mut step = |[x_high, x_low, y_high, y_low]: [u8; 4]| {
        x = x.saturating_add(i16::from_be_bytes([x_high, x_low]).into());
        y = y.saturating_add(i16::from_be_bytes([y_high, y_low]).into());
        Point::from_pixels(x, y, cell)
    };
    loop {
        let code = file.u8()?;
        ms += match code {
            END => return file.long_bytes().map(|_checksum| ()),
            PAUSE => i64::from(file.u16()?),
            _ => i64::from(file.u8()?),
        };
        match code {
            PAUSE => {}
            81..=83 | 99 => stopped = true,
            // A redrawn cell, a numeric metric and a text metric.
            100..=121 => file.skip(2)?,
            200 => file.skip(10)?,
            201 => file.skip(2).and_then(|()| file.until(0)).map(drop)?,
            _ => {
                let kind = mouse_event(code, 4)?;
                let point = step(file.array()?);
                if !stopped {
                    playback.feed(Event { ms, kind, point })?;
                    let movement = file.records_while(|&[code, ..]: &[u8; 6]| event::is_movement(code));
                    playback.feed_movement(movement.iter().map(|&[_, delay, pixels @ ..]| {
                        ms += i64::from(delay);
                        (ms, step(pixels))
                    }))?;
                }
            }
        }
    }
}

fn play_old(mut file: Cursor<'_>, version: u8, cell: u32, playback: &mut Playback) -> Result<(), ReplayError> {
    loop {
        let kind = match file.u8()? {
            0 => return file.take(32).map(|_checksum| ()),
            255 => return Ok(()),
            code => mouse_event(code, version)?,
        };
        let (ms, x, y) = (file.u24()?, file.u16()?, file.u16()?);
        playback.feed(Event { ms: ms.into(), kind, point: Point::from_pixels(x.into(), y.into(), cell) })?;
    }
}
