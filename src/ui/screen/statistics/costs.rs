//! The patterns that cost the player the most time and games.

use iced::widget::{button, column, progress_bar, row};
use iced::{Center, Right};

use super::Message;
use crate::data::Cost;
use crate::locale::tenths;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::Request;
use crate::ui::theme::{Emphasis, GAP, Tone};
use crate::ui::widget::controls::{label, muted, small};

/// A line for each, with a bar for the time that it took, which leads to practising it.
pub fn view<'a>(costs: &[Cost]) -> Element<'a, Message> {
    let Some(longest) = costs.iter().map(|cost| cost.paused_ms).max() else { return muted(tr!("costs-none")).into() };
    let line = |cost: &Cost| {
        let face = row![
            label(cost.technique.to_string()).width(130),
            progress_bar(0.0..=longest.max(1) as f32, cost.paused_ms as f32).girth(6).class(Tone::Warning),
            label(tr!("costs-time", time = tenths(cost.paused_ms))).width(64).align_x(Right),
            label(tr!("costs-losses", count = cost.losses))
                .class(if cost.losses > 0 { Tone::Bad } else { Tone::Muted })
                .width(58)
                .align_x(Right),
        ];
        let practise = Message::Ask(Request::Drill(cost.technique));
        let face = face.spacing(GAP).align_y(Center);
        button(face).padding([3, 4]).class(Emphasis::Row { chosen: false }).on_press(practise).into()
    };
    column![column(costs.iter().map(line)), small(tr!("costs-advice", games = Cost::GAMES))].spacing(4).into()
}
