//! Beginning a game, and changing the rules for the next.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Instant;

use iced::Task;

use super::puzzle::Briefing;
use super::race::Rival;
use super::{AboutRound, Message, Play, toolbar};
use crate::board::Spec;
use crate::data::Course;
use crate::formats::layout::Design;
use crate::game::{Deal, Mode, ModeName, Point, Record};
use crate::round::{AlreadyCleared, Dealer, Round, Setup, Source};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::request::{Action, Request};
use crate::ui::context::settings::Settings;

/// A game on this source with all else as the settings have it.
fn setup_for(source: &Source, settings: &Settings) -> Setup {
    Setup::new(source.clone(), &settings.player).under(settings.terms())
}

fn dealt(spec: Spec) -> Source {
    Source::Dealt(Dealer::new(spec, Deal::Safe))
}

impl Play {
    pub fn new(context: &Context) -> (Self, Task<Message>) {
        let settings = &context.settings;
        let round = Round::new(setup_for(&dealt(settings.board), settings), settings.input(false));
        let round = round.expect("a board that is not yet dealt is not cleared");
        let mut play = Self {
            round,
            cursor: None,
            pointer: Point::default(),
            hover: Cell::default(),
            flag_mode: false,
            rival: None,
            puzzle: None,
            about: AboutRound::default(),
        };
        let task = play.find_rival(context);
        (play, task)
    }

    /// Starts a game in the current mode. The one before, if it had begun, is recorded as abandoned.
    pub fn start(&mut self, setup: Setup, context: &mut Context) -> Result<Task<Message>, AlreadyCleared> {
        let setup = setup.under(context.settings.terms());
        self.replace(Round::new(setup, context.settings.input(self.flag_mode))?, context);
        Ok(self.find_rival(context))
    }

    pub fn start_layout(&mut self, design: Design, context: &mut Context) -> Result<Task<Message>, AlreadyCleared> {
        self.start_design(&design, None, context)
    }

    pub fn start_puzzle(
        &mut self,
        course: Arc<Course>,
        place: usize,
        context: &mut Context,
    ) -> Result<Task<Message>, AlreadyCleared> {
        self.start_design(&course.puzzles[place].0.design, Some((course.clone(), place)), context)
    }

    fn start_design(
        &mut self,
        design: &Design,
        pack: Option<(Arc<Course>, usize)>,
        context: &mut Context,
    ) -> Result<Task<Message>, AlreadyCleared> {
        let task =
            self.start(setup_for(&Source::fixed(design.layout.clone(), &design.title), &context.settings), context)?;
        self.puzzle = Briefing::of(design, pack);
        Ok(task)
    }

    pub(super) fn start_on(&mut self, source: Source, context: &mut Context) -> Task<Message> {
        // `AlreadyCleared` cannot happen: a source that comes here has been played before, or is still to be dealt.
        self.start(setup_for(&source, &context.settings), context).unwrap_or_else(|AlreadyCleared| Task::none())
    }

    pub fn start_dealt(&mut self, spec: Spec, context: &mut Context) -> Task<Message> {
        context.settings.choose_board(spec);
        context.zoom = 0;
        self.start_on(dealt(spec), context)
    }

    /// Starts a race against this game, on its layout if that is fixed, or else on a new board of its size.
    pub fn race(&mut self, rival: &Record, context: &mut Context) -> Task<Message> {
        context.settings.mode = ModeName::Race;
        self.rival = Some(Rival::chosen(rival));
        match rival.deal {
            Deal::Fixed => self.start_on(Source::same_as(rival), context),
            _ => self.start_dealt(rival.recording.layout().spec(), context),
        }
    }

    pub fn resume(&mut self, record: Record, context: &mut Context) -> Task<Message> {
        self.replace(Round::resumed(record, context.settings.input(self.flag_mode)), context);
        self.about.offered = true;
        self.find_rival(context)
    }

    fn replace(&mut self, round: Round, context: &mut Context) {
        self.round.finish(Instant::now());
        self.journal(context);
        self.cursor = self.cursor.map(|cursor| round.view().size().clamp(cursor.x.into(), cursor.y.into()));
        self.puzzle.take_if(|puzzle| puzzle.source != round.setup().source);
        (self.round, self.about) = (round, AboutRound::default());
    }

    fn find_rival(&mut self, context: &Context) -> Task<Message> {
        let setup = self.round.setup();
        self.rival.take_if(|rival| setup.mode != Mode::Race || !rival.was_chosen_for(setup.source.spec()));
        if setup.mode != Mode::Race || self.rival.is_some() {
            return Task::none();
        }
        let setup = setup.clone();
        context
            .storage
            .read(&mut self.about.finding_rival, move |data, _| Rival::best_for(&setup, data))
            .map(Message::Rival)
    }

    /// Applies changed settings, to the board itself only if play has not begun.
    pub fn follow_settings(&mut self, context: &mut Context) -> Task<Message> {
        self.round.set_options(context.settings.input(self.flag_mode));
        let (setup, wanted) = (self.round.setup(), setup_for(&self.round.setup().source, &context.settings));
        if self.round.has_started()
            || (&setup.source, setup.mode, &setup.player) == (&wanted.source, wanted.mode, &wanted.player)
        {
            return Task::none();
        }
        self.start(setup.clone(), context).unwrap_or_else(|AlreadyCleared| Task::none())
    }

    /// A game under way goes on as it began, since a stray key must not end it.
    pub(super) fn change_rules(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut Settings),
    ) -> Action<Message> {
        change(&mut context.settings);
        if self.round.is_under_way() {
            context.notify(tr!("from-next-game", rules = toolbar::rules(&context.settings)));
            return Action::none();
        }
        self.start_on(self.round.setup().source.clone(), context).into()
    }

    /// As [`Self::change_rules`], but leaves a fixed layout for a dealt board, since only that shows the change.
    pub(super) fn change_deal(&mut self, context: &mut Context, change: impl FnOnce(&mut Settings)) -> Action<Message> {
        if self.round.is_under_way() {
            return self.change_rules(context, change);
        }
        change(&mut context.settings);
        Request::PlayDealt(context.settings.board).into()
    }

    /// What "New game" plays: a titled layout again, or else a new deal.
    pub(super) fn next_source(&self, context: &Context) -> Source {
        match &self.round.setup().source {
            Source::Fixed { title: None, .. } => dealt(context.settings.board),
            source => source.clone(),
        }
    }
}
