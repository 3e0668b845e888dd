//! The days up to the last one played, a column for each week, shaded by how many games they saw.

use std::collections::BTreeMap;

use chrono::{Datelike, Days, NaiveDate};
use iced::widget::canvas::{self, Geometry};
use iced::widget::text::Alignment;
use iced::{Point, Rectangle, Renderer, Size, mouse};

use super::plot::{follow_pointer, note};
use crate::data::Tally;
use crate::tr;
use crate::ui::Theme;
use crate::ui::theme::{Tone, colour};
use crate::ui::widget::fresh_frame;

const LEFT: f32 = 36.0;
const TOP: f32 = 26.0;

pub struct Calendar<'a>(pub &'a BTreeMap<NaiveDate, Tally>);

impl<M> canvas::Program<M, Theme> for Calendar<'_> {
    type State = bool;

    fn update(
        &self,
        was_over: &mut bool,
        event: &iced::Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<canvas::Action<M>> {
        follow_pointer(was_over, event, bounds, cursor)
    }

    fn draw(
        &self,
        _: &bool,
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Vec<Geometry> {
        let Some(&last) = self.0.keys().next_back() else { return Vec::new() };
        let mut frame = fresh_frame(renderer, bounds.size());
        let pitch = ((bounds.height - TOP - 24.0) / 7.0).floor().clamp(6.0, 20.0);
        let weeks = (((bounds.width - LEFT) / pitch) as u64).max(1);
        let first = last - Days::new(u64::from(last.weekday().num_days_from_monday()) + (weeks - 1) * 7);
        let busiest = self.0.range(first..).map(|(_, tally)| tally.games).max().unwrap_or(1);
        for (row, name) in [(0.5, tr!("monday")), (2.5, tr!("wednesday")), (4.5, tr!("friday")), (6.5, tr!("sunday"))] {
            note(&mut frame, theme, &name, Point::new(0.0, TOP + row * pitch - 1.0), Alignment::Left, Tone::Muted);
        }
        for (index, day) in first.iter_days().take_while(|&day| day <= last).enumerate() {
            let corner = Point::new(LEFT + (index / 7) as f32 * pitch, TOP + (index % 7) as f32 * pitch);
            let tally = self.0.get(&day).copied().unwrap_or_default();
            let hovered = cursor
                .position_in(bounds)
                .is_some_and(|at| Rectangle::new(corner, Size::new(pitch, pitch)).contains(at));
            let fill = match tally.games {
                _ if hovered => theme.tone(Tone::Plain),
                0 => colour(theme.colours().control),
                games => theme.tone(Tone::Chart).scale_alpha(0.3 + 0.7 * games as f32 / busiest as f32),
            };
            frame.fill_rectangle(corner, Size::new(pitch - 3.0, pitch - 3.0), fill);
            if day.day() == 1 && corner.x + 48.0 < bounds.width {
                note(
                    &mut frame,
                    theme,
                    &day.format("%Y-%m").to_string(),
                    Point::new(corner.x, TOP + 7.0 * pitch + 10.0),
                    Alignment::Left,
                    Tone::Muted,
                );
            }
            if hovered {
                let label = tr!("chart-day", day = day.to_string(), games = tally.games, won = tally.won);
                note(&mut frame, theme, &label, Point::new(bounds.width - 4.0, 8.0), Alignment::Right, Tone::Plain);
            }
        }
        vec![frame.into_geometry()]
    }
}
