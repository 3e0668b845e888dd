//! Releases up to 0.96, whose files have no header and keep the time and the name in a trailer.

use super::samples::{Reading, Sampler};
use super::{coarse_time, program};
use crate::formats::replay::ReplayError;
use crate::formats::replay::cursor::{Cursor, Places};
use crate::formats::replay::playback::Details;
use crate::formats::replay::rules::Rules;
use crate::formats::text;
use crate::game::{Buttons, Record};

const NAME_LEN: usize = 100;

pub fn read(bytes: &[u8]) -> Result<Record, ReplayError> {
    let mut file = Cursor(bytes);
    let layout = file.board(Places::ColumnRowFrom0)?;
    let [question_marks, _] = file.array()?;
    // The trailer has no length or mark of its own, so a file that ends in none of these ways has lost its end.
    let digits = |checksum: &[u8]| checksum.iter().all(u8::is_ascii_digit);
    let (version, trailer_len, name_len) = match file.0.last_chunk::<22>().ok_or(ReplayError::CutShort)? {
        [0, .., 0] => ("0.96", 125, NAME_LEN),
        end if digits(&end[12..]) && end[9..12] == *b"   " => ("0.76", 113, NAME_LEN),
        end if digits(&end[12..]) => ("0.75", 13, 0),
        _ => return Err(ReplayError::CutShort),
    };
    let (samples, _junk) = file.take(file.0.len().saturating_sub(trailer_len))?.as_chunks();
    let duration_ms = coarse_time(&mut file)?;
    let player = text::decode(file.take(name_len)?.trim_ascii_end()).into_owned();

    let mut sampler = Sampler::new(layout, question_marks != 0);
    let mut last: Option<Reading> = None;
    for reading in samples.iter().map(reading) {
        // What is left of an earlier game may follow the samples.
        if last.is_some_and(|last| reading.ms < last.ms) || reading.ms > duration_ms.into() {
            break;
        }
        sampler.feed(reading)?;
        last = Some(reading);
    }
    // The release that ended the game was never sampled.
    if let Some(last) = last {
        sampler.feed(Reading { buttons: Buttons::default(), ..last })?;
    }
    let program = program(version);
    sampler.finish(Details { player, program, started_at: None, rules: Rules::Classic, duration_ms: Some(duration_ms) })
}

fn reading(&[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _]: &[u8; 8]) -> Reading {
    Reading {
        ms: 1000 * i64::from(seconds) + 10 * i64::from(hundredths),
        x: i16::from_be_bytes([x_high, x_low]).into(),
        y: i16::from_be_bytes([y_high, y_low]).into(),
        buttons: Buttons { left: buttons & 1 != 0, middle: buttons & 2 != 0, right: buttons & 4 != 0 },
    }
}
