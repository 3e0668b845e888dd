//! Choosing a board of any size.

use iced::widget::{column, row};
use iced::{Center, Fill};

use super::{FIRST_FIELD, Message};
use crate::board::{Size, Spec};
use crate::data::labels;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::Request;
use crate::ui::context::settings::Settings;
use crate::ui::theme::{Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{action, field, muted, named};

#[derive(Debug, Clone, Copy)]
pub enum Field {
    Columns,
    Rows,
    Mines,
}

/// The text of each field.
#[derive(Debug)]
pub struct Custom([String; 3]);

impl Custom {
    pub fn new(settings: &Settings) -> Self {
        let spec = settings.board;
        Self([spec.size().width().into(), spec.size().height().into(), spec.mines()].map(|number| number.to_string()))
    }

    pub fn set(&mut self, field: Field, value: String) {
        self.0[field as usize] = value;
    }

    fn spec(&self) -> Result<Spec, String> {
        let [columns, rows, mines] =
            self.0.each_ref().map(|text| text.trim().parse().map_err(|_| tr!("whole-numbers")));
        let (columns, rows, mines) = (columns?, rows?, mines?);
        Size::new(columns, rows).and_then(|size| Spec::new(size, mines)).map_err(|error| error.to_string())
    }

    pub fn view(&self, settings: &Settings) -> Element<'_, Message> {
        let play = |spec| Message::Choose(Request::PlayDealt(spec));
        let spec = self.spec();
        let submit = spec.as_ref().ok().copied().map(play);
        let input = |which: Field| {
            field("", &self.0[which as usize], move |text| Message::Custom(which, text)).on_submit_maybe(submit.clone())
        };
        let fields = row![
            named(tr!("columns"), input(Field::Columns).id(FIRST_FIELD)),
            named(tr!("rows"), input(Field::Rows).id("rows")),
            named(tr!("mines"), input(Field::Mines).id("mines")),
        ];
        let remark = match spec {
            Ok(spec) => muted(tr!("density-of", share = labels::density(spec.mines(), spec.size().area()))),
            Err(problem) => muted(problem).class(Tone::Bad),
        };
        let recent = (!settings.recent_boards.is_empty()).then(|| {
            let button = |&spec| action(labels::spec(spec), None, Emphasis::Normal).on_press(play(spec)).into();
            named(tr!("recent"), row(settings.recent_boards.iter().map(button)).spacing(GAP).wrap())
        });
        let start = action(tr!("start-game"), None, Emphasis::Primary).on_press_maybe(submit.clone());
        column![fields.spacing(GAP), recent, row![remark.width(Fill), start].spacing(GAP).align_y(Center)]
            .spacing(MARGIN)
            .into()
    }
}
