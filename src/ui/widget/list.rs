//! A list of any length that makes only the rows in sight.

use std::ops::Range;

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::widget::{Column, container};
use iced::{Event, Fill, Length, Rectangle, Renderer, Size, border, window};

use crate::ui::theme::{Tone, colour};
use crate::ui::{Element, Theme};

const BAR_WIDTH: f32 = 10.0;
const SHORTEST_THUMB: f32 = 28.0;

/// The rows in sight. It counts rows, since pixels in an `f32` would jitter a million rows down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    pub first: usize,
    /// How many rows fit whole.
    pub rows: usize,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { first: 0, rows: 16 }
    }
}

impl Viewport {
    /// The rows of which any part shows, in a list of `len`.
    pub fn range(self, len: usize) -> Range<usize> {
        let first = self.first.min(len.saturating_sub(self.rows));
        first..len.min(first + self.rows + 1)
    }

    /// Scrolls no further than it takes to show a row.
    pub fn reveal(&mut self, index: usize) {
        self.first = self.first.clamp((index + 1).saturating_sub(self.rows.max(1)), index);
    }
}

pub struct List<'a, M> {
    len: usize,
    row_height: f32,
    viewport: Viewport,
    on_scroll: fn(Viewport) -> M,
    rows: Element<'a, M>,
}

#[derive(Default)]
struct State {
    /// Where on the thumb it was taken hold of.
    grip: Option<f32>,
    /// Scrolling that does not yet add up to a row.
    remainder: f32,
}

impl<'a, M: 'a> List<'a, M> {
    pub fn new(
        len: usize,
        row_height: f32,
        viewport: Viewport,
        on_scroll: fn(Viewport) -> M,
        row: impl Fn(usize) -> Element<'a, M>,
    ) -> Self {
        let rows = viewport.range(len).map(|index| container(row(index)).width(Fill).height(row_height).into());
        let viewport = Viewport { first: viewport.range(len).start, ..viewport };
        Self { len, row_height, viewport, on_scroll, rows: Column::with_children(rows).width(Fill).into() }
    }
}

impl<M> List<'_, M> {
    fn last_first(&self) -> usize {
        self.len.saturating_sub(self.viewport.rows)
    }

    fn thumb(&self, bounds: Rectangle) -> Option<Rectangle> {
        let height = (bounds.height * self.viewport.rows as f32 / self.len as f32).max(SHORTEST_THUMB);
        let y = bounds.y + (bounds.height - height) * (self.viewport.first as f64 / self.last_first() as f64) as f32;
        (self.last_first() > 0).then_some(Rectangle {
            x: bounds.x + bounds.width - BAR_WIDTH,
            y,
            width: BAR_WIDTH,
            height,
        })
    }

    /// The first row that an event scrolls to.
    fn scroll(
        &self,
        state: &mut State,
        event: &mouse::Event,
        bounds: Rectangle,
        cursor: mouse::Cursor,
    ) -> Option<usize> {
        let thumb = self.thumb(bounds)?;
        let y = match *event {
            mouse::Event::WheelScrolled { delta } if cursor.is_over(bounds) => {
                state.remainder -= match delta {
                    mouse::ScrollDelta::Lines { y, .. } => y * 3.0,
                    mouse::ScrollDelta::Pixels { y, .. } => y / self.row_height,
                };
                let rows = state.remainder.trunc();
                state.remainder -= rows;
                return Some(self.viewport.first.saturating_add_signed(rows as isize).min(self.last_first()));
            }
            mouse::Event::ButtonPressed(mouse::Button::Left) => {
                let at = cursor.position_over(Rectangle { y: bounds.y, height: bounds.height, ..thumb })?;
                state.grip = Some(if thumb.contains(at) { at.y - thumb.y } else { thumb.height / 2.0 });
                at.y
            }
            mouse::Event::CursorMoved { position } => position.y,
            mouse::Event::ButtonReleased(mouse::Button::Left) => return state.grip.take().map(|_| self.viewport.first),
            _ => return None,
        };
        let share = (y - state.grip? - bounds.y) / (bounds.height - thumb.height);
        Some((f64::from(share.clamp(0.0, 1.0)) * self.last_first() as f64).round() as usize)
    }
}

impl<M> Widget<M, Theme, Renderer> for List<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.rows)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.rows));
    }

    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let size = limits.resolve(Fill, Fill, Size::ZERO);
        let limits = layout::Limits::new(Size::ZERO, Size::new(size.width, f32::INFINITY));
        layout::Node::with_children(
            size,
            vec![self.rows.as_widget_mut().layout(&mut tree.children[0], renderer, &limits)],
        )
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        self.rows.as_widget_mut().operate(&mut tree.children[0], layout.child(0), renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        _viewport: &Rectangle,
    ) {
        let bounds = layout.bounds();
        let mut wanted = self.viewport;
        match event {
            Event::Window(window::Event::RedrawRequested(_)) => {
                wanted.rows = ((bounds.height / self.row_height) as usize).max(1);
            }
            Event::Mouse(event) => {
                if let Some(first) = self.scroll(tree.state.downcast_mut(), event, bounds, cursor) {
                    wanted.first = first;
                    shell.capture_event();
                }
            }
            _ => {}
        }
        if std::mem::replace(&mut self.viewport, wanted) != wanted {
            shell.publish((self.on_scroll)(wanted));
        }
        let rows = self.rows.as_widget_mut();
        rows.update(
            &mut tree.children[0],
            event,
            layout.child(0),
            within(cursor, bounds),
            renderer,
            clipboard,
            shell,
            &bounds,
        );
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        let bounds = layout.bounds();
        renderer.with_layer(bounds, |renderer| {
            self.rows.as_widget().draw(
                &tree.children[0],
                renderer,
                theme,
                style,
                layout.child(0),
                within(cursor, bounds),
                &bounds,
            );
            if let Some(thumb) = self.thumb(bounds) {
                let held = tree.state.downcast_ref::<State>().grip.is_some();
                let quad = renderer::Quad { bounds: thumb.shrink(2), border: border::rounded(3), ..Default::default() };
                renderer.fill_quad(quad, if held { theme.tone(Tone::Muted) } else { colour(theme.colours().covered) });
            }
        });
    }
}

/// Keeps the cursor from the part of the last row that is cut off.
fn within(cursor: mouse::Cursor, bounds: Rectangle) -> mouse::Cursor {
    if cursor.is_over(bounds) { cursor } else { mouse::Cursor::Unavailable }
}

impl<'a, M: 'a> From<List<'a, M>> for Element<'a, M> {
    fn from(list: List<'a, M>) -> Self {
        Self::new(list)
    }
}
