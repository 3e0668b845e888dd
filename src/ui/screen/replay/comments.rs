//! Writing comments on moves. Each keystroke is saved, so that leaving never loses one.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use iced::Task;
use iced::widget::{column, operation};

use super::{Message, Viewer};
use crate::data::GameId;
use crate::game::Record;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::Origin;
use crate::ui::theme::{Emphasis, GAP};
use crate::ui::widget::controls::{field, named, wide};

const FIELD: &str = "comment";

#[derive(Debug, Default)]
pub struct Comments {
    all: BTreeMap<u32, String>,
    /// The move whose comment is in the field.
    writing: Option<u32>,
    is_edited: bool,
    /// The game in the history, which the writer looks up at the first keystroke.
    stored_as: Arc<OnceLock<GameId>>,
}

impl Comments {
    pub fn of(record: &Record) -> Self {
        Self { all: record.comments.clone(), ..Self::default() }
    }

    pub fn all(&self) -> &BTreeMap<u32, String> {
        &self.all
    }

    /// Takes the comments that were read from the history, unless the player has been quicker.
    pub fn accept(&mut self, stored: BTreeMap<u32, String>) {
        if !self.is_edited {
            self.all = stored;
        }
    }

    /// Closes the field.
    pub fn finish(&mut self) {
        self.writing = None;
    }

    pub fn view(&self) -> Option<Element<'_, Message>> {
        let index = self.writing?;
        let typed = field("", self.all.get(&index).map_or("", String::as_str), Message::Comment);
        let done = wide(tr!("comment-done"), None, Emphasis::Normal).on_press(Message::Commented);
        let form = named(tr!("comment-on", number = index + 1), typed.id(FIELD).on_submit(Message::Commented));
        Some(column![form, done].spacing(GAP).into())
    }
}

impl Viewer {
    pub fn is_writing(&self) -> bool {
        self.comments.writing.is_some()
    }

    /// The record with the comments as they are now.
    pub(super) fn commented_record(&self) -> Record {
        Record { comments: self.comments.all.clone(), ..Record::clone(self.replay.record()) }
    }

    /// The record in hand may be older than its last comment, as that of a game just played is. This goes through the
    /// writer, so that it comes after any keystroke that is still to be saved.
    pub(super) fn load_comments(&self, context: &Context) -> Task<Message> {
        let record = self.replay.record().clone();
        let stored = context.storage.try_once(move |data| data.id_of(&record)?.map(|id| data.comments(id)).transpose());
        stored.map(|stored| stored.ok().flatten()).and_then(|stored| Task::done(Message::CommentsLoaded(stored)))
    }

    /// Opens the field, for the move of the present moment or else the last one played.
    pub(super) fn begin_comment(&mut self) -> Task<Message> {
        let index = self.moment().map_or(self.replay.played().saturating_sub(1), |moment| moment.index);
        (self.comments.writing, self.playing, self.is_untouched) = (Some(index as u32), None, false);
        operation::focus(FIELD).chain(operation::move_cursor_to_end(FIELD))
    }

    /// A game that was only opened from a file is kept first, or its comments would have nowhere to stay.
    pub(super) fn edit_comment(&mut self, typed: String, context: &mut Context) -> Task<Message> {
        let Some(index) = self.comments.writing else { return Task::none() };
        let all = &mut self.comments.all;
        let seen = if typed.is_empty() { all.remove(&index) } else { all.insert(index, typed.clone()) };
        self.comments.is_edited = true;
        self.list_moments();

        let (record, stored_as) = (self.replay.record().clone(), self.comments.stored_as.clone());
        let is_file = std::mem::replace(&mut self.origin, Origin::History) == Origin::File;
        let saved = context.storage.write(move |data| {
            let found = match stored_as.get() {
                None if !is_file => data.id_of(&record)?,
                known => known.copied(),
            };
            let (id, arrival) = match found {
                Some(id) => (id, None),
                None => data.keep(&record).map(|(id, arrival)| (id, Some(arrival)))?,
            };
            data.edit_comment(*stored_as.get_or_init(|| id), index, seen.as_deref().unwrap_or_default(), &typed)?;
            Ok(arrival)
        });
        saved.and_then(|arrival| Task::done(Message::Kept(arrival)))
    }
}
