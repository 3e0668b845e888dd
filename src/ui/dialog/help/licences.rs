//! The notices of everything that is built into the program, as `packaging/licences.py` collects them.

use iced::Fill;
use iced::widget::{button, column, container};

use crate::tr;
use crate::ui::Element;
use crate::ui::theme::{Emphasis, GAP};
use crate::ui::widget::controls::{heading, small, text};

const ALL: &str = include_str!("../../../../resources/licences.txt");
/// The line before each notice.
const RULE: &str = "\n========================================================================\n";

/// What each notice is for, and its text.
fn notices() -> impl Iterator<Item = (&'static str, &'static str)> {
    ALL.split(RULE).skip(1).filter_map(|notice| notice.split_once("\n\n"))
}

/// Only the chosen notice shows its text, as all of them together would take seconds to lay out.
pub fn view<'a, M: Clone + 'a>(chosen: Option<usize>, choose: impl Fn(Option<usize>) -> M) -> Element<'a, M> {
    let entry = |(index, (names, words)): (usize, (&'static str, &'static str))| {
        let is_open = chosen == Some(index);
        let names = button(text(names)).width(Fill).padding([4.0, GAP]);
        let names = names.class(if is_open { Emphasis::Chosen } else { Emphasis::Quiet });
        let words = is_open.then(|| container(small(words)).padding(GAP));
        column![names.on_press(choose((!is_open).then_some(index))), words].into()
    };
    column![heading(tr!("about-licences")), column(notices().enumerate().map(entry))].spacing(GAP).into()
}
