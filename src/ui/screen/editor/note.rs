//! The note for the player, which can have several lines.

use iced::widget::text_editor::{Action, Binding, Content, Edit, KeyPress};
use iced::widget::{column, row, text_editor};

use crate::formats::layout::MAX_NOTE_CHARS;
use crate::tr;
use crate::ui::Element;
use crate::ui::theme::{Tone, fonts};
use crate::ui::widget::controls::{small, stretch};

#[derive(Debug, Clone)]
pub struct Note(Content);

impl Note {
    pub fn new(text: &str) -> Self {
        fonts::prepare_for(text);
        Self(Content::with_text(text))
    }

    fn length(&self) -> usize {
        self.0.text().chars().count()
    }

    /// Does as much of what was typed or pasted as the limit allows, and gives the text if it may have changed.
    pub fn perform(&mut self, action: Action) -> Option<String> {
        let replaced = self.0.selection().map_or(0, |selected| selected.chars().count());
        let room = (MAX_NOTE_CHARS + replaced).saturating_sub(self.length());
        let action = match action {
            Action::Edit(Edit::Insert(_) | Edit::Enter) if room == 0 => return None,
            Action::Edit(Edit::Paste(text)) => {
                Action::Edit(Edit::Paste(text.replace("\r\n", "\n").chars().take(room).collect::<String>().into()))
            }
            action => action,
        };
        let is_edit = action.is_edit();
        self.0.perform(action);
        is_edit.then(|| self.0.text()).inspect(|text| fonts::prepare_for(text))
    }

    pub fn view(&self) -> Element<'_, Action> {
        let length = self.length();
        let count = small(format!("{length} / {MAX_NOTE_CHARS}"));
        let count = count.class(if length < MAX_NOTE_CHARS { Tone::Muted } else { Tone::Warning });
        // iced 0.14 would type the letter of a shortcut on macOS, where Command leaves a key its text. AltGr, which
        // does type, is Control with Alt on Windows.
        let binding = |press: KeyPress| {
            let is_shortcut = press.modifiers.command() && !press.modifiers.alt();
            Binding::from_key_press(press).filter(|binding| !(is_shortcut && matches!(binding, Binding::Insert(_))))
        };
        let input = text_editor(&self.0)
            .id("layout-note")
            .on_action(std::convert::identity)
            .key_binding(binding)
            .wrapping(iced::widget::text::Wrapping::WordOrGlyph)
            .padding([7, 10])
            .min_height(74)
            .max_height(200);
        column![row![small(tr!("note-for-player")), stretch(), count], input].spacing(4).into()
    }
}
