//! The mouse, the keys and the clipboard, as they act on the draft.

use iced::Task;
use iced::widget::operation;

use super::document::{Document, Field};
use super::proposal::{self, Proposal};
use super::wish::WISHES;
use super::{Editor, Message, SIGHTS, Sight};
use crate::board::Layout;
use crate::draft::{Ink, Mirror, Region, Tool, Transform};
use crate::formats::layout;
use crate::input::{Button, MouseEvent};
use crate::ui::context::Context;
use crate::ui::context::export::Export;
use crate::ui::context::request::{Action, PathPurpose, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::widget::board::{OUT_OF_SIGHT, Stamped};

pub const TOOLS: [(Tool, Shortcut); 5] = [
    (Tool::Pencil, Shortcut::Pencil),
    (Tool::Line, Shortcut::Line),
    (Tool::Box, Shortcut::Box),
    (Tool::Select, Shortcut::Select),
    (Tool::Start, Shortcut::StartCell),
];

pub const TRANSFORMS: [(Transform, Shortcut); 5] = [
    (Transform::FlipHorizontal, Shortcut::FlipHorizontal),
    (Transform::FlipVertical, Shortcut::FlipVertical),
    (Transform::Rotate, Shortcut::Rotate),
    (Transform::Invert, Shortcut::Invert),
    (Transform::Clear, Shortcut::Clear),
];

pub const SEARCH_FIELD: &str = "search-layouts";

impl Editor {
    pub(super) fn on_mouse(&mut self, Stamped { event, point, .. }: Stamped) {
        let draft = &mut self.document.draft;
        let (x, y) = point.coordinates();
        if point != OUT_OF_SIGHT && !matches!(event, MouseEvent::Press(_) | MouseEvent::ShiftPress) {
            draft.drag(draft.size().clamp(x, y));
        }
        match (event, point.cell(draft.size())) {
            (MouseEvent::Press(Button::Left) | MouseEvent::ShiftPress, Some(pos)) => draft.begin(pos, Ink::Place),
            (MouseEvent::Press(Button::Right), Some(pos)) => draft.begin(pos, Ink::Erase),
            (MouseEvent::Press(_), None) => draft.select(None),
            (MouseEvent::Release(_), _) => draft.finish(),
            _ => return,
        }
        self.cursor = None;
    }

    pub(super) fn on_key(&mut self, key: Shortcut, context: &mut Context) -> Action<Message> {
        let task = match key {
            Shortcut::Draw if self.proposal.is_some() => self.on_proposal(proposal::Message::Accept, context),
            Shortcut::Escape if self.proposal.is_some() => self.on_proposal(proposal::Message::Cancel, context),
            Shortcut::New => self.switch_to(Document::default(), context),
            Shortcut::Save => self.save_shown(context),
            Shortcut::Search => operation::focus(SEARCH_FIELD),
            Shortcut::CopyCode => self.copy_as(layout::Format::Code, context),
            Shortcut::Card => return self.share(context, Export::Card),
            Shortcut::FromPicture => return Request::ChoosePath(PathPurpose::Picture).into(),
            Shortcut::Paste => iced::clipboard::read().map(Message::Pasted),
            Shortcut::PlayIt if matches!(self.proposal, Some(Proposal::Arrived { looking: false, .. })) => {
                return context.or_complain(self.shown()).map(Request::Receive).into();
            }
            Shortcut::Undo if self.deleted.is_some() => self.undelete(context),
            Shortcut::PlayIt => return context.or_complain(self.shown()).map(Request::PlayLayout).into(),
            _ if self.document.face_down || self.proposal.is_some() => Task::none(),
            Shortcut::Fill => {
                self.proposal = Some(Proposal::Fill((self.document.draft.size().area() / 6).to_string()));
                operation::focus(proposal::COUNT_FIELD).chain(operation::select_all(proposal::COUNT_FIELD))
            }
            Shortcut::Copy | Shortcut::Cut => {
                let Some(cells) = self.document.draft.copy() else { return Action::none() };
                // Cells that are all mines are no layout, and so have no text that another program could read.
                let text =
                    Layout::new(cells.clone()).map(|layout| layout::rows(&layout).join("\n")).unwrap_or_default();
                self.copied = Some((text.clone(), cells));
                let cut = (key == Shortcut::Cut)
                    .then(|| self.edit(context, |editor| editor.document.draft.delete_selection()));
                Task::batch([iced::clipboard::write(text)].into_iter().chain(cut))
            }
            _ => match WISHES.iter().find(|(_, shortcut)| *shortcut == key) {
                Some(&(wish, _)) => self.look_for(wish, context),
                None => self.edit(context, |editor| editor.on_drawing_key(key)),
            },
        };
        task.into()
    }

    fn on_drawing_key(&mut self, key: Shortcut) {
        if let Some(&(sight, _)) = SIGHTS.iter().find(|(_, shortcut)| *shortcut == key) {
            self.document.draft.finish();
            return self.sight = sight;
        }
        if let Some(done) = self.stop().filter(|_| self.sight == Sight::Path).and_then(|stop| stop.moved(key)) {
            return self.steps_done = done;
        }
        // Only the drawing shows a tool, the cursor and the selection.
        let is_tool = TOOLS.iter().any(|(_, shortcut)| *shortcut == key);
        let draws = is_tool || matches!(key, Shortcut::Draw | Shortcut::Erase | Shortcut::SelectAll);
        if draws && self.sight != Sight::Drawing {
            (self.sight, self.cursor) = (Sight::Drawing, None);
        }
        let draft = &mut self.document.draft;
        let size = draft.size();
        if let Some(&(tool, _)) = TOOLS.iter().find(|(_, shortcut)| *shortcut == key) {
            return draft.set_tool(tool);
        }
        if let Some(&(transform, _)) = TRANSFORMS.iter().find(|(_, shortcut)| *shortcut == key) {
            return draft.transform(transform, &mut rand::rng());
        }
        match (key, self.cursor) {
            (Shortcut::Undo, _) => draft.undo(),
            (Shortcut::Redo, _) => draft.redo(),
            (Shortcut::Escape, _) => draft.select(None),
            (Shortcut::Delete, _) => draft.delete_selection(),
            (Shortcut::Mirror, _) => draft.mirror = Mirror::ALL[(draft.mirror as usize + 1) % Mirror::ALL.len()],
            (Shortcut::SelectAll, _) => {
                draft.set_tool(Tool::Select);
                draft.select(Some(Region::within(size, size, 0, 0)));
            }
            (Shortcut::Draw | Shortcut::Erase, None) => self.cursor = Some(size.centre()),
            (Shortcut::Draw | Shortcut::Erase, Some(_)) if draft.is_drawing() => draft.finish(),
            (Shortcut::Draw | Shortcut::Erase, Some(pos)) => {
                draft.begin(pos, if key == Shortcut::Draw { Ink::Place } else { Ink::Erase });
                // A shape or a selection goes on to where the key is pressed again.
                if matches!(draft.tool(), Tool::Pencil | Tool::Start) {
                    draft.finish();
                }
            }
            _ => {
                self.cursor = key.moved(self.cursor, size);
                self.cursor.into_iter().for_each(|pos| draft.drag(pos));
            }
        }
    }

    pub(super) fn on_typed(&mut self, field: Field, text: String, context: &mut Context) -> Task<Message> {
        if field == Field::Author {
            text.trim().clone_into(&mut context.settings.author);
        }
        self.document.set_field(field, text);
        if !matches!(field, Field::Columns | Field::Rows) {
            self.document.touch(self.document.draft.size());
            self.keep_draft(context);
            return Task::none();
        }
        let Ok(size) = self.document.typed_size() else { return Task::none() };
        let resizing = self.document.before_resize.take();
        let original = resizing.clone().unwrap_or_else(|| self.document.draft.cells().clone());
        let task = self.edit(context, |editor| {
            let draft = &mut editor.document.draft;
            if resizing.is_some_and(|original| original != *draft.cells()) {
                draft.undo();
            }
            draft.transform(Transform::Resize(size), &mut rand::rng());
        });
        self.document.before_resize = Some(original);
        task
    }

    pub(super) fn on_pasted(&mut self, text: String, context: &mut Context) -> Action<Message> {
        if let Some((_, cells)) = self.copied.clone().filter(|(copied, _)| *copied == text) {
            let at = self.cursor.or(self.document.draft.selection().map(Region::corner)).unwrap_or_default();
            self.sight = Sight::Drawing;
            return self.edit(context, |editor| editor.document.draft.paste(cells, at)).into();
        }
        Request::UseText(text).into()
    }
}
