//! The panel of every measure, for players who ask for it.

use iced::widget::{column, container, row};

use crate::board::Spec;
use crate::data::labels;
use crate::game::{Deal, Measure, Metrics};
use crate::ui::Element;
use crate::ui::theme::{self, Surface, Tone};
use crate::ui::widget::controls::{label, stretch};

pub const WIDTH: f32 = 156.0;

/// Every line keeps its place, with a dash while it has no value, so that the eye knows where to look.
pub fn view<'a, M: 'a>(metrics: &Metrics, spec: Spec, deal: Deal) -> Element<'a, M> {
    let line = |measure| {
        let value = label(labels::measure_value(measure, measure.of(metrics, spec, deal))).size(13);
        row![label(labels::measure_name(measure)).size(theme::SMALL).class(Tone::Muted), stretch(), value]
            .height(22)
            .into()
    };
    container(column(Measure::ALL.map(line))).width(WIDTH).padding([10, 12]).class(Surface::Card).into()
}
