use super::{CONVERTED, END, PAUSE, WON, early};
use crate::board::Cell;
use crate::formats::bitmap;
use crate::formats::replay::event::CELL_PIXELS;
use crate::formats::replay::rules::Rules;
use crate::formats::replay::script::{self, PROGRAM, Stroke};
use crate::formats::replay::{ExportError, fingerprint};
use crate::game::{Record, Status};

/// Writes version 4, with no checksum.
pub fn write(record: &Record) -> Result<Vec<u8>, ExportError> {
    script::check(record)?;
    let rearranged = early::with_only_flags(&record.recording);
    let recording = rearranged.as_ref().unwrap_or(&record.recording);
    let strokes = script::strokes(recording, &record.pointer, false);
    // Where the moves no longer tell which game this is, its uid does, so that importing the file adds no second copy.
    let id =
        if fingerprint(recording) == fingerprint(&record.recording) { String::new() } else { record.uid.to_string() };
    let (layout, duration_ms) = (recording.layout(), recording.duration_ms());
    let summary = CONVERTED | if recording.status() == Status::Won { WON } else { 0 };
    let start = record.started_at.map_or(0, |time| time.timestamp_micros().max(0));

    let mut file = vec![4, summary, 0, layout.size().height(), layout.size().width()];
    file.extend((layout.spec().mines() as u16).to_be_bytes());
    file.push(CELL_PIXELS as u8);
    file.extend(Rules::of(record).mode().to_be_bytes());
    file.extend((recording.metrics().bbbv as u16).to_be_bytes());
    file.extend(duration_ms.to_be_bytes());
    file.extend(b"XX");
    file.extend(start.to_be_bytes());
    file.extend((start + 1000 * i64::from(duration_ms)).to_be_bytes());
    let (program, player) = script::names(record);
    for text in [&program, PROGRAM, "utf-8", &player, "", &id] {
        file.extend(text.bytes().chain([0]));
    }
    let nothing = 0u16.to_be_bytes();
    file.extend(nothing); // The device id.
    file.extend(bitmap::pack(layout, Cell::Mine));
    file.extend(nothing); // Custom metrics.
    write_steps(&strokes, &mut file);
    file.extend(nothing); // The checksum.
    Ok(file)
}

fn write_steps(strokes: &[Stroke], file: &mut Vec<u8>) {
    let (mut ms, mut x, mut y) = (0, 0, 0);
    for stroke in strokes {
        let mut gap = stroke.ms - ms;
        while gap > u8::MAX.into() {
            let pause = u16::try_from(gap).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            gap -= u32::from(pause);
        }
        file.extend([stroke.code(), gap as u8]);
        file.extend((stroke.x - x).to_be_bytes());
        file.extend((stroke.y - y).to_be_bytes());
        (ms, x, y) = (stroke.ms, stroke.x, stroke.y);
    }
    file.push(END);
}
