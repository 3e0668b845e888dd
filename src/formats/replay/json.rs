//! Our JSON replay, the one format that keeps a whole [`Record`].

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use chrono::{DateTime, Utc};
use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::ReplayError;
use crate::board::{Layout, Pos};
use crate::formats::json::{self, JsonError};
use crate::formats::layout::Rows;
use crate::game::{
    Attempt, Buttons, Deal, Mark, Mode, Move, Point, Record, Recording, RecordingError, Sample, TimedMove, Unranked,
};

const FORMAT: &str = "minebook-replay";

/// A move as JSON shows it. A click beside the board has no `x` and `y`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct JsonMove {
    pub ms: u32,
    pub kind: MoveKind,
    pub x: Option<u8>,
    pub y: Option<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Open,
    Chord,
    Flag,
    Question,
    Clear,
}

impl From<TimedMove> for JsonMove {
    fn from(TimedMove { ms, action }: TimedMove) -> Self {
        let kind = match action {
            Move::Open(_) => MoveKind::Open,
            Move::Chord(_) => MoveKind::Chord,
            Move::SetMark(_, Mark::Flag) => MoveKind::Flag,
            Move::SetMark(_, Mark::Question) => MoveKind::Question,
            Move::SetMark(_, Mark::Blank) => MoveKind::Clear,
        };
        Self { ms, kind, x: action.pos().map(|pos| pos.x), y: action.pos().map(|pos| pos.y) }
    }
}

impl JsonMove {
    /// Gives `None` for half a place, or a chord without one.
    fn timed(self) -> Option<TimedMove> {
        let cell = self.x.zip(self.y).map(|(x, y)| Pos::new(x, y));
        let action = match self.kind {
            MoveKind::Open => Move::Open(cell),
            MoveKind::Chord => Move::Chord(cell?),
            MoveKind::Flag => Move::SetMark(cell, Mark::Flag),
            MoveKind::Question => Move::SetMark(cell, Mark::Question),
            MoveKind::Clear => Move::SetMark(cell, Mark::Blank),
        };
        (self.x.is_some() == self.y.is_some()).then_some(TimedMove { ms: self.ms, action })
    }
}

/// The time, x, y and buttons. There are thousands to a game, so they go without names.
#[derive(Serialize, Deserialize)]
struct JsonSample(u32, i16, i16, u8);

impl From<&Sample> for JsonSample {
    fn from(&Sample { ms, point, buttons: Buttons { left, right, middle } }: &Sample) -> Self {
        Self(ms, point.x, point.y, u8::from(left) | u8::from(right) << 1 | u8::from(middle) << 2)
    }
}

impl From<JsonSample> for Sample {
    fn from(JsonSample(ms, x, y, bits): JsonSample) -> Self {
        let buttons = Buttons { left: bits & 1 != 0, right: bits & 2 != 0, middle: bits & 4 != 0 };
        Self { ms, point: Point { x, y }, buttons }
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    uid: Uuid,
    player: Option<String>,
    started_at: Option<DateTime<Utc>>,
    deal: Deal,
    #[serde(default)]
    mode: Mode,
    unranked: Option<Unranked>,
    title: Option<String>,
    program: Option<String>,
    #[serde(default)]
    paused: bool,
    #[serde(default)]
    starred: bool,
    #[serde(default)]
    note: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    comments: BTreeMap<u32, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    practice: BTreeMap<u32, Attempt>,
    layout: Rows,
    time_ms: u32,
    #[serde(default)]
    inherited: usize,
    moves: Vec<JsonMove>,
    #[serde(default)]
    pointer: Vec<JsonSample>,
    /// In Base64.
    original: Option<String>,
}

pub(super) fn is_replay(text: &str) -> bool {
    json::names_format(text, FORMAT)
}

pub(super) fn read(text: &str) -> Result<Record, ReplayError> {
    record(json::read(FORMAT, text)?)
}

/// Reads a JSON replay without holding its text, which is several times the size of the game.
///
/// Gives `None` for anything else. [`read`](super::read) can then find another format or encoding, or name the fault.
pub fn stream_json(source: impl Read + Seek) -> Option<Record> {
    record(json::stream(FORMAT, source)?).ok()
}

fn record(file: File) -> Result<Record, ReplayError> {
    if let Some(index) = file.comments.keys().find(|&&index| index as usize >= file.moves.len()) {
        return Err(JsonError::Invalid(format!("comments: there is no move with the index {index}")).into());
    }
    // Zipped this way round, the moves are converted in the memory that they already have.
    let moves = file.moves.into_iter().zip(1..);
    let moves = moves.map(|(step, number)| step.timed().ok_or(RecordingError::OffBoard(number)));
    let original = file.original.map(|text| BASE64.decode(text.as_bytes())).transpose();
    Ok(Record {
        uid: file.uid,
        player: file.player,
        started_at: file.started_at,
        deal: file.deal,
        mode: file.mode,
        unranked: file.unranked,
        title: file.title,
        program: file.program,
        paused: file.paused,
        starred: file.starred,
        note: file.note,
        comments: file.comments.into_iter().filter(|(_, text)| !text.is_empty()).collect(),
        practice: file.practice,
        recording: Recording::new(file.layout.0, moves.collect::<Result<_, _>>()?, file.inherited, file.time_ms)?,
        pointer: file.pointer.into_iter().map(Sample::from).collect(),
        original: original.map_err(|error| JsonError::Invalid(format!("original: {error}")))?,
    })
}

pub(super) fn write(record: &Record) -> Vec<u8> {
    let recording = &record.recording;
    let file = File {
        uid: record.uid,
        player: record.player.clone(),
        started_at: record.started_at,
        deal: record.deal,
        mode: record.mode,
        unranked: record.unranked,
        title: record.title.clone(),
        program: record.program.clone(),
        paused: record.paused,
        starred: record.starred,
        note: record.note.clone(),
        comments: record.comments.clone(),
        practice: record.practice.clone(),
        layout: Rows(Layout::clone(recording.layout())),
        time_ms: recording.duration_ms(),
        inherited: recording.inherited(),
        moves: recording.moves().iter().map(|&step| step.into()).collect(),
        pointer: record.pointer.samples().iter().map(JsonSample::from).collect(),
        original: record.original.as_deref().map(|bytes| BASE64.encode(bytes)),
    };
    let mut bytes = serde_json::to_vec(&json::labelled(FORMAT, file)).expect("plain values always serialise");
    bytes.push(b'\n');
    bytes
}
