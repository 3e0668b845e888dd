//! A chart of dots or bars, with labelled axes and the value under the pointer.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use iced::alignment::Vertical;
use iced::widget::canvas::{self, Frame, Geometry, Path, Stroke};
use iced::widget::text::Alignment;
use iced::{Point, Rectangle, Renderer, Size, mouse};

use crate::ui::Theme;
use crate::ui::theme::{self, Tone, colour};
use crate::ui::widget::fresh_frame;

#[derive(Debug)]
pub struct Plot {
    pub shape: Form,
    pub marks: Vec<Datum>,
    /// The corners of a line that steps from each to the next.
    pub line: Vec<(f64, f64)>,
    pub x: Axis,
    pub y: Axis,
}

#[derive(Debug, Clone, Copy)]
pub enum Form {
    Dots,
    Bars { width: f64 },
}

#[derive(Debug)]
pub struct Datum {
    pub x: f64,
    pub y: f64,
    pub label: String,
}

#[derive(Debug)]
pub struct Axis {
    pub name: String,
    pub range: Range<f64>,
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// The least of 1, 2, 5, 10, 20 and so on that is no smaller than `rough`.
    pub fn round_step(rough: f64) -> f64 {
        let power = 10f64.powf(rough.max(1.0).log10().floor());
        [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= rough).unwrap_or(10.0 * power)
    }

    pub fn from_zero(name: String, highest: f64, label: impl Fn(f64) -> String) -> Self {
        let step = Self::round_step(highest / 5.0);
        let steps = (highest / step).ceil().max(1.0);
        let ticks = (0..=steps as u8).map(|index| f64::from(index) * step).map(|value| (value, label(value)));
        Self { name, range: 0.0..steps * step, ticks: ticks.collect() }
    }

    /// An axis with round ticks that just holds these values.
    pub fn around(name: String, lowest: f64, highest: f64, label: impl Fn(f64) -> String) -> Self {
        // Steps are whole hundredths, the finest that any measure is shown in.
        let step = Self::round_step((highest - lowest) * 100.0 / 4.0) / 100.0;
        let first = (lowest / step).floor();
        let last = (highest / step).ceil().max(first + 1.0);
        let ticks = (first as i64..=last as i64).map(|index| index as f64 * step).map(|value| (value, label(value)));
        Self { name, range: first * step..last * step, ticks: ticks.collect() }
    }

    /// An axis of [`day_number`]s, labelled as finely as its span calls for.
    pub fn of_days(name: String, first: f64, last: f64) -> Self {
        let (format, begins): (_, fn(&NaiveDate) -> bool) = match last - first {
            ..=300.0 => ("%m-%d", |_| true),
            ..=2000.0 => ("%Y-%m", |day| day.day() == 1),
            _ => ("%Y", |day| day.ordinal() == 1),
        };
        let days = (first.ceil() as i32..=last as i32).filter_map(NaiveDate::from_num_days_from_ce_opt);
        let beginnings: Vec<NaiveDate> = days.filter(begins).collect();
        let ticks = beginnings.iter().step_by(beginnings.len().div_ceil(5).max(1));
        let ticks = ticks.map(|&day| (day_number(day), day.format(format).to_string()));
        Self { name, range: first..last, ticks: ticks.collect() }
    }

    fn share(&self, value: f64) -> f32 {
        ((value - self.range.start) / (self.range.end - self.range.start)) as f32
    }
}

pub fn day_number(day: NaiveDate) -> f64 {
    day.num_days_from_ce().into()
}

/// Small text on a chart.
pub fn note(frame: &mut Frame, theme: &Theme, content: &str, at: Point, align_x: Alignment, tone: Tone) {
    frame.fill_text(canvas::Text {
        content: content.to_owned(),
        position: at,
        color: theme.tone(tone),
        size: 11.5.into(),
        font: theme::REGULAR,
        align_x,
        align_y: Vertical::Center,
        ..canvas::Text::default()
    });
}

/// Has a chart drawn again while the pointer moves over it, and once more when it leaves.
pub fn follow_pointer<M>(
    was_over: &mut bool,
    event: &iced::Event,
    bounds: Rectangle,
    cursor: mouse::Cursor,
) -> Option<canvas::Action<M>> {
    let iced::Event::Mouse(_) = event else { return None };
    let over = cursor.is_over(bounds);
    (std::mem::replace(was_over, over) || over).then(canvas::Action::request_redraw)
}

