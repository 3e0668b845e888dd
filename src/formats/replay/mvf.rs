//! MVF, written by Minesweeper Clone. It stores the state of the mouse at intervals rather than events.

mod old;
mod samples;
pub(super) mod shuffle;

use chrono::NaiveDate;
pub(super) use old::read as read_old;
use samples::{Reading, Sampler};
use shuffle::Shuffle;

use super::cursor::{Cursor, Places};
use super::playback::Details;
use super::rules::Rules;
use super::{ReplayError, date};
use crate::formats::text;
use crate::game::{Buttons, Record};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Release {
    V097,
    /// Also 2007.
    V2006,
}

pub(super) fn read(bytes: &[u8]) -> Result<Record, ReplayError> {
    // The last digit of the copyright years is all that tells the releases apart.
    match bytes.get(27).ok_or(ReplayError::CutShort)? {
        b'5' => read_body(bytes, 74, Release::V097, "0.97", None),
        b'6' => read_body(bytes, 71, Release::V2006, "2006", None),
        b'7' => read_body(bytes, 71, Release::V2006, "2007", None),
        b'8' => read_body(bytes, 74, Release::V097, "0.97 (modified)", Some(Rules::KnownBoard)),
        _ => Err(ReplayError::DamagedHeader),
    }
}

pub(super) fn read_headerless(bytes: &[u8]) -> Result<Record, ReplayError> {
    read_body(bytes, 7, Release::V097, "0.97", None)
}

fn read_body(
    bytes: &[u8],
    offset: usize,
    release: Release,
    version: &str,
    forced_rules: Option<Rules>,
) -> Result<Record, ReplayError> {
    let mut file = Cursor(bytes);
    file.skip(offset)?;
    let ([month, day], year, [hour, minute, second]) = (file.array()?, file.u16()?, file.array()?);
    let started_at = NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())
        .and_then(|day| day.and_hms_opt(hour.into(), minute.into(), second.into()))
        .and_then(date::local);
    let [_level, mode] = file.array()?;
    let rules = forced_rules.unwrap_or(match mode {
        1 => Rules::Classic,
        2 => Rules::Other,
        3 => Rules::KnownBoard,
        _ => Rules::Aided,
    });
    let (duration_ms, _statistics) = match release {
        Release::V097 => (coarse_time(&mut file)?, file.take(10)?),
        Release::V2006 => (file.u24()?, file.take(0)?),
    };
    let question_marks = file.u8()? != 0;
    let mut sampler = Sampler::new(file.board(Places::ColumnRowFrom1)?, question_marks);
    let player = text::decode(file.short_bytes()?).into_owned();

    match release {
        Release::V097 => play::<5>(file, &mut sampler, |bits| reading(bits, Release::V097)),
        Release::V2006 => play::<6>(file, &mut sampler, |bits| reading(bits, Release::V2006)),
    }?;
    sampler.finish(Details { player, program: program(version), started_at, rules, duration_ms: Some(duration_ms) })
}

/// Feeds the samples, which have this many bytes each.
fn play<const BYTES: usize>(
    mut file: Cursor<'_>,
    sampler: &mut Sampler,
    reading: impl Fn(u64) -> Reading,
) -> Result<(), ReplayError> {
    let shuffle = Shuffle::<BYTES>::new(file.u16()?);
    let count = file.u24()? as usize;
    let (samples, _) = file.take(count * BYTES)?.as_chunks();
    sampler.expect(count);
    samples.iter().try_for_each(|sample| sampler.feed(reading(shuffle.undo(sample))))
}

fn program(version: &str) -> String {
    format!("Minesweeper Clone {version}")
}

/// Seconds and hundredths, as milliseconds.
fn coarse_time(file: &mut Cursor<'_>) -> Result<u32, ReplayError> {
    Ok(1000 * u32::from(file.u16()?) + 10 * u32::from(file.u8()?))
}

#[inline(always)]
fn reading(bits: u64, release: Release) -> Reading {
    let field = |first: u32, last: u32| ((bits >> first) & ((2 << (last - first)) - 1)) as i32;
    let buttons = Buttons { right: field(0, 0) == 1, middle: field(1, 1) == 1, left: field(2, 2) == 1 };
    let (y, x, ms) = match release {
        Release::V097 => (field(3, 11), field(12, 20), 10 * field(21, 27) + 1000 * field(28, 37)),
        Release::V2006 => (field(3, 13) - 32, field(14, 24) - 32, field(25, 46)),
    };
    Reading { ms: ms.into(), x, y, buttons }
}
