//! The tiles that the picture was read as, and those that can be typed in their place.

use iced::widget::{button, column, container, row};
use iced::{Center, Fill, Size};

use super::{Analysis, Message, Target};
use crate::board::{self, Grid};
use crate::formats::position::Square;
use crate::render::Scene;
use crate::screenshot::Group;
use crate::tr;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::theme::{self, Emphasis, Tone};
use crate::ui::widget::controls::{label, muted, small, text, tip};
use crate::ui::{Element, widget};

const TILE: Size = Size::new(28.0, 28.0);

fn name(square: Square) -> String {
    match square {
        Square::Open(number) => number.to_string(),
        Square::Covered => tr!("square-covered"),
        Square::Flag => tr!("square-flag"),
        Square::Mine => tr!("square-mine"),
    }
}

impl Analysis {
    /// Under the board: how to type, or once there is something to type into, a button for each square.
    pub(super) fn keypad(&self) -> Element<'_, Message> {
        let key = |square: Square| {
            let scene = move || Scene::of_squares(&Grid::filled(board::Size::of(1, 1), square));
            let face = button(widget::thumbnail(square, TILE, scene)).padding(3).class(Emphasis::Quiet);
            let with_key = |key: Shortcut| format!("{} ({})", name(square), key.hint());
            let words = match square {
                Square::Open(_) => name(square),
                Square::Covered => with_key(Shortcut::TypeCovered),
                Square::Flag => with_key(Shortcut::TypeFlag),
                Square::Mine => with_key(Shortcut::TypeMine),
            };
            tip(face.on_press(Message::Type(square)), words)
        };
        let squares =
            [Square::Covered].into_iter().chain((0..=8).map(Square::Open)).chain([Square::Flag, Square::Mine]);
        let content: Element<'_, Message> = match self.target {
            Some(_) => row(squares.map(key)).into(),
            None => muted(tr!("analysis-advice")).center().into(),
        };
        container(content).center_x(Fill).center_y(64).into()
    }

    pub(super) fn groups(&self) -> Option<Element<'_, Message>> {
        let (reading, groups) = (self.sheet.reading()?, self.sheet.groups());
        let tile = |(index, group): (usize, &Group)| {
            let (words, tone) = match group.doubtful {
                true => (format!("{} ?", name(group.square)), Tone::Warning),
                false => (name(group.square), Tone::Muted),
            };
            let sample = widget::photo(&reading.picture, Some((group.sample, reading.cells.size())), TILE);
            button(column![sample, label(words).size(11).class(tone)].spacing(2).align_x(Center))
                .padding(3)
                .class(Emphasis::Row { chosen: self.target == Some(Target::Group(index)) })
                .on_press(Message::Group(index))
                .into()
        };
        let content = column![
            text(tr!("analysis-read-as")).font(theme::BOLD),
            small(tr!("analysis-read-advice")),
            row(groups.iter().enumerate().map(tile)).wrap()
        ];
        Some(content.spacing(4).into())
    }
}
