//! The game being played.

mod keys;
mod race;
mod strip;
mod toolbar;
mod view;

use std::num::NonZeroU16;
use std::sync::Arc;
use std::time::Instant;

use iced::Task;
use race::Rival;
use uuid::Uuid;

use crate::board::{Layout, Pos, Spec};
use crate::formats::layout::Design;
use crate::game::{Deal, Effect, Mode, Outcome, Point, Record};
use crate::input::MouseEvent;
use crate::locale::shorten;
use crate::round::{AlreadyCleared, Dealer, Input, Round, Setup, Source};
use crate::solver::{Conclusion, DealError, Hint, Review, SolveError};
use crate::store::{GameId, ModeName};
use crate::tr;
use crate::ui::context::Shared;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request};
use crate::ui::context::settings::Settings;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::context::sound::Sound;
use crate::ui::context::storage::Fallible;
use crate::ui::part::probabilities::{self, Odds};
use crate::ui::widget::board::Stamped;

#[derive(Debug)]
pub struct Play {
    round: Round,
    /// Shown once the keyboard is used, and hidden by the next click.
    cursor: Option<Pos>,
    pointer: Point,
    flag_mode: bool,
    rival: Option<Rival>,
    /// What the author of a layout wrote about it. It shows for as long as that board is played.
    note: Option<(Source, String)>,
    about: AboutRound,
}

/// What belongs to one round, so that a new one cancels and forgets it all at once.
#[derive(Debug, Default)]
struct AboutRound {
    /// It was interrupted, and the player has not yet taken it up again.
    offered: bool,
    hint: Option<Result<Hint, SolveError>>,
    odds: Odds,
    verdict: Option<Conclusion>,
    personal_best: bool,
    dealing: Job,
    hinting: Job,
    reviewing: Job,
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
    Dealt(Answer<Result<Layout, DealError>>),
    Hinted(Answer<Result<Option<Hint>, SolveError>>),
    Odds(probabilities::Solved),
    Reviewed(Answer<Option<Conclusion>>),
    Ranked(Answer<Fallible<bool>>),
    Rival(Answer<Fallible<Option<Rival>>>),
}

/// A game on this source with all else as the settings have it.
fn setup_for(source: &Source, settings: &Settings) -> Setup {
    let source = match source {
        Source::Dealt(dealer) => Source::Dealt(Dealer::new(dealer.spec(), settings.deal())),
        fixed => fixed.clone(),
    };
    let mode = match settings.mode {
        ModeName::Classic => Mode::Classic,
        ModeName::Countdown => Mode::Countdown { limit_ms: u32::from(settings.countdown_seconds.get()) * 1000 },
        ModeName::Race => Mode::Race,
    };
    Setup { mode, ..Setup::new(source, &settings.player) }
}

fn dealt(spec: Spec) -> Source {
    Source::Dealt(Dealer::new(spec, Deal::Safe))
}

impl Play {
    pub fn new(shared: &Shared) -> (Self, Task<Message>) {
        let settings = &shared.settings;
        let round = Round::new(setup_for(&dealt(settings.board), settings), settings.input(false));
        let round = round.expect("a board that is not yet dealt is not cleared");
        let mut play = Self {
            round,
            cursor: None,
            pointer: Point::default(),
            flag_mode: false,
            rival: None,
            note: None,
            about: AboutRound::default(),
        };
        let task = play.find_rival(shared);
        (play, task)
    }

    /// Starts a game in the current mode. The one before, if it had begun, is recorded as abandoned.
    pub fn start(&mut self, setup: Setup, shared: &Shared) -> Result<Task<Message>, AlreadyCleared> {
        let setup = Setup {
            unranked: setup.unranked,
            inherited: setup.inherited,
            ..setup_for(&setup.source, &shared.settings)
        };
        self.replace(Round::new(setup, shared.settings.input(self.flag_mode))?, shared);
        Ok(self.find_rival(shared))
    }

    pub fn start_layout(&mut self, design: Design, shared: &Shared) -> Result<Task<Message>, AlreadyCleared> {
        let source = Source::fixed(design.layout, &design.title);
        let task = self.start(setup_for(&source, &shared.settings), shared)?;
        self.note = (!design.note.is_empty()).then(|| (source, shorten(&design.note, 240)));
        Ok(task)
    }

