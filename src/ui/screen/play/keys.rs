//! What each shortcut, and the button that shares it, does to the game.

use std::sync::Arc;
use std::time::Instant;

use iced::Task;

use super::{Message, Play};
use crate::board::Level;
use crate::game::{Outcome, Record, View};
use crate::input::Command;
use crate::round::{Aid, Input, Setup, Source};
use crate::solver::Hint;
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::request::{Action, Origin, Question, Request};
use crate::ui::context::shortcut::Shortcut;

impl Play {
    pub(super) fn on_key(&mut self, key: Shortcut, context: &mut Context) -> Action<Message> {
        let finished = self.round.result().map(|(_, record)| record.clone());
        match key {
            Shortcut::Pause | Shortcut::OpenCell if self.round.is_paused() => {
                self.about.offered = false;
                self.round.resume(Instant::now());
                self.journal(context);
            }
            Shortcut::Pause | Shortcut::Escape => self.pause(context),
            Shortcut::OpenCell if finished.is_some() => return self.play_next(context),
            Shortcut::OpenCell => return self.command(Command::Open, context),
            Shortcut::FlagCell => return self.command(Command::Mark, context),
            Shortcut::ChordCell => return self.command(Command::Chord, context),
            Shortcut::NewGame => return self.start_on(self.next_source(context), context).into(),
            Shortcut::SameBoard if self.round.has_started() => {
                self.round.finish(Instant::now());
                let same = self.round.result().map(|(_, record)| Source::same_as(record));
                return same.map_or_else(Task::none, |source| self.start_on(source, context)).into();
            }
            Shortcut::Review => return finished.map(|record| Request::Watch(record, Origin::History)).into(),
            Shortcut::Analyse => return self.analysis().into(),
            Shortcut::TakeBack => {
                let lost = finished.filter(|record| record.outcome() == Outcome::Lost);
                let on = |record: Arc<Record>| {
                    Setup::playing_on(&record, record.recording.moves_before_loss(), &context.settings.player)
                };
                return lost
                    .map(on)
                    .map(|setup| self.start(setup, context))
                    .and_then(Result::ok)
                    .unwrap_or_else(Task::none)
                    .into();
            }
            Shortcut::NextPuzzle => return self.onward().map(|(_, request)| request).into(),
            Shortcut::Beginner => return Request::PlayDealt(Level::Beginner.spec()).into(),
            Shortcut::Intermediate => return Request::PlayDealt(Level::Intermediate.spec()).into(),
            Shortcut::Expert => return Request::PlayDealt(Level::Expert.spec()).into(),
            Shortcut::Custom => return Request::CustomBoard.into(),
            Shortcut::PickLayout => return Request::PickLayout.into(),
            Shortcut::NoGuess => return self.change_deal(context, |settings| settings.no_guess ^= true),
            Shortcut::NextMode => return self.change_rules(context, |settings| settings.mode = settings.mode.next()),
            Shortcut::FlagMode => {
                self.flag_mode ^= true;
                self.round.set_options(context.settings.input(self.flag_mode));
            }
            Shortcut::Hint => {
                let Some(view) = self.aided_by(Aid::Hint, context) else { return Action::none() };
                return self.about.hinting.run(move |cancel| Hint::of(&view, cancel)).map(Message::Hinted).into();
            }
            Shortcut::Probabilities => {
                let Some(view) = self.aided_by(Aid::Probabilities, context) else { return Action::none() };
                self.about.overlay.on ^= true;
                return self.about.overlay.follow(&view).map(Message::Overlay).into();
            }
            _ if key.direction().is_some() => {
                let size = self.round.view().size();
                self.cursor = key.moved(self.hover.take().and_then(|point| point.cell(size)).or(self.cursor), size);
            }
            _ => {}
        }
        Action::none()
    }

    /// Goes on after a game: to the next puzzle of a pack, or else to a new game.
    pub(super) fn play_next(&mut self, context: &mut Context) -> Action<Message> {
        match self.onward() {
            Some((_, request)) => request.into(),
            None => self.start_on(self.next_source(context), context).into(),
        }
    }

    /// What a win in a pack offers.
    pub(super) fn onward(&self) -> Option<(String, Request)> {
        self.round.result().filter(|(_, record)| record.outcome() == Outcome::Won).and(self.puzzle.as_ref())?.onward()
    }

    /// Sends the game to the analysis, after asking if that would cost it its rank.
    fn analysis(&self) -> Request {
        let request = Request::Analyse(self.round.view().into());
        if self.round.result().is_none() && self.round.view().open_cells().next().is_none() {
            Request::AnalyseAgain
        } else if self.round.result().is_none() && self.round.setup().unranked.is_none() {
            let (title, body, yes) = (tr!("analyse-title"), tr!("analyse-question"), tr!("analyse-yes"));
            Request::Confirm(Question { title, body, yes, request }.into())
        } else {
            request
        }
    }

    fn aided_by(&mut self, aid: Aid, context: &mut Context) -> Option<View> {
        let view = self.round.aided_by(aid).cloned();
        self.journal(context);
        view
    }

    /// Acts on the cell under the pointer, or else on the cursor's. With neither, the key only shows the cursor, so
    /// that nothing is opened blind.
    fn command(&mut self, command: Command, context: &mut Context) -> Action<Message> {
        let hovered = self.hover.get().and_then(|point| point.cell(self.round.view().size()));
        self.cursor.take_if(|_| hovered.is_some());
        let Some(pos) = hovered.or(self.cursor) else {
            self.cursor = Some(self.round.view().size().centre());
            return Action::none();
        };
        self.act(context, |round| round.input(Input::Command(command, pos), Instant::now(), &mut rand::rng())).into()
    }
}
