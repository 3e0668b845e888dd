//! Lists of games as JSON or CSV.

use std::io::{self, Write};

use chrono::SecondsFormat;
use serde::Serialize;

use crate::game::{Deal, Measure, ModeName, Outcome, Unranked};
use crate::store::{GameId, Summary};

/// A game as scripts and spreadsheets see it. What would tell about an unfinished game's mines is null.
#[derive(Debug, Clone, Default, Serialize)]
pub struct GameFields {
    id: Option<u32>,
    player: Option<String>,
    started_at: Option<String>,
    width: u8,
    height: u8,
    mines: usize,
    outcome: Option<Outcome>,
    time_ms: u32,
    ranked: bool,
    bbbv: Option<u32>,
    bbbv_solved: Option<u32>,
    openings: Option<u32>,
    islands: Option<u32>,
    zini: Option<u32>,
    left: u32,
    right: u32,
    chord: u32,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    deal: Option<Deal>,
    mode: Option<ModeName>,
    unranked: Option<Unranked>,
    title: Option<String>,
    program: Option<String>,
    starred: bool,
    note: String,
    effective: Option<u32>,
    correctness: Option<f64>,
    throughput: Option<f64>,
    estimated_time_ms: Option<u64>,
    rqp: Option<f64>,
    stnb: Option<f64>,
    path: Option<u32>,
    no_flags: Option<bool>,
    false_start: bool,
    paused: bool,
}

impl GameFields {
    /// A game read from a file has no id.
    pub fn new(id: Option<GameId>, game: &Summary) -> Self {
        let Summary { metrics, measures, category, .. } = *game;
        let over = measures.map(|_| metrics);
        Self {
            id: id.map(|id| id.0),
            player: game.player.clone(),
            started_at: game.started_at.map(|time| time.to_rfc3339_opts(SecondsFormat::AutoSi, true)),
            width: category.spec.size().width(),
            height: category.spec.size().height(),
            mines: category.spec.mines(),
            outcome: Some(game.outcome),
            time_ms: metrics.time_ms,
            ranked: game.is_ranked(),
            bbbv: over.map(|metrics| metrics.bbbv),
            bbbv_solved: over.map(|metrics| metrics.bbbv_solved),
            openings: measures.map(|measures| measures.openings),
            islands: measures.map(|measures| measures.islands),
            zini: measures.map(|measures| measures.zini),
            left: metrics.clicks.left,
            right: metrics.clicks.right,
            chord: metrics.clicks.chord,
            bbbv_per_second: over.and_then(|metrics| metrics.speed()),
            efficiency: over.and_then(|metrics| metrics.efficiency()),
            deal: Some(category.deal),
            mode: Some(game.mode.into()),
            unranked: game.unranked,
            title: game.title.clone(),
            program: game.program.clone(),
            starred: game.starred,
            note: game.note.clone(),
            effective: metrics.effective,
            correctness: game.measure(Measure::Correctness),
            throughput: game.measure(Measure::Throughput),
            estimated_time_ms: game.measure(Measure::EstimatedTime).map(|seconds| (seconds * 1000.0).round() as u64),
            rqp: game.measure(Measure::Rqp),
            stnb: game.measure(Measure::Stnb),
            path: metrics.path,
            no_flags: Some(metrics.no_flags.unwrap_or(metrics.clicks.right == 0)),
            false_start: game.false_start,
            paused: game.paused,
        }
    }

    fn defused(mut self) -> Self {
        let texts = [&mut self.player, &mut self.title, &mut self.program].into_iter().flatten();
        texts.chain([&mut self.note]).for_each(defuse);
        self
    }
}

/// Without it, Excel reads UTF-8 as the local code page.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
pub(super) fn defuse(text: &mut String) {
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || text.starts_with(['\t', '\r'])
    {
        text.insert(0, '\'');
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListFormat {
    Json,
    Csv,
}

impl ListFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }
}

/// Writes games one at a time, so that a list of any length takes the same memory.
#[derive(Debug)]
pub enum ListWriter<W: Write> {
    Json { out: W, empty: bool },
    Csv(Box<csv::Writer<W>>),
}

impl<W: Write> ListWriter<W> {
    pub fn new(format: ListFormat, mut out: W) -> io::Result<Self> {
        if format == ListFormat::Json {
            return Ok(Self::Json { out, empty: true });
        }
        // The header is taken from a blank game, so that a list of no games has one too.
        let mut blank = csv::Writer::from_writer(Vec::new());
        blank.serialize(GameFields::default())?;
        let blank = blank.into_inner().map_err(csv::IntoInnerError::into_error)?;
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        out.write_all(blank.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default())?;
        Ok(Self::Csv(csv::WriterBuilder::new().has_headers(false).from_writer(out).into()))
    }

    pub fn write(&mut self, game: GameFields) -> io::Result<()> {
        match self {
            Self::Json { out, empty } => {
                out.write_all(if std::mem::take(empty) { b"[\n" } else { b",\n" })?;
                Ok(serde_json::to_writer(out, &game)?)
            }
            Self::Csv(out) => out.serialize(game.defused()).map_err(|error| match error.into_kind() {
                // Unwrapped, so that the caller can tell a closed pipe.
                csv::ErrorKind::Io(cause) => cause,
                other => io::Error::other(format!("{other:?}")),
            }),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::Json { mut out, empty } => out.write_all(if empty { b"[]\n" } else { b"\n]\n" }),
            Self::Csv(mut out) => out.flush(),
        }
    }
}