    fn start_on(&mut self, source: Source, shared: &Shared) -> Task<Message> {
        // Every source that comes here has been played before, or is still to be dealt.
        self.start(setup_for(&source, &shared.settings), shared).unwrap_or_else(|AlreadyCleared| Task::none())
    }

    pub fn start_dealt(&mut self, spec: Spec, shared: &mut Shared) -> Task<Message> {
        shared.settings.choose_board(spec);
        shared.zoom = 0;
        self.start_on(dealt(spec), shared)
    }

    /// Starts a race against this game, on its layout if that is fixed, or else on a new board of its size.
    pub fn race(&mut self, rival: &Record, shared: &mut Shared) -> Task<Message> {
        shared.settings.mode = ModeName::Race;
        self.rival = Some(Rival::chosen(rival));
        match rival.deal {
            Deal::Fixed => self.start_on(Source::same_as(rival), shared),
            _ => self.start_dealt(rival.recording.layout().spec(), shared),
        }
    }

    pub fn resume(&mut self, record: Record, shared: &Shared) -> Task<Message> {
        self.replace(Round::resumed(record, shared.settings.input(self.flag_mode)), shared);
        self.about.offered = true;
        self.find_rival(shared)
    }

    fn replace(&mut self, round: Round, shared: &Shared) {
        self.round.finish(Instant::now());
        self.journal(shared);
        self.cursor = self.cursor.map(|cursor| round.view().size().clamp(cursor.x.into(), cursor.y.into()));
        self.note.take_if(|(source, _)| *source != round.setup().source);
        (self.round, self.about) = (round, AboutRound::default());
    }

    fn find_rival(&mut self, shared: &Shared) -> Task<Message> {
        let setup = self.round.setup();
        self.rival.take_if(|rival| setup.mode != Mode::Race || !rival.was_chosen_for(setup.source.spec()));
        if setup.mode != Mode::Race || self.rival.is_some() {
            return Task::none();
        }
        let setup = setup.clone();
        shared
            .backend
            .read(&mut self.about.finding_rival, move |data, _| Rival::best_for(&setup, data))
            .map(Message::Rival)
    }

    /// Applies changed settings, to the board itself only if play has not begun.
    pub fn follow_settings(&mut self, shared: &Shared) -> Task<Message> {
        self.round.set_options(shared.settings.input(self.flag_mode));
        let (setup, wanted) = (self.round.setup(), setup_for(&self.round.setup().source, &shared.settings));
        if self.round.has_started()
            || (&setup.source, setup.mode, &setup.player) == (&wanted.source, wanted.mode, &wanted.player)
        {
            return Task::none();
        }
        self.start(setup.clone(), shared).unwrap_or_else(|AlreadyCleared| Task::none())
    }

    pub fn rename_player(&mut self, old: &str, new: &str) {
        self.round.rename_player(old, new);
    }

    pub fn has_started(&self) -> bool {
        self.round.has_started()
    }

    pub fn is_paused(&self) -> bool {
        self.round.is_paused()
    }

    pub fn pause(&mut self, shared: &Shared) {
        self.about.dealing.cancel();
        self.round.dealt(None, Instant::now(), &mut rand::rng());
        self.round.pause(Instant::now());
        self.journal(shared);
    }

    /// When the clock on screen next changes.
    pub fn alarm(&self) -> Option<Instant> {
        self.round.next_tick(Instant::now(), if self.rival.is_some() { 250 } else { 1000 })
    }

    pub fn on_saved(&mut self, uid: Uuid, id: GameId, shared: &Shared) -> Task<Message> {
        if uid != self.round.uid() {
            return Task::none();
        }
        shared.backend.read(&mut self.about.ranking, move |data, _| Ok(data.store.row(id)?.best)).map(Message::Ranked)
    }

