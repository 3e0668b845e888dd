//! Cutting text to a width. iced 0.14 can only clip it, which may be in the middle of a letter.

use std::cell::RefCell;
use std::collections::HashMap;

use iced::advanced::graphics::text::Paragraph;
use iced::advanced::text::{self, Paragraph as _};
use iced::{Size, alignment};

use crate::locale::shorten;
use crate::ui::theme::{self, fonts};

/// No terminal column of text is narrower or wider than these, in pixels.
const NARROWEST: f32 = 3.0;
const WIDEST: f32 = 15.0;

/// As much of the text as fits in the body font, with an ellipsis if that is not all.
pub fn cut(content: &str, width: f32) -> String {
    const REMEMBERED: usize = 2000;
    thread_local!(static CUTS: RefCell<HashMap<(String, u32), String>> = RefCell::default());
    let (surely, at_most) = ((width / WIDEST) as usize, (width / NARROWEST) as usize);
    let line = shorten(content, at_most);
    if line == shorten(&line, surely) {
        return line;
    }
    // A list asks for the same lines in every frame, and measuring one means shaping it.
    CUTS.with_borrow_mut(|cuts| {
        if cuts.len() > REMEMBERED {
            cuts.clear();
        }
        let longest = |(line, _): &(String, u32)| {
            let lengths: Vec<usize> = (surely..=at_most).collect();
            let fitting = lengths.partition_point(|&columns| measure(&shorten(line, columns)) <= width);
            shorten(line, surely + fitting.saturating_sub(1))
        };
        cuts.entry((line, width as u32)).or_insert_with_key(longest).clone()
    })
}

fn measure(content: &str) -> f32 {
    fonts::prepare_for(content);
    let text = text::Text {
        content,
        bounds: Size::INFINITE,
        size: theme::BODY.into(),
        line_height: text::LineHeight::default(),
        font: theme::REGULAR,
        align_x: text::Alignment::Default,
        align_y: alignment::Vertical::Top,
        shaping: text::Shaping::Advanced,
        wrapping: text::Wrapping::None,
    };
    Paragraph::with_text(text).min_width()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_letters_are_cut_sooner_than_narrow_ones() {
        fonts::load_fonts();
        let [wide, narrow] = ["W", "i"].map(|letter| cut(&letter.repeat(20), 90.0));
        assert!(wide.ends_with('…') && (70.0..=90.0).contains(&measure(&wide)), "{wide}");
        assert_eq!(narrow, "i".repeat(20));
    }
}
