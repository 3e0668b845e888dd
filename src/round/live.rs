mod aids;
mod entries;

use std::sync::Arc;
use std::time::Instant;

pub use aids::Aid;
use chrono::{DateTime, SubsecRound, Utc};
pub use entries::Entry;
use entries::Written;
use rand::Rng;
use uuid::Uuid;

use super::clock::Clock;
use super::{AlreadyCleared, Dealer, Setup, Source};
use crate::board::{Layout, Pos};
use crate::game::{
    Deal, Effect, Game, Metrics, Move, Point, PointerPath, Record, Recording, Sample, Status, TimedMove, View,
};
use crate::input::{Command, Mouse, MouseEvent, Options};

/// Something that the player did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Mouse(MouseEvent, Point),
    Command(Command, Pos),
}

#[derive(Debug, Clone)]
enum Ground {
    /// No mine is placed before the first open.
    Undealt(Dealer, View),
    /// The first open waits for a search. What the player does meanwhile is kept for the board to come.
    Dealing {
        dealer: Dealer,
        view: View,
        first: Pos,
        waiting: Vec<Input>,
        paused: bool,
    },
    Dealt(Game),
}

/// A game being played. Time is always handed in, so that a click is timed when it arrived.
#[derive(Debug, Clone)]
pub struct Round {
    uid: Uuid,
    setup: Setup,
    board: Ground,
    mouse: Mouse,
    moves: Vec<TimedMove>,
    pointer: PointerPath,
    clock: Clock,
    /// Set by the player's first open, which is what makes this a game to keep.
    started_at: Option<DateTime<Utc>>,
    /// The clock has been stopped and started again.
    was_paused: bool,
    result: Option<Arc<Record>>,
    written: Option<Written>,
    finish_taken: bool,
}

impl Round {
    pub fn new(setup: Setup, options: Options) -> Result<Self, AlreadyCleared> {
        let moves: Vec<_> = setup.inherited.iter().map(|&action| TimedMove { ms: 0, action }).collect();
        let board = match &setup.source {
            Source::Dealt(dealer) => Ground::Undealt(*dealer, View::covered(dealer.spec())),
            Source::Fixed { layout, .. } => match Game::after(layout.clone(), &moves) {
                game if game.status() == Status::Playing => Ground::Dealt(game),
                _ => return Err(AlreadyCleared),
            },
        };
        Ok(Self::on(board, moves, setup, options))
    }

    fn on(board: Ground, moves: Vec<TimedMove>, setup: Setup, options: Options) -> Self {
        Self {
            uid: Uuid::now_v7(),
            setup,
            board,
            mouse: Mouse::new(options),
            moves,
            pointer: PointerPath::default(),
            clock: Clock::default(),
            started_at: None,
            was_paused: false,
            result: None,
            written: None,
            finish_taken: false,
        }
    }

