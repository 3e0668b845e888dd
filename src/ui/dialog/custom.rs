//! Choosing a board of any size.

use iced::widget::{column, row};
use iced::{Center, Fill};

use super::Message;

use crate::data::labels;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::Request;
use crate::ui::context::settings::Settings;
use crate::ui::part::spec_fields::SpecFields;
use crate::ui::theme::{Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{action, muted, named};

pub fn view<'a>(fields: &SpecFields, settings: &Settings) -> Element<'a, Message> {
    let play = |spec| Message::Choose(Request::PlayDealt(spec));
    let spec = fields.spec();
    let submit = spec.as_ref().ok().copied().map(play);
    let remark = match spec {
        Ok(spec) => muted(tr!("density-of", share = labels::density(spec.mines(), spec.size().area()))),
        Err(problem) => muted(problem).class(Tone::Bad),
    };
    let recent = (!settings.recent_boards.is_empty()).then(|| {
        let button = |&spec| action(labels::spec(spec), None, Emphasis::Normal).on_press(play(spec)).into();
        named(tr!("recent"), row(settings.recent_boards.iter().map(button)).spacing(GAP).wrap())
    });
    let start = action(tr!("start-game"), None, Emphasis::Primary).on_press_maybe(submit.clone());
    column![fields.view(Message::Custom, submit), recent, row![remark.width(Fill), start].spacing(GAP).align_y(Center)]
        .spacing(MARGIN)
        .into()
}
