//! The game being played.

mod keys;
mod puzzle;
mod race;
mod starting;
mod strip;
mod toolbar;
mod view;

use std::cell::Cell;
use std::num::NonZeroU16;
use std::sync::Arc;
use std::time::Instant;

use iced::Task;
use puzzle::Briefing;
use race::Rival;
use uuid::Uuid;

use crate::board::{Layout, Pos};
use crate::data::{Change, GameId, LayoutHash, Rank};
use crate::game::{Deal, Effect, ModeName, Outcome, Point, Side, View};
use crate::input::{Button, MouseEvent};
use crate::round::{Input, Lesson, Round};
use crate::solver::{Conclusion, DealError, Difficulty, Hint, SolveError};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::context::sound::Sound;
use crate::ui::context::storage::Fallible;
use crate::ui::part::probabilities::{self, Overlay};
use crate::ui::widget::board::Stamped;

#[derive(Debug)]
pub struct Play {
    round: Round,
    /// Shown once the keyboard is used, and hidden by the next click.
    cursor: Option<Pos>,
    pointer: Point,
    /// Where the pointer is, unless the arrow keys were used since it last moved.
    hover: Cell<Option<Point>>,
    flag_mode: bool,
    rival: Option<Rival>,
    puzzle: Option<Briefing>,
    about: AboutRound,
}

/// What belongs to one round, so that a new one cancels and forgets it all at once.
#[derive(Debug, Default)]
struct AboutRound {
    /// It was interrupted, and the player has not yet taken it up again.
    offered: bool,
    hint: Option<Result<Hint, SolveError>>,
    overlay: Overlay,
    verdict: Option<Conclusion>,
    lesson: Option<Arc<Lesson>>,
    rank: Option<Rank>,
    /// Whether the board is still to be solved, so that its 3BV would tell about the hidden cells.
    is_lost_puzzle: bool,
    dealing: Job,
    hinting: Job,
    reviewing: Job,
    explaining: Job,
    ranking: Job,
    finding_rival: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Mouse(Vec<Stamped>),
    Tick,
    Mode(ModeName),
    Limit(NonZeroU16),
    NoGuess { on: bool, difficulty: Option<Difficulty> },
    Dealt(Answer<Result<Layout, DealError>>),
    Hinted(Answer<Result<Option<Hint>, SolveError>>),
    Overlay(probabilities::Solved),
    Reviewed(Answer<Option<Conclusion>>),
    Explained(Answer<Option<Arc<Lesson>>>),
    Ranked(Answer<Fallible<Option<Rank>>>),
    Rival(Answer<Fallible<Option<Rival>>>),
}

fn is_middle_click(stamped: &Stamped) -> bool {
    stamped.event == MouseEvent::Release(Button::Middle)
}

impl Play {
    pub fn rename_player(&mut self, old: &str, new: &str) {
        self.round.rename_player(old, new);
    }

    pub fn notice_analysis(&mut self, analysed: &View, context: &mut Context) {
        if self.round.notice_analysis(analysed) {
            self.journal(context);
            context.complain(tr!("analysis-unranked"));
        }
    }

    pub fn has_started(&self) -> bool {
        self.round.has_started()
    }

    pub fn is_paused(&self) -> bool {
        self.round.is_paused()
    }

    pub fn pause(&mut self, context: &mut Context) {
        self.round.pause(Instant::now());
        self.journal(context);
    }

    /// When the clock on screen next changes.
    pub fn alarm(&self) -> Option<Instant> {
        self.round.next_tick(Instant::now(), if self.rival.is_some() { 250 } else { 1000 })
    }

    pub fn on_saved(&mut self, uid: Uuid, id: GameId, context: &Context) -> Task<Message> {
        if uid != self.round.uid() {
            return Task::none();
        }
        context.storage.read(&mut self.about.ranking, move |data, _| data.rank(id)).map(Message::Ranked)
    }

