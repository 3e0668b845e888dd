//! The list of all moves, under the figures as they stood at the last one played.

use iced::widget::{button, column, container, row};
use iced::{Center, Fill, Right};

use super::{Message, Pane, Viewer, moments};
use crate::board::Pos;
use crate::data::labels;
use crate::locale::seconds;
use crate::tr;
use crate::ui::Element;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::List;
use crate::ui::widget::controls::{Icon, divider, icon, label};

pub const ROW: f32 = 29.0;

pub fn view(viewer: &Viewer, compact: bool) -> Element<'_, Message> {
    let so_far = figures::metrics(viewer.replay.metrics(viewer.ms as u32)).spacing(MARGIN);
    let count = viewer.replay.moves().len();
    let moves = List::new(count, ROW, viewer.list, Message::Scrolled, |index| line(viewer, index, compact));
    column![so_far.padding(iced::Padding::new(MARGIN).top(0).bottom(GAP)), divider(), moves].into()
}

pub fn line(viewer: &Viewer, index: usize, compact: bool) -> Element<'_, Message> {
    let step = viewer.replay.moves()[index];
    let place = |pos: Pos| tr!("guess-cell", row = pos.row(), column = pos.column());
    let (note, tone) = match viewer.review.as_ref().map(|review| review.of_move(index)) {
        // Every move of that list is wasted in the same way, so it is the place that tells them apart.
        _ if viewer.pane == Pane::Clicks => (step.action.pos().map_or_else(|| tr!("beside-board"), place), Tone::Muted),
        Some(Some(reviewed)) => (reviewed.title(), moments::move_tone(&reviewed)),
        Some(None) => (tr!("move-inherited"), Tone::Muted),
        None => (String::new(), Tone::Muted),
    };
    let cell = |content: String| label(content).size(theme::SMALL);
    let face = row![
        cell((index + 1).to_string())
            .class(Tone::Muted)
            .width(if viewer.replay.moves().len() > 999 { 42 } else { 26 })
            .align_x(Right),
        (!compact).then(|| cell(seconds(step.ms)).width(44).align_x(Right)),
        cell(labels::action(step.action)).width(38),
        viewer.comments.all().contains_key(&(index as u32)).then(|| icon(Icon::MessageSquare).size(theme::SMALL)),
        cell(note).class(tone),
    ];
    let chosen = index + 1 == viewer.replay.played();
    let face = container(face.spacing(GAP).align_y(Center)).center_y(Fill).clip(true);
    button(face)
        .padding([0.0, GAP])
        .width(Fill)
        .class(Emphasis::Row { chosen })
        .on_press(Message::Seek(index + 1))
        .into()
}
