//! What each shortcut, and the button that shares it, does to the game.

use std::time::Instant;

use iced::Task;

use super::{Message, Play};
use crate::board::Level;
use crate::game::Unranked;
use crate::input::Command;
use crate::round::{Input, Source};
use crate::solver::Hint;
use crate::store::ModeName;
use crate::ui::context::Shared;
use crate::ui::context::request::{Action, Origin, Request};
use crate::ui::context::shortcut::Shortcut;

impl Play {
    pub(super) fn on_key(&mut self, key: Shortcut, shared: &mut Shared) -> Action<Message> {
        let finished = self.round.result().map(|(_, record)| record.clone());
        let can_advise = finished.is_none() && !self.round.is_paused();
        match key {
            Shortcut::Pause | Shortcut::OpenCell if self.round.is_paused() => {
                self.about.offered = false;
                self.round.resume(Instant::now());
                self.journal(shared);
            }
            Shortcut::Pause | Shortcut::Escape => self.pause(shared),
            Shortcut::OpenCell => return self.command(Command::Open, shared),
            Shortcut::FlagCell => return self.command(Command::Mark, shared),
            Shortcut::ChordCell => return self.command(Command::Chord, shared),
            Shortcut::NewGame => return self.start_on(self.next_source(shared), shared).into(),
            Shortcut::SameBoard if self.round.has_started() => {
                self.round.finish(Instant::now());
                let same = self.round.result().map(|(_, record)| Source::same_as(record));
                return same.map_or_else(Task::none, |source| self.start_on(source, shared)).into();
            }
            Shortcut::Review => return finished.map(|record| Request::Watch(record, Origin::History)).into(),
            Shortcut::Beginner => return Request::PlayDealt(Level::Beginner.spec()).into(),
            Shortcut::Intermediate => return Request::PlayDealt(Level::Intermediate.spec()).into(),
            Shortcut::Expert => return Request::PlayDealt(Level::Expert.spec()).into(),
            Shortcut::Custom => return Request::CustomBoard.into(),
            Shortcut::PickLayout => return Request::PickLayout.into(),
            Shortcut::NoGuess if self.is_under_way() => {
                return self.change_rules(shared, |settings| settings.no_guess ^= true);
            }
            Shortcut::NoGuess => {
                shared.settings.no_guess ^= true;
                return Request::PlayDealt(shared.settings.board).into();
            }
            Shortcut::NextMode => {
                let next = |mode: ModeName| ModeName::ALL[(mode as usize + 1) % ModeName::ALL.len()];
                return self.change_rules(shared, |settings| settings.mode = next(settings.mode));
            }
            Shortcut::FlagMode => {
                self.flag_mode ^= true;
                self.round.set_options(shared.settings.input(self.flag_mode));
            }
            Shortcut::Hint if can_advise && self.round.is_dealt() => {
                self.unrank(Unranked::Hint, shared);
                let view = self.round.view().clone();
                return self.about.hinting.run(move |cancel| Hint::of(&view, cancel)).map(Message::Hinted).into();
            }
            Shortcut::Probabilities if can_advise && self.round.is_dealt() => {
                self.unrank(Unranked::Probabilities, shared);
                self.about.odds.on ^= true;
                return self.about.odds.follow(self.round.view()).map(Message::Odds).into();
            }
            _ => self.cursor = key.moved(self.cursor, self.round.view().size()),
        }
        Action::none()
    }

    fn unrank(&mut self, reason: Unranked, shared: &Shared) {
        self.round.unrank(reason);
        self.journal(shared);
    }

    /// Acts on the cursor's cell. With no cursor showing, the key only shows it, so that nothing is opened blind.
    fn command(&mut self, command: Command, shared: &Shared) -> Action<Message> {
        let Some(pos) = self.cursor else {
            self.cursor = Some(self.round.view().size().centre());
            return Action::none();
        };
        self.act(shared, |round| round.input(Input::Command(command, pos), Instant::now(), &mut rand::rng())).into()
    }
}