impl<M> canvas::Program<M, Theme> for Plot {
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
        let mut frame = fresh_frame(renderer, bounds.size());
        let area = Rectangle { x: 42.0, y: 26.0, width: bounds.width - 62.0, height: bounds.height - 62.0 };
        let placed = Placed { plot: self, area };
        placed.draw_axes(&mut frame, theme);
        let radius = if self.marks.len() > 100 { 2.0 } else { 3.0 };
        frame.fill(&placed.outline(&self.marks, radius), theme.tone(Tone::Chart).scale_alpha(0.8));
        if let Some(steps) = placed.steps() {
            frame.stroke(&steps, Stroke::default().with_width(2.0).with_color(theme.tone(Tone::Warning)));
        }
        if let Some(mark) = cursor.position_in(bounds).and_then(|pointer| placed.nearest(pointer)) {
            frame.fill(&placed.outline([mark], 4.5), theme.tone(Tone::Plain));
            note(&mut frame, theme, &mark.label, Point::new(placed.end().x, 8.0), Alignment::Right, Tone::Plain);
        }
        vec![frame.into_geometry()]
    }
}

/// A plot with the rectangle that its axes span.
struct Placed<'a> {
    plot: &'a Plot,
    area: Rectangle,
}

impl Placed<'_> {
    /// The right end of the horizontal axis.
    fn end(&self) -> Point {
        self.area.position() + self.area.size().into()
    }

    fn at(&self, x: f64, y: f64) -> Point {
        let Self { plot, area } = self;
        Point::new(area.x + plot.x.share(x) * area.width, self.end().y - plot.y.share(y) * area.height)
    }

    fn draw_axes(&self, frame: &mut Frame, theme: &Theme) {
        let (Self { plot, area }, bottom) = (self, self.end().y);
        for (value, label) in &plot.y.ticks {
            let y = self.at(0.0, *value).y.round();
            frame.fill_rectangle(Point::new(area.x, y), Size::new(area.width, 1.0), colour(theme.colours().line));
            note(frame, theme, label, Point::new(area.x - 8.0, y), Alignment::Right, Tone::Muted);
        }
        for (value, label) in &plot.x.ticks {
            let under = Point::new(self.at(*value, 0.0).x, bottom + 12.0);
            note(frame, theme, label, under, Alignment::Center, Tone::Muted);
        }
        note(frame, theme, &plot.y.name, Point::new(0.0, 8.0), Alignment::Left, Tone::Muted);
        note(frame, theme, &plot.x.name, Point::new(area.center_x(), bottom + 28.0), Alignment::Center, Tone::Muted);
    }

    fn nearest(&self, pointer: Point) -> Option<&Datum> {
        let distance = |mark: &Datum| match self.plot.shape {
            Form::Dots => self.at(mark.x, mark.y).distance(pointer),
            Form::Bars { .. } => (self.at(mark.x, mark.y).x - pointer.x).abs(),
        };
        self.plot.marks.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn outline<'m>(&self, marks: impl IntoIterator<Item = &'m Datum>, radius: f32) -> Path {
        let bottom = self.end().y;
        Path::new(|path| {
            for top in marks.into_iter().map(|mark| self.at(mark.x, mark.y)) {
                match self.plot.shape {
                    Form::Dots => path.circle(top, radius),
                    Form::Bars { width } => {
                        let width = ((self.at(width, 0.0).x - self.at(0.0, 0.0).x) * 0.8).min(60.0);
                        let height = (bottom - top.y).max(1.5);
                        path.rectangle(Point::new(top.x - width / 2.0, bottom - height), Size::new(width, height));
                    }
                }
            }
        })
    }

    fn steps(&self) -> Option<Path> {
        let mut corners = self.plot.line.iter().map(|&(x, y)| self.at(x, y));
        let mut last = corners.next()?;
        Some(Path::new(|path| {
            path.move_to(last);
            for next in corners {
                path.line_to(Point::new(next.x, last.y));
                path.line_to(next);
                last = next;
            }
            path.line_to(Point::new(self.end().x, last.y));
        }))
    }
}
