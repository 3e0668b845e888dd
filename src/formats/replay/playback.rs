//! Mouse events to a record, by the same mouse rules as live play.

use chrono::{DateTime, Utc};

use super::ReplayError;
use super::clock::GameClock;
use super::event::Event;
use super::fingerprint::Fingerprint;
use super::rules::Rules;
use crate::board::Layout;
use crate::game::{Effect, Point, PointerPath, Record, Recorder, RecordingError, Sample, Status, TimedMove};
use crate::input::{Mouse, MouseEvent, Options};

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
    /// It stops with the game.
    clock: GameClock,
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
            clock: GameClock::UNSTARTED,
        }
    }

    /// Makes room for about this many events, ahead of the first.
    pub fn expect(&mut self, events: usize) {
        self.pointer = PointerPath::with_capacity(events);
    }

    /// As [`Self::feed`] for a run of plain movement, given as times and points. Once the game is over, the run is not
    /// looked at.
    ///
    /// Nearly every event is movement, which changes neither the game nor the buttons. A loop that does nothing else,
    /// in a function of its own, takes a quarter off the time to read a replay.
    #[inline(never)]
    pub fn feed_movement(&mut self, mut run: impl Iterator<Item = (i64, Point)>) -> Result<(), ReplayError> {
        if !self.is_playing() {
            return Ok(());
        }
        let (mut clock, buttons) = (self.clock, self.mouse.buttons());
        if clock.has_started() {
            for (ms, point) in run {
                clock.advance(ms)?;
                self.pointer.push(Sample { ms: clock.ms(), point, buttons });
            }
        } else {
            run.try_for_each(|(ms, _)| clock.advance(ms))?;
        }
        self.clock = clock;
        Ok(())
    }

    #[inline(always)]
    pub fn feed(&mut self, Event { ms, kind, point }: Event) -> Result<(), ReplayError> {
        if !self.is_playing() {
            return Ok(());
        }
        self.clock.advance(ms)?;
        if kind != MouseEvent::Move {
            self.click(kind, point, ms)?;
        }
        if self.clock.has_started() {
            self.pointer.push(Sample { ms: self.clock.ms(), point, buttons: self.mouse.buttons() });
        }
        Ok(())
    }

    #[inline(never)]
    fn click(&mut self, kind: MouseEvent, point: Point, file_ms: i64) -> Result<(), RecordingError> {
        let view = self.recorder.game().view();
        let Some(action) = self.mouse.handle(kind, point.cell(view.size()), view) else { return Ok(()) };
        let effect = self.recorder.play(TimedMove { ms: self.clock.ms(), action })?;
        self.fingerprint.note(action, effect, self.recorder.game().view());
        if effect == Effect::Opened {
            self.clock.start(file_ms);
        }
        Ok(())
    }

    fn is_playing(&self) -> bool {
        self.recorder.game().status() == Status::Playing
    }

    /// The game's clock, unless the game is over.
    pub fn still_playing_at(&self) -> Option<u32> {
        self.is_playing().then_some(self.clock.ms())
    }

    pub fn finish(self, details: Details) -> Result<Record, ReplayError> {
        let duration_ms = details.duration_ms.unwrap_or(self.clock.ms());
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::input::Button::Left;
    use crate::testing::{self, layout};

    type Run = Vec<(i64, Point)>;

    /// Moves the pointer before the game, during it and after it. A step in time may be one too far back.
    fn played(runs: &[Run; 3], feed: impl Fn(&mut Playback, Run) -> Result<(), ReplayError>) -> Option<Record> {
        let (mut playback, mut ms) = (Playback::new(layout(".*."), false), 0);
        for (run, x) in runs.iter().zip([0, 2, 1]) {
            let timed = |&(step, point): &(i64, Point)| {
                ms += step;
                (ms, point)
            };
            feed(&mut playback, run.iter().map(timed).collect()).ok()?;
            for kind in [MouseEvent::Press(Left), MouseEvent::Release(Left)] {
                playback.feed(Event { ms, kind, point: Point::from_pixels(x, 0, 1) }).ok()?;
            }
        }
        let (player, program) = Default::default();
        playback.finish(Details { player, program, started_at: None, rules: Rules::Classic, duration_ms: None }).ok()
    }

    fn run() -> impl Strategy<Value = Run> {
        prop::collection::vec((-60..200i64, (0..3i16, 0..3i16).prop_map(|(x, y)| Point { x, y })), 0..8)
    }

    proptest! {
        #![proptest_config(testing::config())]

        #[test]
        fn a_run_of_movement_does_what_its_events_do(runs in [run(), run(), run()]) {
            let one_by_one = |playback: &mut Playback, run: Run| {
                run.into_iter().try_for_each(|(ms, point)| playback.feed(Event { ms, kind: MouseEvent::Move, point }))
            };
            let at_once = |playback: &mut Playback, run: Run| playback.feed_movement(run.into_iter());
            prop_assert_eq!(played(&runs, at_once), played(&runs, one_by_one));
        }
    }
}