    fn journal(&mut self, shared: &Shared) {
        if let Some(entry) = self.round.take_entry(Instant::now()) {
            shared.backend.journal(entry);
        }
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Action<Message> {
        match message {
            Message::Ask(request) => return request.into(),
            Message::Key(key) => return self.on_key(key, shared),
            Message::Mouse(events) => {
                self.cursor.take_if(|_| events.iter().any(|stamped| stamped.event != MouseEvent::Move));
                self.pointer = events.last().map_or(self.pointer, |last| last.point);
                // Only the last event of a batch can be more than a movement.
                let input = |round: &mut Round, Stamped { event, point, at }| {
                    round.input(Input::Mouse(event, point), at, &mut rand::rng())
                };
                return self
                    .act(shared, |round| events.into_iter().fold(Effect::Nothing, |_, stamped| input(round, stamped)))
                    .into();
            }
            Message::Tick => {
                return self
                    .act(shared, |round| {
                        round.tick(Instant::now());
                        Effect::Nothing
                    })
                    .into();
            }
            Message::Mode(mode) => return self.change_rules(shared, |settings| settings.mode = mode),
            Message::Limit(seconds) => {
                return self.change_rules(shared, |settings| settings.countdown_seconds = seconds);
            }
            Message::Dealt(answer) => {
                let Some(layout) = answer.fresh().map(|dealt| shared.ok(dealt)) else { return Action::none() };
                return self.act(shared, |round| round.dealt(layout, Instant::now(), &mut rand::rng())).into();
            }
            Message::Hinted(answer) => {
                self.about.hint = answer.fresh().and_then(Result::transpose).or(self.about.hint.take());
            }
            Message::Odds(solved) => self.about.odds.accept(solved),
            Message::Reviewed(answer) => self.about.verdict = answer.fresh().flatten().or(self.about.verdict),
            Message::Ranked(answer) => self.about.personal_best |= shared.accept(answer) == Some(true),
            Message::Rival(answer) => self.rival = shared.accept(answer).flatten().or(self.rival.take()),
        }
        Action::none()
    }

    /// Lets something happen to the round, and then does all that follows from it.
    fn act(&mut self, shared: &Shared, happen: impl FnOnce(&mut Round) -> Effect) -> Task<Message> {
        let (was_over, was_dealing) = (self.round.result().is_some(), self.round.wanted_deal().is_some());
        let effect = happen(&mut self.round);
        self.journal(shared);
        let about = &mut self.about;
        if let Some((_, record)) = self.round.result().filter(|_| !was_over) {
            shared.play(if record.outcome() == Outcome::Won { Sound::Win } else { Sound::Loss });
            *about = AboutRound::default();
            let record = Arc::clone(record);
            let review = about
                .reviewing
                .run(move |cancel| Review::of(&record.recording, cancel).ok().map(|review| review.conclusion()));
            return review.map(Message::Reviewed);
        }
        if let Some((dealer, first)) = self.round.wanted_deal().filter(|_| !was_dealing) {
            return about.dealing.run(move |cancel| dealer.layout(first, &mut rand::rng(), cancel)).map(Message::Dealt);
        }
        shared.play(match effect {
            Effect::Nothing => return Task::none(),
            Effect::Marked => Sound::Flag,
            Effect::Opened => Sound::Open,
        });
        about.hint = None;
        about.hinting.cancel();
        about.odds.follow(self.round.view()).map(Message::Odds)
    }

    fn is_under_way(&self) -> bool {
        self.round.has_started() && self.round.result().is_none()
    }

    /// A game under way goes on as it began, since a stray key must not end it.
    fn change_rules(&mut self, shared: &mut Shared, change: impl FnOnce(&mut Settings)) -> Action<Message> {
        change(&mut shared.settings);
        if self.is_under_way() {
            shared
                .notify(tr!("from-next-game", rules = toolbar::rules(shared.settings.mode, shared.settings.no_guess)));
            return Action::none();
        }
        self.start_on(self.round.setup().source.clone(), shared).into()
    }

    /// What "New game" plays: a titled layout again, or else a new deal.
    fn next_source(&self, shared: &Shared) -> Source {
        match &self.round.setup().source {
            Source::Fixed { title: None, .. } => dealt(shared.settings.board),
            source => source.clone(),
        }
    }
}