    fn journal(&mut self, context: &mut Context) {
        if let Some(entry) = self.round.take_entry(Instant::now()) {
            context.storage.keep(Change::Game(entry));
        }
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        match message {
            Message::Ask(request) => return request.into(),
            Message::Key(key) => return self.on_key(key, context),
            Message::Mouse(events) if self.round.result().is_some() && events.iter().any(is_middle_click) => {
                return self.play_next(context);
            }
            Message::Mouse(events) => {
                self.cursor.take_if(|_| events.iter().any(|stamped| stamped.event != MouseEvent::Move));
                self.pointer = events.last().map_or(self.pointer, |last| last.point);

                let input = |round: &mut Round, Stamped { event, point, at }| {
                    round.input(Input::Mouse(event, point), at, &mut rand::rng())
                };
                return self
                    .act(context, |round| {
                        events.into_iter().fold(Effect::Nothing, |most, stamped| most.max(input(round, stamped)))
                    })
                    .into();
            }
            Message::Tick => {
                return self
                    .act(context, |round| {
                        round.tick(Instant::now());
                        Effect::Nothing
                    })
                    .into();
            }
            Message::Mode(mode) => return self.change_rules(context, |settings| settings.mode = mode),
            Message::NoGuess { on, difficulty } => {
                return self
                    .change_deal(context, |settings| (settings.no_guess, settings.difficulty) = (on, difficulty));
            }
            Message::Limit(seconds) => {
                return self.change_rules(context, |settings| settings.countdown_seconds = seconds);
            }
            Message::Dealt(answer) => {
                let Some(layout) = answer.fresh().map(|dealt| context.or_complain(dealt)) else {
                    return Action::none();
                };
                return self.act(context, |round| round.dealt(layout, Instant::now(), &mut rand::rng())).into();
            }
            Message::Hinted(answer) => {
                self.about.hint = answer.fresh().and_then(Result::transpose).or(self.about.hint.take());
            }
            Message::Overlay(solved) => self.about.overlay.accept(solved),
            Message::Reviewed(answer) => self.about.verdict = answer.fresh().flatten().or(self.about.verdict),
            Message::Explained(answer) => self.about.lesson = answer.fresh().flatten().or(self.about.lesson.take()),
            Message::Ranked(answer) => self.about.rank = context.accept(answer).flatten().or(self.about.rank),
            Message::Rival(answer) => self.rival = context.accept(answer).flatten().or(self.rival.take()),
        }
        Action::none()
    }

    /// Lets something happen to the round, and then does all that follows from it.
    fn act(&mut self, context: &mut Context, happen: impl FnOnce(&mut Round) -> Effect) -> Task<Message> {
        let (was_over, was_dealing) = (self.round.result().is_some(), self.round.wanted_deal().is_some());
        let effect = happen(&mut self.round);
        self.journal(context);
        let about = &mut self.about;
        if let Some((_, record)) = self.round.result().filter(|_| !was_over) {
            context.play(if record.outcome() == Outcome::Won { Sound::Win } else { Sound::Loss });
            *about = AboutRound::default();
            if record.outcome() == Outcome::Won && record.deal == Deal::Fixed {
                context.sides.turn_up(LayoutHash::of(record.recording.layout()));
            }
            // Elsewhere a loss shows all the mines, and the review is a key away.
            let teaches = self.puzzle.is_some() || context.sides.of(record) == Side::FaceDown;
            about.is_lost_puzzle = teaches && record.outcome() == Outcome::Lost;
            let lesson = teaches.then(|| Arc::clone(record)).map(|record| {
                about.explaining.run(move |cancel| Lesson::of(&record.recording, cancel).ok()?.map(Arc::new))
            });
            let (record, reviews) = (Arc::clone(record), context.reviews.clone());
            let review = about.reviewing.run(move |cancel| Some(reviews.of(&record, cancel).ok()?.conclusion()));
            let lesson = lesson.map(|lesson| lesson.map(Message::Explained));
            return Task::batch([review.map(Message::Reviewed)].into_iter().chain(lesson));
        }
        if let Some((dealer, first)) = self.round.wanted_deal().filter(|_| !was_dealing) {
            return about.dealing.run(move |cancel| dealer.layout(first, &mut rand::rng(), cancel)).map(Message::Dealt);
        }
        context.play(match effect {
            Effect::Nothing => return Task::none(),
            Effect::Marked => Sound::Flag,
            Effect::Opened => Sound::Open,
        });
        about.hint = None;
        about.hinting.cancel();
        about.overlay.follow(self.round.view()).map(Message::Overlay)
    }
}
