//! The line to scrub along, with the time that each move took above it and a mark at each moment.

use iced::widget::canvas::{self, Action, Geometry, Path};
use iced::{Event, Point, Rectangle, Renderer, Size, mouse};

use super::{Message, moments};
use crate::game::Replay;
use crate::solver::{Finding, Moment};
use crate::ui::Theme;
use crate::ui::theme::{Tone, colour};
use crate::ui::widget::{fresh_frame, scrub};

/// Room at both ends for the handle.
const INSET: f32 = 9.0;
/// How many bars there is room for. Where several moves fall on one, it shows the slowest.
const BARS: usize = 200;

/// What does not change as the replay moves. Places along it are shares of the game's time.
#[derive(Debug)]
pub struct Profile {
    duration_ms: u32,
    /// The wait before the move at each bar, in milliseconds.
    waits: [u32; BARS],
    /// The bars of the pauses that are moments.
    pauses: Vec<usize>,
    marks: Vec<(f32, Tone)>,
    drawn: canvas::Cache,
    drawn_in: std::cell::Cell<Option<Theme>>,
}

impl Profile {
    pub fn of(replay: &Replay) -> Self {
        let recording = &replay.record().recording;
        let mut shape = Self {
            duration_ms: recording.duration_ms().max(1),
            waits: [0; BARS],
            pauses: Vec::new(),
            marks: Vec::new(),
            drawn: canvas::Cache::new(),
            drawn_in: None.into(),
        };
        for pair in recording.moves()[recording.inherited()..].windows(2) {
            let bar = shape.bar(pair[1].ms);
            shape.waits[bar] = shape.waits[bar].max(pair[1].ms - pair[0].ms);
        }
        shape
    }

    pub fn mark(&mut self, moments: &[Moment], replay: &Replay) {
        let (pauses, others): (Vec<_>, Vec<_>) =
            moments.iter().partition(|moment| matches!(moment.finding, Finding::Pause(_)));
        self.pauses = pauses.iter().map(|pause| self.bar(replay.moves()[pause.index].ms)).collect();
        self.marks = others.iter().map(|moment| (self.share(moment.ms), moments::tone(moment))).collect();
        // Thousands of comments would only hide each other.
        self.marks.dedup_by_key(|&mut (share, tone)| ((share * BARS as f32) as u32, tone));
        self.drawn.clear();
    }

    fn share(&self, ms: u32) -> f32 {
        (ms as f32 / self.duration_ms as f32).min(1.0)
    }

    fn bar(&self, ms: u32) -> usize {
        (self.share(ms) * (BARS - 1) as f32).round() as usize
    }
}

pub struct Timeline<'a> {
    pub shape: &'a Profile,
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
        let bars = self.shape.drawn.draw(renderer, bounds.size(), |frame| {
            let longest = self.shape.waits.iter().copied().max().unwrap_or(0).max(1) as f32;
            let width = (bounds.width / BARS as f32 * 0.7).floor().max(1.0);
            for (bar, &wait) in self.shape.waits.iter().enumerate().filter(|&(_, &wait)| wait > 0) {
                let height = (wait as f32 / longest * floor).ceil();
                let corner = Point::new((x(bar as f32 / (BARS - 1) as f32) - width / 2.0).round(), floor - height);
                let tone = if self.shape.pauses.contains(&bar) { Tone::Warning } else { Tone::Chart };
                frame.fill_rectangle(corner, Size::new(width, height), theme.tone(tone));
            }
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
        vec![bars, frame.into_geometry()]
    }

    fn mouse_interaction(&self, dragging: &bool, bounds: Rectangle, cursor: mouse::Cursor) -> mouse::Interaction {
        if *dragging || cursor.is_over(bounds) { mouse::Interaction::Pointer } else { mouse::Interaction::None }
    }
}
