use std::sync::Arc;

use super::metrics::ClickCounter;
use super::{Game, Metrics, Outcome, Record, Side, TimedMove};

/// A recorded game, stopped between two of its moves.
#[derive(Debug, Clone)]
pub struct Replay {
    record: Arc<Record>,
    // Playing forward from here is quick enough on any board that seeking back needs no key frames.
    start: Game,
    game: Game,
    played: usize,
    clicks: ClickCounter,
    side: Side,
}

impl Replay {
    /// The game before its first move.
    pub fn new(record: impl Into<Arc<Record>>) -> Self {
        let record: Arc<Record> = record.into();
        let start = record.recording.game_after(0);
        Self { record, game: start.clone(), start, played: 0, clicks: ClickCounter::default(), side: Side::FaceUp }
    }

    /// Whether pictures of a loss show all the mines, as they do unless this says otherwise.
    pub fn set_side(&mut self, side: Side) {
        self.side = side;
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn record(&self) -> &Arc<Record> {
        &self.record
    }

    pub fn moves(&self) -> &[TimedMove] {
        self.record.recording.moves()
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves have been played.
    pub fn played(&self) -> usize {
        self.played
    }

    pub fn at_end(&self) -> bool {
        self.played == self.moves().len()
    }

    /// How the game stands at this position.
    pub fn outcome(&self) -> Outcome {
        if self.at_end() { self.record.outcome() } else { Outcome::Unfinished }
    }

    /// Goes to just after the first `count` moves, or to the end if there are fewer.
    pub fn seek(&mut self, count: usize) {
        let recording = &self.record.recording;
        if count < self.played {
            (self.game, self.played, self.clicks) = (self.start.clone(), 0, ClickCounter::default());
        }
        for step in recording.moves().iter().take(count).skip(self.played) {
            let effect = self.game.apply(step.action);
            self.played += 1;
            if self.played > recording.inherited() {
                self.clicks.count(step.action, effect, &self.game);
            }
        }
    }

    /// Goes to just after the last move made by this time.
    pub fn seek_time(&mut self, ms: u32) {
        let count = if ms >= self.record.recording.duration_ms() {
            usize::MAX
        } else {
            self.moves().partition_point(|step| step.ms <= ms)
        };
        self.seek(count);
    }

    /// The clock at the last move played, or the game's duration at the end.
    pub fn time_ms(&self) -> u32 {
        match self.played.checked_sub(1) {
            _ if self.at_end() => self.record.recording.duration_ms(),
            Some(last) => self.moves()[last].ms,
            None => 0,
        }
    }

    /// The metrics at this position, with the clock at `time_ms`.
    pub fn metrics(&self, time_ms: u32) -> Metrics {
        let (bbbv_solved, path) = (self.game.bbbv_solved(), self.record.pointer.length_until(time_ms));
        self.clicks.applied_to(Metrics { time_ms, bbbv_solved, path, ..self.record.recording.metrics() })
    }

    /// The time of each move, and the [`Game::progress`] after it.
    pub fn progress_curve(&self) -> Vec<(u32, f32)> {
        let mut game = self.start.clone();
        let after = |step: &TimedMove| {
            game.apply(step.action);
            (step.ms, game.progress())
        };
        self.moves().iter().map(after).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    proptest! {
        #![proptest_config(testing::config())]

        #[test]
        fn seeking_in_any_order_shows_what_the_player_saw(
            record in testing::records(),
            stops in prop::collection::vec(0..60usize, 1..8),
        ) {
            let mut game = Game::new(record.recording.layout().clone());
            let mut seen = vec![game.clone()];
            for step in record.recording.moves() {
                game.apply(step.action);
                seen.push(game.clone());
            }
            let metrics = record.recording.metrics();
            let mut replay = Replay::new(record);
            for stop in stops {
                replay.seek(stop);
                prop_assert_eq!(replay.game(), &seen[stop.min(seen.len() - 1)]);
            }
            replay.seek_time(metrics.time_ms);
            prop_assert_eq!(replay.metrics(replay.time_ms()), metrics);
        }
    }
}
