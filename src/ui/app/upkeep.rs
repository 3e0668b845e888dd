//! What follows every change to the database: learning which boards are face down, and reviewing new games.

use std::collections::HashSet;

use chrono::Utc;
use iced::Task;

use super::App;
use crate::data::LayoutHash;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::Tab;
use crate::ui::context::storage::{Fallible, logged};

#[derive(Debug, Default)]
pub struct Upkeep {
    loading_sides: Job,
    deriving: Job,
    state: State,
}

/// A run is never cancelled for a newer one, which would throw its work away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Running,
    /// It may have looked for games for the last time just before another was saved.
    ToRunAgain,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// The boards that are face down, and whether there is no game yet.
    Sides(Answer<Fallible<(HashSet<LayoutHash>, bool)>>),
    /// How many games have new derived values.
    Derived(Answer<Fallible<usize>>),
}

impl App {
    pub(super) fn keep_up(&mut self) -> Task<super::Message> {
        let sides = self.context.storage.read(&mut self.upkeep.loading_sides, |data, _| {
            Ok((data.face_down_boards()?, data.last_game()?.is_none()))
        });
        Task::batch([sides.map(Message::Sides), self.derive()]).map(super::Message::Upkeep)
    }

    fn derive(&mut self) -> Task<Message> {
        if std::mem::replace(&mut self.upkeep.state, State::ToRunAgain) != State::Idle {
            return Task::none();
        }
        self.upkeep.state = State::Running;
        let (opener, reviews) = (self.context.storage.opener(), self.context.reviews.clone());
        let derived = self.upkeep.deriving.run(move |cancel| {
            let run = || {
                let mut data = opener.open()?;
                data.expire_bin(Utc::now())?;
                data.derive_stale(&reviews, cancel)
            };
            run().map_err(logged("reviewing games"))
        });
        derived.map(Message::Derived)
    }

    /// Failures are only logged: the writer reports a database that fails, and the next run makes up for this one.
    pub(super) fn on_upkeep(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Sides(answer) => {
                if let Some(Ok((face_down, is_newcomer))) = answer.fresh() {
                    self.context.sides.set_stored(face_down);
                    self.context.is_newcomer = is_newcomer;
                }
                Task::none()
            }
            Message::Derived(answer) => {
                // The answer is read first, as starting the next run makes it stale.
                let shows = matches!(answer.fresh(), Some(Ok(1..)))
                    && matches!(self.tab, Tab::Statistics | Tab::Editor | Tab::Puzzles);
                let again = (std::mem::take(&mut self.upkeep.state) == State::ToRunAgain).then(|| self.derive());
                let again = again.map(|task| task.map(super::Message::Upkeep));
                Task::batch(again.into_iter().chain(shows.then(|| self.refresh())))
            }
        }
    }
}
