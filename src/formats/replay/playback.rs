//! Mouse events to a record, by the same mouse rules as live play.

use chrono::{DateTime, Utc};

use super::ReplayError;
use super::event::Event;
use super::fingerprint::Fingerprint;
use super::rules::Rules;
use crate::board::Layout;
use crate::game::{Effect, Point, PointerPath, Record, Recorder, RecordingError, Sample, Status, TimedMove};
use crate::input::{Mouse, MouseEvent, Options};

/// Real files step back in time by up to 10 ms. Much more than that is damage.
const MAX_STEP_BACK_MS: i64 = 50;

/// What a file tells besides its board and events. Unknown names are empty.
pub(super) struct Details {
    pub player: String,
    pub program: String,
    pub started_at: Option<DateTime<Utc>>,
    pub rules: Rules,
    /// The official time, where the format has one that can be trusted.
    pub duration_ms: Option<u32>,
}

/// A game being played by a file's events. They are never collected, so memory stays bounded by the game's limits.
pub(super) struct Playback {
    recorder: Recorder,
    fingerprint: Fingerprint,
    mouse: Mouse,
    pointer: PointerPath,
    /// The latest time that any event has had.
    latest: i64,
    /// The file's clock when the first cell was opened.
    start: Option<i64>,
    /// The game's clock, which stops with the game.
    clock_ms: u32,
}

impl Playback {
    pub fn new(layout: Layout, question_marks: bool) -> Self {
        Self::with_options(layout, Options { question_marks, ..Options::default() })
    }

    pub fn with_options(layout: Layout, options: Options) -> Self {
        Self {
            fingerprint: Fingerprint::new(&layout),
            recorder: Recorder::new(layout, 0),
            mouse: Mouse::new(options),
            pointer: PointerPath::default(),
            latest: i64::MIN,
            start: None,
            clock_ms: 0,
        }
    }

    /// Makes room for about this many events, ahead of the first.
    pub fn expect(&mut self, events: usize) {
        self.pointer = PointerPath::with_capacity(events);
    }

    #[inline(always)]
    pub fn feed(&mut self, Event { ms, kind, point }: Event) -> Result<(), ReplayError> {
        if self.recorder.game().status() != Status::Playing {
            return Ok(());
        }
        if ms + MAX_STEP_BACK_MS < self.latest {
            return Err(ReplayError::Backwards);
        }
        self.latest = self.latest.max(ms);
        if let Some(start) = self.start {
            // Where the file steps back, the order of its events decides and the game's clock stands still.
            let elapsed = u32::try_from((ms - start).max(0)).map_err(|_| ReplayError::TooSlow)?;
            self.clock_ms = self.clock_ms.max(elapsed);
        }
        // Nearly every event is plain movement, which makes no move.
        if kind != MouseEvent::Move {
            self.click(kind, point, ms)?;
        }
        if self.start.is_some() {
            self.pointer.push(Sample { ms: self.clock_ms, point, buttons: self.mouse.buttons() });
        }
        Ok(())
    }

    #[inline(never)]
    fn click(&mut self, kind: MouseEvent, point: Point, file_ms: i64) -> Result<(), RecordingError> {
        let view = self.recorder.game().view();
        let Some(action) = self.mouse.handle(kind, point.cell(view.size()), view) else { return Ok(()) };
        let effect = self.recorder.play(TimedMove { ms: self.clock_ms, action })?;
        self.fingerprint.note(action, effect, self.recorder.game().view());
        if effect == Effect::Opened {
            self.start.get_or_insert(file_ms);
        }
        Ok(())
    }

    /// The game's clock, unless the game is over.
    pub fn still_playing_at(&self) -> Option<u32> {
        (self.recorder.game().status() == Status::Playing).then_some(self.clock_ms)
    }

    pub fn finish(self, details: Details) -> Result<Record, ReplayError> {
        let duration_ms = details.duration_ms.unwrap_or(self.clock_ms);
        let recording = self.recorder.finish(duration_ms)?;
        let known = |name: &str| Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        // Arbiter and Viennasweeper follow their names with a whole notice.
        let program = details.program.split_once(" Copyright").map_or(&*details.program, |(name, _)| name);
        Ok(Record {
            player: known(&details.player),
            program: known(program.trim_end_matches('.')),
            started_at: details.started_at,
            unranked: details.rules.unranked(),
            pointer: self.pointer,
            ..Record::new(self.fingerprint.finish(duration_ms), details.rules.deal(), recording)
        })
    }
}
