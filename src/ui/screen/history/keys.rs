//! What each shortcut, and the button that shares it, does to the selected games.

use iced::widget::operation;

use super::{History, Message, filters};
use crate::data::Deletion;
use crate::formats::layout::Design;
use crate::game::Outcome;
use crate::round::{Setup, Source};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::request::{Action, Origin, Question, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;

impl History {
    pub(super) fn on_key(&mut self, key: Shortcut, context: &mut Context) -> Action<Message> {
        let (index, page) = (self.index().unwrap_or(0), self.listing.viewport().rows);
        match key {
            Shortcut::Up => self.select(index.saturating_sub(1), context).into(),
            Shortcut::Down => self.select(index + 1, context).into(),
            Shortcut::PageUp => self.select(index.saturating_sub(page), context).into(),
            Shortcut::PageDown => self.select(index + page, context).into(),
            Shortcut::First => self.select(0, context).into(),
            Shortcut::Last => self.select(usize::MAX, context).into(),
            Shortcut::Watch => self.watch().into(),
            Shortcut::Search => operation::focus(filters::SEARCH_FIELD).into(),
            Shortcut::Star => {
                let Some((id, starred)) = self.mark(|game| {
                    game.starred ^= true;
                    game.starred
                }) else {
                    return Action::none();
                };
                context.storage.write(move |data| data.set_star(id, starred)).discard().into()
            }
            Shortcut::Race => self.record().map(Request::Race).into(),
            Shortcut::SameBoard => self
                .record()
                .map(|record| Request::Play(Setup::new(Source::same_as(&record), &context.settings.player).into()))
                .into(),
            Shortcut::EditLayout => {
                let Some(record) = self.record() else { return Action::none() };
                let title = record.title.clone().unwrap_or_default();
                let design = Design { title, ..record.recording.layout().as_ref().clone().into() };
                Request::Edit(design).if_willing_to_look(&record, context.sides.of(&record)).into()
            }
            Shortcut::Delete if self.current.is_some() => self.delete().into(),
            Shortcut::Undo => Request::RestoreGames.into(),
            Shortcut::SelectAll | Shortcut::Escape => {
                self.several = self.listing.ids().iter().copied().filter(|_| key == Shortcut::SelectAll).collect();
                Action::none()
            }
            _ => Action::none(),
        }
    }

    pub(super) fn watch(&self) -> Option<Request> {
        let id = self.current?;
        Some(match (self.record(), self.listing.row(id)) {
            (Some(record), _) => Request::Watch(record, Origin::History),
            (None, Some(row)) if row.summary.outcome == Outcome::Unfinished => Request::Resume(id),
            (None, _) => Request::WatchStored(id),
        })
    }

    /// Deletes one game at once, and several after asking.
    fn delete(&self) -> Request {
        let ids = self.selection();
        let (count, request) = (ids.len(), Request::DeleteGames(ids.into()));
        let question = |request| Question {
            title: tr!("delete-games-title", shown = figures::count(count)),
            body: tr!("delete-games-question", days = Deletion::KEPT_DAYS),
            yes: tr!("move-to-bin"),
            request,
        };
        if count > 1 { Request::Confirm(question(request).into()) } else { request }
    }
}
