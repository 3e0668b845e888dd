//! Packs of puzzles, and how far the player has come in each.

mod cards;
mod results;
mod view;

use std::sync::Arc;

use iced::Task;

use crate::data::{Course, PackUid, Results};
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::context::storage::Fallible;
use crate::ui::part::ratings::{Rated, Ratings};
use crate::ui::widget::Viewport;

#[derive(Debug, Default)]
pub struct Puzzles {
    /// None until they are loaded.
    overview: Option<Arc<Overview>>,
    /// Until the player chooses, it is the first pack with a puzzle left.
    chosen: Option<PackUid>,
    /// The puzzle that the arrow keys are on.
    cursor: Option<usize>,
    /// The player asked for the first lesson before the packs were loaded.
    is_to_continue: bool,
    /// Shown in the place of the puzzles.
    results: Option<results::Scores>,
    ratings: Ratings,
    viewport: Viewport,
    loading: Job,
    loading_results: Job,
}

#[derive(Debug)]
pub struct Overview {
    courses: Vec<Arc<Course>>,
    /// How many of the player's own mistakes wait to be practised.
    mistakes: u32,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Loaded(Answer<Fallible<Arc<Overview>>>),
    Rated(Rated),
    Choose(PackUid),
    Scrolled(Viewport),
    ToggleResults,
    ResultsLoaded(Answer<Fallible<Arc<Results>>>),
    /// Shows the players from this one on.
    FirstPlayer(usize),
}

impl Puzzles {
    pub fn refresh(&mut self, context: &Context) -> Task<Message> {
        let player = context.settings.player.clone();
        let loaded = context.storage.read(&mut self.loading, move |data, _| {
            let courses = data.courses(Some(&player))?.into_iter().map(Arc::new).collect();
            Ok(Arc::new(Overview { courses, mistakes: data.puzzles_waiting(&player)? }))
        });
        loaded.map(Message::Loaded)
    }

    pub fn choose(&mut self, pack: PackUid) {
        if self.chosen.replace(pack) != Some(pack) {
            (self.cursor, self.results, self.viewport.first) = (None, None, 0);
        }
    }

    /// Has the next unsolved puzzle played as soon as the packs are loaded.
    pub fn continue_when_loaded(&mut self) {
        self.is_to_continue = true;
    }

    fn courses(&self) -> &[Arc<Course>] {
        self.overview.as_ref().map_or(&[], |overview| &overview.courses)
    }

    fn course(&self) -> Option<&Arc<Course>> {
        let find = |test: &dyn Fn(&Course) -> bool| self.courses().iter().find(|course| test(course));
        find(&|course| Some(course.pack.uid) == self.chosen)
            .or_else(|| find(&|course| course.next_unsolved(0).is_some()))
            .or(self.courses().first())
    }

    /// The puzzle that Enter plays.
    fn current(&self) -> Option<usize> {
        let course = self.course()?;
        self.cursor.filter(|&place| place < course.puzzles.len()).or_else(|| course.next_unsolved(0))
    }

    fn play_current(&self) -> Option<Request> {
        Some(Request::PlayPuzzle(self.course()?.clone(), self.current()?))
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        match message {
            Message::Ask(request) => return request.into(),
            Message::Key(Shortcut::Continue) => return self.play_current().into(),
            Message::Key(Shortcut::Escape) => self.results = None,
            Message::Key(key) => self.move_cursor(key, cards::columns(context)),
            Message::Loaded(answer) => {
                let Some(overview) = context.accept(answer) else { return Action::none() };
                self.overview = Some(overview);
                let request = std::mem::take(&mut self.is_to_continue).then(|| self.play_current()).flatten();
                return Action { task: self.follow_course(context), request };
            }
            Message::Rated(rated) => return self.ratings.accept(rated).map(Message::Rated).into(),
            Message::Choose(pack) => {
                self.choose(pack);
                return self.follow_course(context).into();
            }
            Message::Scrolled(viewport) => self.viewport = viewport,
            Message::ToggleResults => {
                self.results = self.results.is_none().then(results::Scores::default);
                self.viewport.first = 0;
                return self.follow_course(context).into();
            }
            Message::ResultsLoaded(answer) => {
                if let Some((found, table)) = context.accept(answer).zip(self.results.as_mut()) {
                    table.found = Some(found);
                }
            }
            Message::FirstPlayer(first) => self.results.iter_mut().for_each(|table| table.first_player = first),
        }
        Action::none()
    }

    /// Works out what is shown of the chosen pack besides its puzzles.
    fn follow_course(&mut self, context: &Context) -> Task<Message> {
        let Some(course) = self.course().cloned() else { return Task::none() };
        let rated = self.ratings.rate(course.puzzles.iter().map(|(saved, _)| &saved.design.layout)).map(Message::Rated);
        let results = self.results.is_some().then(|| {
            let read = context
                .storage
                .read(&mut self.loading_results, move |data, _| data.results(&course.pack).map(Arc::new));
            read.map(Message::ResultsLoaded)
        });
        Task::batch([rated].into_iter().chain(results))
    }

    fn move_cursor(&mut self, key: Shortcut, columns: usize) {
        let (Some((dx, dy)), Some(course), None) = (key.direction(), self.course(), &self.results) else { return };
        let step = dx as isize + dy as isize * columns as isize;
        let place = self.current().unwrap_or(0).saturating_add_signed(step).min(course.puzzles.len().saturating_sub(1));
        self.cursor = Some(place);
        self.viewport.reveal(place / columns);
    }
}