    /// An unfinished game as it was last written, paused.
    pub fn resumed(record: Record, options: Options) -> Self {
        let recording = &record.recording;
        let (layout, moves) = (recording.layout(), recording.moves());
        let setup = Setup {
            source: match record.deal {
                Deal::Fixed => Source::same_as(&record),
                deal => Source::Dealt(Dealer::new(layout.spec(), deal)),
            },
            mode: record.mode,
            player: record.player.clone(),
            unranked: record.unranked,
            inherited: moves[..recording.inherited()].iter().map(|step| step.action).collect(),
        };
        let mut round = Self {
            uid: record.uid,
            clock: Clock::stopped_at(recording.duration_ms()),
            started_at: Some(record.started_at.unwrap_or_else(Utc::now)),
            pointer: record.pointer.clone(),
            was_paused: record.paused,
            ..Self::on(Ground::Dealt(Game::after(layout.clone(), moves)), moves.to_vec(), setup, options)
        };
        round.written = Some(round.extent(recording.duration_ms()));
        round
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn uid(&self) -> Uuid {
        self.uid
    }

    pub fn view(&self) -> &View {
        match &self.board {
            Ground::Undealt(_, view) | Ground::Dealing { view, .. } => view,
            Ground::Dealt(game) => game.view(),
        }
    }

    /// The game and its record, once it is over. Until then nothing outside can reach the mines.
    pub fn result(&self) -> Option<(&Game, &Arc<Record>)> {
        match &self.board {
            Ground::Dealt(game) => Some((game, self.result.as_ref()?)),
            _ => None,
        }
    }

    pub fn progress(&self) -> f32 {
        if let Ground::Dealt(game) = &self.board { game.progress() } else { 0.0 }
    }

    /// While it runs, only those that tell nothing of the mines.
    pub fn metrics(&self, now: Instant) -> Metrics {
        self.result.as_ref().map_or_else(
            || {
                let own = &self.moves[self.setup.inherited.len()..];
                let clicks = own.iter().map(|step| step.action).collect();
                Metrics { time_ms: self.time_ms(now), clicks, path: self.pointer.length(), ..Metrics::default() }
            },
            |record| record.metrics(),
        )
    }

    pub fn mouse(&self) -> &Mouse {
        &self.mouse
    }

    pub fn set_options(&mut self, options: Options) {
        self.mouse.options = options;
    }

    pub fn has_started(&self) -> bool {
        self.started_at.is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.has_started() && self.result.is_none()
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    pub fn is_paused(&self) -> bool {
        self.is_under_way() && !self.is_running()
    }

    pub fn time_ms(&self, now: Instant) -> u32 {
        self.clock.ms(now).min(self.limit_ms().unwrap_or(u32::MAX))
    }

    pub fn limit_ms(&self) -> Option<u32> {
        self.setup.mode.limit_ms()
    }

    /// When the running clock next reaches a multiple of `step_ms`, or the time limit.
    pub fn next_tick(&self, now: Instant, step_ms: u32) -> Option<Instant> {
        let next = (self.clock.ms(now) / step_ms + 1).saturating_mul(step_ms);
        self.clock.reaches(next.min(self.limit_ms().unwrap_or(u32::MAX)))
    }

    /// Ends the game if its time has run out.
    pub fn tick(&mut self, now: Instant) {
        if self.is_running() && self.limit_ms().is_some_and(|limit| self.clock.ms(now) >= limit) {
            self.finish(now);
        }
    }

    /// Stops the clock, and lets go of the mouse buttons. A board that is still being dealt arrives paused.
    pub fn pause(&mut self, now: Instant) {
        self.tick(now);
        self.clock.stop(now);
        self.mouse.reset();
        if let Ground::Dealing { paused, .. } = &mut self.board {
            *paused = true;
        }
    }

    pub fn resume(&mut self, now: Instant) {
        if self.is_paused() {
            self.was_paused = true;
            self.clock.start(now);
        }
    }

    pub fn rename_player(&mut self, old: &str, new: &str) {
        if self.setup.player.as_deref() == Some(old) {
            self.setup.player = Some(new.to_owned());
        }
    }

    pub fn input(&mut self, input: Input, now: Instant, rng: &mut impl Rng) -> Effect {
        self.tick(now);
        if let Ground::Dealing { waiting, .. } = &mut self.board {
            waiting.push(input);
            return Effect::Nothing;
        }
        if self.is_paused() || self.result.is_some() {
            return Effect::Nothing;
        }
        let action = match input {
            Input::Command(command, pos) => command.on(Some(pos), self.view(), self.mouse.options),
            Input::Mouse(event, point) => {
                let mut mouse = self.mouse;
                let action = mouse.handle(event, point.cell(self.view().size()), self.view());
                self.mouse = mouse;
                if !self.has_started() {
                    self.pointer = PointerPath::default();
                }
                self.pointer.push_thinned(Sample { ms: self.time_ms(now), point, buttons: mouse.buttons() });
                action
            }
        };
        action.map_or(Effect::Nothing, |action| self.play(action, now, rng))
    }

    fn play(&mut self, action: Move, now: Instant, rng: &mut impl Rng) -> Effect {
        let effect = match &mut self.board {
            Ground::Dealt(game) => game.apply(action),
            Ground::Undealt(dealer, view) => match (action, view.targets(action).first()) {
                (_, Some(&first)) => {
                    let (dealer, layout) = (*dealer, dealer.at_once(first, rng));
                    self.board =
                        Ground::Dealing { dealer, view: view.clone(), first, waiting: Vec::new(), paused: false };
                    return layout.map_or(Effect::Nothing, |layout| self.dealt(Some(layout), now, rng));
                }
                (Move::SetMark(Some(pos), mark), None) if view.set_mark(pos, mark) => Effect::Marked,
                _ => Effect::Nothing,
            },
            Ground::Dealing { .. } => return Effect::Nothing,
        };
        if effect == Effect::Opened && !self.has_started() {
            self.started_at = Some(Utc::now().trunc_subsecs(3));
            self.clock.start(now);
        }
        let ms = self.time_ms(now).max(self.moves.last().map_or(0, |last| last.ms));
        self.moves.push(TimedMove { ms, action });
        let over = matches!(&self.board, Ground::Dealt(game) if game.status() != Status::Playing);
        if over || self.moves.len() >= Recording::MAX_MOVES {
            self.finish(now);
        }
        effect
    }

    /// The search that the first open is waiting for. Answer it with [`Round::dealt`].
    pub fn wanted_deal(&self) -> Option<(Dealer, Pos)> {
        if let Ground::Dealing { dealer, first, .. } = self.board { Some((dealer, first)) } else { None }
    }

    /// Starts the clock on the board that was found, or goes back to before the first open if none was.
    pub fn dealt(&mut self, layout: Option<Layout>, now: Instant, rng: &mut impl Rng) -> Effect {
        let Ground::Dealing { dealer, ref view, first, ref mut waiting, paused } = self.board else {
            return Effect::Nothing;
        };
        let waiting = std::mem::take(waiting);
        let Some(layout) = layout else {
            self.board = Ground::Undealt(dealer, view.clone());
            self.mouse.reset();
            return Effect::Nothing;
        };
        self.board = Ground::Dealt(Game::after(layout, &self.moves));
        let effect = self.play(Move::Open(Some(first)), now, rng);
        for input in waiting {
            self.input(input, now, rng);
        }
        if paused {
            self.pause(now);
        }
        effect
    }

    /// Ends the game as it stands, which abandons one that is not settled. One that never began leaves no record.
    pub fn finish(&mut self, now: Instant) {
        if self.result.is_none() {
            self.clock = Clock::stopped_at(self.time_ms(now));
            self.mouse.reset();
            self.result = self.record(now);
        }
    }

    fn record(&self, now: Instant) -> Option<Arc<Record>> {
        let Ground::Dealt(game) = &self.board else { return None };
        let Setup { source, mode, player, unranked, inherited } = &self.setup;
        let recording = Recording::new(game.layout().clone(), self.moves.clone(), inherited.len(), self.time_ms(now));
        Some(Arc::new(Record {
            player: player.clone(),
            started_at: self.started_at,
            mode: *mode,
            unranked: *unranked,
            title: source.title().map(str::to_owned),
            paused: self.was_paused,
            pointer: self.pointer.clone(),
            ..Record::new(self.uid, source.deal(), recording.ok()?)
        }))
    }
}
