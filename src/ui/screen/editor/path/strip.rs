//! A bar for each step of the solve path, as tall as the step is hard.

use iced::widget::canvas::{self, Action, Geometry, Path, Stroke};
use iced::{Event, Point, Rectangle, Renderer, Size, mouse};

use super::{Message, tone};
use crate::solver::{PathStep, Reasoning};
use crate::ui::Theme;
use crate::ui::theme::Tone;
use crate::ui::widget::{fresh_frame, scrub};

/// The least and the most room along the strip for one bar.
const PITCH: (f32, f32) = (4.0, 16.0);
/// Room for the outline of the current bar.
const INSET: f32 = 2.0;

pub struct Strip {
    steps: Vec<Reasoning>,
    current: usize,
}

impl Strip {
    pub fn new(steps: &[PathStep], current: usize) -> Self {
        Self { steps: steps.iter().map(|step| step.reasoning).collect(), current }
    }

    /// How many steps a bar stands for, and the room that it has. A bar for several shows the hardest of them.
    fn scale(&self, width: f32) -> (usize, f32) {
        let room = width - 2.0 * INSET;
        let shared = self.steps.len().div_ceil(((room / PITCH.0) as usize).max(1)).max(1);
        (shared, (room / self.steps.len().div_ceil(shared) as f32).min(PITCH.1))
    }
}

impl canvas::Program<Message, Theme> for Strip {
    /// Whether it is being dragged.
    type State = bool;

    fn update(
        &self,
        dragging: &mut bool,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<Message>> {
        let (shared, pitch) = self.scale(bounds.width);
        let first = ((scrub(dragging, event, bounds, cursor)?.x - bounds.x - INSET) / pitch) as usize * shared;
        let bar = first..(first + shared).min(self.steps.len());
        let hardest = bar.rev().max_by_key(|&index| self.steps[index]).unwrap_or(self.steps.len());
        Some(Action::publish(Message::GoToStep(hardest)).and_capture())
    }

    fn draw(&self, _: &bool, renderer: &Renderer, theme: &Theme, bounds: Rectangle, _: mouse::Cursor) -> Vec<Geometry> {
        let ((shared, pitch), mut frame) = (self.scale(bounds.width), fresh_frame(renderer, bounds.size()));
        let bar = |index: usize, reasoning: Reasoning| {
            let share = match reasoning {
                Reasoning::OneNumber => 0.22,
                Reasoning::TwoNumbers => 0.55,
                Reasoning::Chain | Reasoning::MineCount => 1.0,
            };
            let size = Size::new((pitch * 0.8).floor(), (share * (bounds.height - 2.0 * INSET)).round());
            let corner = Point::new((INSET + index as f32 * pitch).round(), bounds.height - INSET - size.height);
            Path::rounded_rectangle(corner, size, (pitch / 8.0).into())
        };
        let bars: Vec<Reasoning> = self.steps.chunks(shared).filter_map(|steps| steps.iter().copied().max()).collect();
        for (index, &reasoning) in bars.iter().enumerate() {
            let opacity = if reasoning == Reasoning::OneNumber { 0.45 } else { 1.0 };
            frame.fill(&bar(index, reasoning), theme.tone(tone(reasoning)).scale_alpha(opacity));
        }
        if self.current < self.steps.len() {
            let outline = Stroke::default().with_width(2.0).with_color(theme.tone(Tone::Plain));
            frame.stroke(&bar(self.current / shared, bars[self.current / shared]), outline);
        }
        vec![frame.into_geometry()]
    }

    fn mouse_interaction(&self, _: &bool, bounds: Rectangle, cursor: mouse::Cursor) -> mouse::Interaction {
        if cursor.is_over(bounds) { mouse::Interaction::Pointer } else { mouse::Interaction::None }
    }
}
