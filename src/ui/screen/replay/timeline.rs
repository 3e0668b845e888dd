//! The line to scrub along, with the game's progress above it and a mark at each guess and mistake.

use iced::widget::canvas::{self, Action, Geometry, Path, Stroke};
use iced::{Event, Point, Rectangle, Renderer, Size, mouse};

use super::Message;
use crate::game::Replay;
use crate::solver::Review;
use crate::ui::Theme;
use crate::ui::part::figures;
use crate::ui::theme::{Tone, colour};
use crate::ui::widget::{fresh_frame, scrub};

/// Room at both ends for the handle.
const INSET: f32 = 9.0;
const STEPS: u32 = 240;

/// What does not change as the replay moves. Places along it are shares of the game's time.
#[derive(Debug)]
pub struct Shape {
    /// The progress at even steps.
    curve: Vec<f32>,
    marks: Vec<(f32, Tone)>,
    drawn: canvas::Cache,
    drawn_in: std::cell::Cell<Option<Theme>>,
}

impl Shape {
    pub fn of(replay: &Replay) -> Self {
        let (progress, duration) = (replay.progress_curve(), u64::from(replay.record().recording.duration_ms()));
        let at = |step: u32| {
            let played =
                progress.partition_point(|&(ms, _)| u64::from(ms) * u64::from(STEPS) <= duration * u64::from(step));
            progress[..played].last().map_or(0.0, |&(_, share)| share)
        };
        Self {
            curve: (0..=STEPS).map(at).collect(),
            marks: Vec::new(),
            drawn: canvas::Cache::new(),
            drawn_in: None.into(),
        }
    }

    pub fn mark(&mut self, review: &Review, replay: &Replay) {
        let duration = replay.record().recording.duration_ms().max(1) as f32;
        let notable = review.graded().filter(|(_, step)| step.grade.is_guess() || step.grade.is_mistake());
        self.marks = notable
            .map(|(index, step)| {
                ((replay.moves()[index].ms as f32 / duration).min(1.0), figures::grade_tone(step.grade))
            })
            .collect();
        // Thousands of marks would only hide each other.
        self.marks.dedup_by_key(|&mut (share, tone)| ((share * STEPS as f32) as u32, tone));
    }
}

pub struct Timeline<'a> {
    pub shape: &'a Shape,
    pub share: f32,
}

impl canvas::Program<Message, Theme> for Timeline<'_> {
    /// Whether it is being dragged.
    type State = bool;

    fn update(
        &self,
        dragging: &mut bool,
        event: &Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<Action<Message>> {
        let at = scrub(dragging, event, bounds, cursor)?;
        let share = ((at.x - bounds.x - INSET) / (bounds.width - 2.0 * INSET)).clamp(0.0, 1.0);
        Some(Action::publish(Message::Scrub(share)).and_capture())
    }

    fn draw(&self, _: &bool, renderer: &Renderer, theme: &Theme, bounds: Rectangle, _: mouse::Cursor) -> Vec<Geometry> {
        let (floor, rail) = (bounds.height - 18.0, bounds.height - 9.0);
        let x = |share: f32| INSET + share * (bounds.width - 2.0 * INSET);
        if self.shape.drawn_in.replace(Some(*theme)) != Some(*theme) {
            self.shape.drawn.clear();
        }
        let curve = self.shape.drawn.draw(renderer, bounds.size(), |frame| {
            let points = || {
                (0..)
                    .zip(&self.shape.curve)
                    .map(|(step, share)| Point::new(x(step as f32 / STEPS as f32), floor - share * (floor - 2.0)))
            };
            let area = Path::new(|path| {
                path.move_to(Point::new(x(0.0), floor));
                points().for_each(|point| path.line_to(point));
                path.line_to(Point::new(x(1.0), floor));
            });
            let line = Path::new(|path| {
                points().take(1).for_each(|point| path.move_to(point));
                points().for_each(|point| path.line_to(point));
            });
            frame.fill(&area, theme.tone(Tone::Chart).scale_alpha(0.16));
            frame.stroke(&line, Stroke::default().with_width(1.5).with_color(theme.tone(Tone::Chart)));
        });
        let mut frame = fresh_frame(renderer, bounds.size());
        for (share, fill) in [(1.0, theme.colours().selected), (self.share, theme.colours().accent)] {
            frame.fill_rectangle(Point::new(INSET, rail - 2.0), Size::new(x(share) - INSET, 4.0), colour(fill));
        }
        for &(share, tone) in &self.shape.marks {
            frame.fill(&Path::circle(Point::new(x(share), rail), 6.0), colour(theme.colours().window));
            frame.fill(&Path::circle(Point::new(x(share), rail), 4.5), theme.tone(tone));
        }
        frame.fill(&Path::circle(Point::new(x(self.share), rail), 7.5), theme.tone(Tone::Plain));
        vec![curve, frame.into_geometry()]
    }

    fn mouse_interaction(&self, dragging: &bool, bounds: Rectangle, cursor: mouse::Cursor) -> mouse::Interaction {
        if *dragging || cursor.is_over(bounds) { mouse::Interaction::Pointer } else { mouse::Interaction::None }
    }
}
