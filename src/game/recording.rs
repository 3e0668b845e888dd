use std::sync::Arc;

use super::metrics::ClickCounter;
use super::{Effect, Game, Metrics, Status, TimedMove};
use crate::board::Layout;
use crate::tr;

/// Why some moves are not a game. Moves are numbered from 1.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    #[error("{}", tr!("recording-too-long", max = Recording::MAX_MOVES))]
    TooLong,
    #[error("{}", tr!("recording-off-board", number = .0))]
    OffBoard(usize),
    #[error("{}", tr!("recording-backwards", number = .0))]
    Backwards(usize),
    #[error("{}", tr!("recording-after-end", number = .0))]
    AfterEnd(usize),
    #[error("{}", tr!("recording-never-opens"))]
    NeverOpens,
    #[error("{}", tr!("recording-inherited"))]
    Inherited,
}

/// A layout, timed moves that are legal on it and open at least one cell, and a duration.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recording {
    layout: Arc<Layout>,
    moves: Vec<TimedMove>,
    inherited: usize,
    status: Status,
    metrics: Metrics,
}

impl Recording {
    pub const MAX_MOVES: usize = 1_000_000;

    /// Checks the moves by playing them.
    ///
    /// The first `inherited` were copied from the game that this one was played on from, and count for nothing.
    /// The duration stands apart from the last move's time because some replay files state their own.
    pub fn new(
        layout: impl Into<Arc<Layout>>,
        moves: Vec<TimedMove>,
        inherited: usize,
        duration_ms: u32,
    ) -> Result<Self, RecordingError> {
        if inherited > moves.len() {
            return Err(RecordingError::Inherited);
        }
        let mut recorder = Recorder::new(layout, inherited);
        (1..).zip(&moves).try_for_each(|(number, &step)| recorder.apply(number, step).map(drop))?;
        Recorder { moves, ..recorder }.finish(duration_ms)
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    pub fn inherited(&self) -> usize {
        self.inherited
    }

    pub fn duration_ms(&self) -> u32 {
        self.metrics.time_ms
    }

    /// Where the moves leave the game.
    pub fn status(&self) -> Status {
        self.status
    }

    pub fn metrics(&self) -> Metrics {
        self.metrics
    }

    /// How many moves there are, less one that opened a mine.
    pub fn moves_before_loss(&self) -> usize {
        self.moves.len() - usize::from(self.status == Status::Lost)
    }

    /// The game after its first `count` moves.
    pub fn game_after(&self, count: usize) -> Game {
        Game::after(self.layout.clone(), &self.moves[..count.min(self.moves.len())])
    }
}

/// A recording in the making, for whoever needs to see the game between its moves.
#[derive(Debug)]
pub struct Recorder {
    game: Game,
    moves: Vec<TimedMove>,
    latest_ms: u32,
    inherited: usize,
    clicks: ClickCounter,
    bbbv_given: u32,
    opened: bool,
}

impl Recorder {
    pub fn new(layout: impl Into<Arc<Layout>>, inherited: usize) -> Self {
        let game = Game::new(layout);
        let (clicks, bbbv_given) = (ClickCounter::default(), game.bbbv_solved());
        Self { game, moves: Vec::new(), latest_ms: 0, inherited, clicks, bbbv_given, opened: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn play(&mut self, step: TimedMove) -> Result<Effect, RecordingError> {
        let effect = self.apply(self.moves.len() + 1, step)?;
        self.moves.push(step);
        Ok(effect)
    }

    /// Checks, plays and counts the move with this number, and leaves it to the caller to keep.
    fn apply(&mut self, number: usize, TimedMove { ms, action }: TimedMove) -> Result<Effect, RecordingError> {
        if number > Recording::MAX_MOVES {
            return Err(RecordingError::TooLong);
        }
        if action.pos().is_some_and(|pos| !self.game.view().size().contains(pos)) {
            return Err(RecordingError::OffBoard(number));
        }
        if ms < self.latest_ms {
            return Err(RecordingError::Backwards(number));
        }
        if self.game.status() != Status::Playing {
            return Err(RecordingError::AfterEnd(number));
        }
        self.latest_ms = ms;
        let effect = self.game.apply(action);
        if number <= self.inherited {
            self.bbbv_given = self.game.bbbv_solved();
        } else {
            self.clicks.count(action, effect, &self.game);
            self.opened |= effect == Effect::Opened;
        }
        Ok(effect)
    }

    pub fn finish(self, duration_ms: u32) -> Result<Recording, RecordingError> {
        let Self { game, moves, inherited, clicks, bbbv_given, opened, .. } = self;
        if !opened {
            return Err(RecordingError::NeverOpens);
        }
        let (bbbv, bbbv_solved) = (game.bbbv(), game.bbbv_solved());
        let metrics =
            clicks.applied_to(Metrics { time_ms: duration_ms, bbbv, bbbv_solved, bbbv_given, ..Metrics::default() });
        Ok(Recording { layout: game.layout().clone(), moves, inherited, status: game.status(), metrics })
    }
}
