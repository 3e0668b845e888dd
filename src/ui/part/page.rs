//! Editing a very long note a part at a time. iced shapes all of a field's text again at every key.

use std::ops::Range;

use iced::Center;
use iced::widget::row;

use crate::formats::layout::MAX_NOTE_CHARS;
use crate::tr;
use crate::ui::Element;
use crate::ui::theme::Emphasis;
use crate::ui::widget::controls::{Icon, control, icon, small};

/// The part of a text that its field holds, as the bytes before and after it, which typing does not change.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Page {
    before: usize,
    after: usize,
}

impl Page {
    /// A note that a share code can hold is never split.
    const CHARS: usize = MAX_NOTE_CHARS;

    pub fn last(text: &str) -> Self {
        Self::ending_at(text.len(), text)
    }

    fn ending_at(end: usize, text: &str) -> Self {
        let before = text[..end].char_indices().nth_back(Self::CHARS - 1).map_or(0, |(start, _)| start);
        Self { before, after: text.len() - end }
    }

    fn starting_at(before: usize, text: &str) -> Self {
        let rest = &text[before..];
        Self { before, after: rest.char_indices().nth(Self::CHARS).map_or(0, |(end, _)| rest.len() - end) }
    }

    fn range(self, text: &str) -> Range<usize> {
        self.before..text.len() - self.after
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.range(text)]
    }

    /// The text with `typed` in the place of this page. A long paste turns to its own end.
    pub fn replace(&mut self, text: &str, typed: &str) -> String {
        let Range { start, end } = self.range(text);
        let text = [&text[..start], typed, &text[end..]].concat();
        if typed.chars().count() > 2 * Self::CHARS {
            *self = Self::ending_at(start + typed.len(), &text);
        }
        text
    }

    /// The buttons that turn to the pages beside it, if there are any.
    pub fn view<'a>(self, text: &str) -> Option<Element<'a, Self>> {
        let Range { start, end } = self.range(text);
        let turn = |symbol, page| control(icon(symbol), Emphasis::Quiet).padding([0, 6]).on_press_maybe(page);
        (self != Self::default()).then(|| {
            let previous = turn(Icon::ChevronLeft, (start > 0).then(|| Self::ending_at(start, text)));
            let next = turn(Icon::ChevronRight, (self.after > 0).then(|| Self::starting_at(end, text)));
            let pages = |text: &str| text.chars().count().div_ceil(Self::CHARS);
            let number = pages(&text[..start]) + 1;
            let place = small(tr!("note-page", number = number, of = number + pages(&text[end..])));
            row![previous, place, next].align_y(Center).into()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_changes_only_the_page_and_a_short_text_is_one() {
        assert_eq!(Page::last(&"雷".repeat(Page::CHARS)), Page::default());
        let text = ["a", "雷", "c"].map(|letter| letter.repeat(Page::CHARS)).concat();
        let mut middle = Page::ending_at(Page::last(&text).before, &text);
        assert_eq!(Page::starting_at(middle.range(&text).end, &text), Page::last(&text));
        let text = middle.replace(&text, "b");
        assert_eq!((middle.of(&text), text.len()), ("b", 2 * Page::CHARS + 1));
    }

    #[test]
    fn a_long_paste_is_kept_whole_and_shows_its_end() {
        let (mut page, pasted) = (Page::default(), "x".repeat(100_000) + "end");
        let text = page.replace("old", &pasted);
        assert!(text == pasted && page.of(&text).ends_with("end") && page.of(&text).len() == Page::CHARS);
    }
}
