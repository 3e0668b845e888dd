//! The note for the player, which can have several lines.

use iced::widget::text_editor::{Action, Binding, Content, Edit, KeyPress};
use iced::widget::{column, row, text_editor};

use crate::formats::layout::MAX_NOTE_CHARS;
use crate::tr;
use crate::ui::Element;
use crate::ui::part::page::Page;
use crate::ui::theme::{Tone, fonts};
use crate::ui::widget::controls::{small, stretch};

#[derive(Debug, Clone)]
pub struct Note {
    text: String,
    /// A note from a file can be far longer than any that can be typed.
    page: Page,
    content: Content,
}

#[derive(Debug, Clone)]
pub enum Message {
    Act(Action),
    Turn(Page),
}

impl Note {
    pub fn new(text: &str) -> Self {
        fonts::prepare_for(text);
        let page = Page::last(text);
        Self { text: text.to_owned(), page, content: Content::with_text(page.of(text)) }
    }

    fn length(&self) -> usize {
        self.text.chars().count()
    }

    /// Does as much of what was typed or pasted as the limit allows, and gives the text if it may have changed.
    pub fn update(&mut self, message: Message) -> Option<String> {
        let action = match message {
            Message::Act(action) => action,
            Message::Turn(page) => {
                (self.page, self.content) = (page, Content::with_text(page.of(&self.text)));
                return None;
            }
        };
        let replaced = self.content.selection().map_or(0, |selected| selected.chars().count());
        let room = (MAX_NOTE_CHARS + replaced).saturating_sub(self.length());
        let action = match action {
            Action::Edit(Edit::Insert(_) | Edit::Enter) if room == 0 => return None,
            Action::Edit(Edit::Paste(text)) => {
                Action::Edit(Edit::Paste(text.replace("\r\n", "\n").chars().take(room).collect::<String>().into()))
            }
            action => action,
        };
        let is_edit = action.is_edit();
        self.content.perform(action);
        is_edit.then(|| {
            self.text = self.page.replace(&self.text, &self.content.text());
            fonts::prepare_for(&self.text);
            self.text.clone()
        })
    }

    pub fn view(&self) -> Element<'_, Message> {
        let length = self.length();
        let count = small(format!("{length} / {MAX_NOTE_CHARS}"));
        let count = count.class(if length < MAX_NOTE_CHARS { Tone::Muted } else { Tone::Warning });
        // iced 0.14 would type the letter of a shortcut on macOS, where Command leaves a key its text. AltGr, which
        // does type, is Control with Alt on Windows.
        let binding = |press: KeyPress| {
            let is_shortcut = press.modifiers.command() && !press.modifiers.alt();
            Binding::from_key_press(press).filter(|binding| !(is_shortcut && matches!(binding, Binding::Insert(_))))
        };
        let input = text_editor(&self.content)
            .id("layout-note")
            .on_action(Message::Act)
            .key_binding(binding)
            .wrapping(iced::widget::text::Wrapping::WordOrGlyph)
            .padding([7, 10])
            .min_height(74)
            .max_height(200);
        column![
            row![small(tr!("note-for-player")), stretch(), count],
            input,
            self.page.view(&self.text).map(|turns| turns.map(Message::Turn))
        ]
        .spacing(4)
        .into()
    }
}
