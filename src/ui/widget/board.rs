//! The board, for play, the editor and replays alike.

mod camera;
mod chunks;
mod pointer;
mod rulers;

use std::cell::{Cell, RefCell};
use std::time::Instant;

pub use camera::fitted_size;
use camera::{Anchor, Camera};
use chunks::Chunks;
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, mouse, renderer};
use iced::{Fill, Length, Rectangle, Renderer, Size, border};
use pointer::Pointer;
pub use rulers::RULER;

use crate::board::Pos;
use crate::game::Point;
use crate::input::MouseEvent;
use crate::render::Scene;

use crate::ui::theme::Tone;
use crate::ui::{Element, Theme};

/// Stands for a part of the board that is scrolled out of sight. It is beside the board, so no click lands there.
pub const OUT_OF_SIGHT: Point = Point { x: -Point::PER_CELL, y: -Point::PER_CELL };

/// A mouse event, with where and when it happened.
#[derive(Debug, Clone, Copy)]
pub struct Stamped {
    pub event: MouseEvent,
    pub point: Point,
    pub at: Instant,
}

/// Shows a scene, centred if it fits and panning if it does not.
pub struct BoardWidget<'a, M> {
    scene: Scene,
    zoom: i8,
    room: Option<Size>,
    focus: Option<Pos>,
    hidden: bool,
    tracking: bool,
    hover: Option<&'a Cell<Option<Point>>>,
    on_zoom: Box<dyn Fn(i8) -> M + 'a>,
    on_mouse: Option<Box<dyn Fn(Vec<Stamped>) -> M + 'a>>,
}

impl<'a, M> BoardWidget<'a, M> {
    /// `on_zoom` hears by how many steps the player wants `zoom` changed.
    pub fn new(scene: Scene, zoom: i8, on_zoom: impl Fn(i8) -> M + 'a) -> Self {
        let on_zoom = Box::new(on_zoom);
        Self {
            scene,
            zoom,
            room: None,
            focus: None,
            hidden: false,
            tracking: false,
            hover: None,
            on_zoom,
            on_mouse: None,
        }
    }

    /// Hears of button changes, and of the pointer entering another cell while one is down.
    pub fn on_mouse(self, on_mouse: impl Fn(Vec<Stamped>) -> M + 'a) -> Self {
        Self { on_mouse: Some(Box::new(on_mouse)), ..self }
    }

    /// Also hands over all movement in between, in batches, so that moving the mouse costs no redraw.
    pub fn tracking(self, tracking: bool) -> Self {
        Self { tracking, ..self }
    }

    /// Notes here where the pointer is whenever it moves. A message would cost a redraw each time.
    pub fn noting_pointer(self, hover: &'a Cell<Option<Point>>) -> Self {
        Self { hover: Some(hover), ..self }
    }

    /// Sizes the cells for this room, when the widget itself has been cut down to the board's [`fitted_size`].
    pub fn fitted_to(self, room: Size) -> Self {
        Self { room: Some(room), ..self }
    }

    /// Pans to this cell whenever it changes.
    pub fn focus(self, focus: Option<Pos>) -> Self {
        Self { focus, ..self }
    }

    /// Shows nothing and takes no clicks, but remembers where it was panned to.
    pub fn hidden(self, hidden: bool) -> Self {
        Self { hidden, on_mouse: self.on_mouse.filter(|_| !hidden), ..self }
    }

    fn camera(&self, state: &State, layout: Layout<'_>) -> Camera {
        let (size, scale) = (self.scene.tiles.size(), state.scale.get().unwrap_or(1.0));
        let cell = camera::cell_side(size, self.room.unwrap_or(layout.bounds().size()), scale, self.zoom);
        Camera::new(size, layout.bounds(), scale, cell, state.anchor)
    }
}

#[derive(Default)]
struct State {
    /// As last drawn, since only drawing is told the theme.
    scale: Cell<Option<f32>>,
    anchor: Option<Anchor>,
    /// The size and focus that the anchor was set for.
    shown: Option<(crate::board::Size, Option<Pos>)>,
    pointer: Pointer,
    chunks: RefCell<Chunks>,
}

impl<M> Widget<M, Theme, Renderer> for BoardWidget<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn layout(&mut self, tree: &mut Tree, _renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let node = layout::atomic(limits, Fill, Fill);
        let state = tree.state.downcast_mut::<State>();
        let size = self.scene.tiles.size();
        match state.shown.replace((size, self.focus)) {
            Some(shown) if shown == (size, self.focus) => return node,
            Some((old_size, _)) if old_size != size => state.anchor = None,
            _ => {}
        }
        if let Some(focus) = self.focus {
            state.anchor = Some(self.camera(state, Layout::new(&node)).revealing(focus));
        }
        node
    }

    /// Tells tests and assistive tools where the cells are.
    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, _renderer: &Renderer, operation: &mut dyn Operation) {
        operation.container(Some(&Id::new("board")), self.camera(tree.state.downcast_ref(), layout).board_bounds());
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &iced::Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _renderer: &Renderer,
        _clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        _viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        let camera = self.camera(state, layout);
        if let (Some(hover), iced::Event::Mouse(mouse::Event::CursorMoved { position })) = (self.hover, event) {
            hover.set(Some(camera.point(*position)));
        }
        let taken = shell.is_event_captured();
        let response = state.pointer.handle(event, cursor, &camera, self.tracking, taken);
        if let Some(anchor) = response.anchor {
            state.anchor = Some(anchor);
            shell.request_redraw();
        }
        if response.zoom != 0 {
            shell.publish((self.on_zoom)(response.zoom));
        }
        if let Some(on_mouse) = self.on_mouse.as_ref().filter(|_| !response.events.is_empty()) {
            shell.publish(on_mouse(response.events));
        }
        if let Some(at) = state.pointer.long_press_at() {
            shell.request_redraw_at(at);
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_ref::<State>();
        state.scale.set(Some(theme.scale));
        let camera = self.camera(state, layout);
        if self.hidden {
            return;
        }
        state.chunks.borrow_mut().draw(renderer, &self.scene, &camera, theme);
        if self.scene.numbered {
            rulers::draw(renderer, &camera, theme);
        }
        let bars = camera.scrollbars();
        if bars.iter().any(Option::is_some) {
            renderer.with_layer(layout.bounds(), |renderer| {
                for bounds in bars.into_iter().flatten() {
                    let bar = renderer::Quad { bounds, border: border::rounded(2), ..Default::default() };
                    renderer.fill_quad(bar, theme.tone(Tone::Warning));
                }
            });
        }
    }
}

impl<'a, M: 'a> From<BoardWidget<'a, M>> for Element<'a, M> {
    fn from(board: BoardWidget<'a, M>) -> Self {
        Self::new(board)
    }
}
