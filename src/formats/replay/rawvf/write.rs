use chrono::Local;

use super::BOARD;
use crate::board::{Cell, Spec};
use crate::formats::replay::ExportError;
use crate::formats::replay::event::{CELL_PIXELS, COMMON};
use crate::formats::replay::rules::Rules;
use crate::formats::replay::script::{self, Stroke};
use crate::game::{Record, Status};

pub fn write(record: &Record) -> Result<String, ExportError> {
    script::check(record)?;
    let question_marks = script::cycles_question_marks(record);
    let strokes = script::strokes(&record.recording, &record.pointer, question_marks);
    // The time is that between the first and last events, so a game of one click cannot take any.
    if strokes.last().is_some_and(|last| last.ms != record.recording.duration_ms()) {
        return Err(ExportError::TimedSingleClick);
    }
    let layout = record.recording.layout();
    let (program, player) = script::names(record);
    let started = record.started_at.map(|time| time.with_timezone(&Local).format("%Y-%m-%dT%H:%M:%S").to_string());
    let mode = match Rules::of(record) {
        Rules::Classic => "Classic",
        // flop-player refuses the mode `Cheat`, and UPK, unfair prior knowledge, ranks no more than that does.
        Rules::KnownBoard | Rules::Aided => "UPK",
        // The format's one mode for boards that are dealt some other way.
        Rules::Opening | Rules::NoGuess | Rules::Other => "Density",
    };
    let status = match record.recording.status() {
        Status::Won => "won",
        Status::Lost => "lost",
        Status::Playing => "",
    };
    let header = [
        ("RawVF_Version", "Rev6".to_owned()),
        ("Program", program),
        ("Player", player),
        ("Timestamp", started.unwrap_or_default()),
        ("Level", level(layout.spec()).to_owned()),
        ("Width", layout.size().width().to_string()),
        ("Height", layout.size().height().to_string()),
        ("Mines", layout.spec().mines().to_string()),
        ("Marks", if question_marks { "On" } else { "Off" }.to_owned()),
        ("Mode", mode.to_owned()),
        ("Time", seconds(record.recording.duration_ms())),
        ("Status", status.to_owned()),
    ];
    let row = |cells: &[Cell]| cells.iter().map(|&cell| if cell == Cell::Mine { '*' } else { '0' }).collect();
    let lines = (header.iter().filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}: {value}")))
        .chain([BOARD.to_owned()])
        .chain(layout.cells().rows().map(row))
        .chain(["Events:".to_owned()])
        .chain(strokes.iter().map(event));
    Ok(lines.map(|line| line + "\n").collect())
}

/// Beginner is 8×8 to the programs that read this format.
fn level(spec: Spec) -> &'static str {
    match (spec.size().width(), spec.size().height(), spec.mines()) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    }
}

fn seconds(ms: u32) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}

fn event(stroke @ &Stroke { ms, x, y, .. }: &Stroke) -> String {
    let (_, name) = COMMON[usize::from(stroke.code()) - 1];
    let cell = |pixels: i16| pixels / CELL_PIXELS as i16 + 1;
    format!("{} {name} {} {} ({x} {y})", seconds(ms), cell(x), cell(y))
}
