//! The wasted clicks by kind, beside the fewest that the board takes.

use iced::widget::{button, column, container, row};
use iced::{Center, Fill};

use super::{Message, Pane, Viewer, moves};
use crate::board::Pos;
use crate::data::labels;
use crate::solver::{Review, Waste};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN};
use crate::ui::widget::controls::{divider, figure, label, wide};
use crate::ui::widget::{List, Viewport};

#[derive(Debug, Default)]
pub struct WastedClicks {
    /// The indices of the moves, for each of [`Waste::ALL`].
    by_kind: [Vec<usize>; Waste::ALL.len()],
    /// An index into [`Waste::ALL`].
    kind: usize,
    pub list: Viewport,
}

impl WastedClicks {
    /// With the commonest kind chosen.
    pub fn of(review: &Review) -> Self {
        let of_kind =
            |kind| review.graded().filter(|(_, step)| step.waste == Some(kind)).map(|(index, _)| index).collect();
        let by_kind: [Vec<usize>; _] = Waste::ALL.map(of_kind);
        let kind = (0..by_kind.len()).rev().max_by_key(|&kind| by_kind[kind].len()).unwrap_or(0);
        Self { by_kind, kind, list: Viewport::default() }
    }

    pub fn choose(&mut self, kind: usize) {
        (self.kind, self.list.first) = (kind, 0);
    }

    fn chosen(&self) -> &[usize] {
        &self.by_kind[self.kind]
    }
}

impl Viewer {
    /// The cells of the chosen kind of wasted click, while that is being looked at.
    pub(super) fn wasted_cells(&self) -> impl Iterator<Item = Pos> {
        let shown = if self.pane == Pane::Clicks { self.wasted.chosen() } else { &[] };
        shown.iter().filter_map(|&index| self.replay.moves()[index].action.pos())
    }

    pub(super) fn clicks_view(&self, compact: bool) -> Element<'_, Message> {
        let wasted = &self.wasted;
        let fewest = match &self.fewest_found {
            Some(found) if !found.is_exact() => figure(found.moves().len().to_string(), tr!("clicks-fewest-found")),
            found => {
                let count = found.as_ref().map_or(labels::NONE.into(), |found| found.moves().len().to_string());
                figure(count, tr!("clicks-fewest"))
            }
        };
        let totals = row![
            figure(self.replay.record().recording.metrics().clicks.total().to_string(), tr!("clicks-made")),
            figure(wasted.by_kind.iter().map(Vec::len).sum::<usize>().to_string(), tr!("clicks-wasted")),
            fewest,
        ];
        let kind = |(kind, waste): (usize, Waste)| {
            let count = label(wasted.by_kind[kind].len().to_string()).font(theme::BOLD);
            let face = row![label(waste.to_string()).size(13).width(Fill), count].align_y(Center);
            let emphasis = Emphasis::Row { chosen: kind == wasted.kind };
            button(face).padding([4.0, GAP]).class(emphasis).on_press(Message::Waste(kind)).into()
        };
        let watch = wide(Shortcut::FewestClicks.name(), None, Emphasis::Normal)
            .on_press_maybe(self.review.is_some().then_some(Message::Key(Shortcut::FewestClicks)));
        let list = List::new(wasted.chosen().len(), moves::ROW, wasted.list, Message::WastedScrolled, |place| {
            moves::line(self, wasted.chosen()[place], compact)
        });
        column![
            column![totals.spacing(22), watch].spacing(GAP).padding([0.0, MARGIN]),
            container(column(Waste::ALL.into_iter().enumerate().map(kind))).padding(GAP),
            divider(),
            list,
        ]
        .into()
    }
}
