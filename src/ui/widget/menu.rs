//! A button that drops down a list, which closes again once anything in it is chosen.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Overlay, Renderer as _, Shell, Widget, layout, mouse, overlay, renderer};
use iced::widget::button;
use iced::{Event, Length, Padding, Point, Rectangle, Renderer, Size, Vector, keyboard, touch};

use crate::ui::theme::{CONTROL, Emphasis, GAP};
use crate::ui::{Element, Theme};

pub struct Menu<'a, M> {
    face: Element<'a, M>,
    emphasis: Emphasis,
    make_list: Box<dyn Fn() -> Element<'a, M> + 'a>,
    list: Option<Element<'a, M>>,
}

#[derive(Default)]
struct State {
    /// The list's own state, while it is open.
    open: Option<Tree>,
    hovered: bool,
}

impl<'a, M> Menu<'a, M> {
    pub fn new(face: impl Into<Element<'a, M>>, emphasis: Emphasis, list: impl Fn() -> Element<'a, M> + 'a) -> Self {
        Self { face: face.into(), emphasis, make_list: Box::new(list), list: None }
    }
}

fn is_press(event: &Event) -> bool {
    matches!(event, Event::Mouse(mouse::Event::ButtonPressed(_)) | Event::Touch(touch::Event::FingerPressed { .. }))
}

impl<M> Widget<M, Theme, Renderer> for Menu<'_, M> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.face)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.face));
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Shrink, CONTROL.into())
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        let padding =
            Padding { left: if self.emphasis == Emphasis::Quiet { 6.0 } else { 12.0 }, right: GAP, ..Padding::ZERO };
        let face = |limits: &layout::Limits| {
            self.face.as_widget_mut().layout(&mut tree.children[0], renderer, &limits.loose())
        };
        layout::positioned(limits, Length::Shrink, CONTROL, padding, face, |face, room| {
            face.align(iced::Alignment::Start, iced::Center, room)
        })
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        self.face.as_widget_mut().operate(&mut tree.children[0], layout.child(0), renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _renderer: &Renderer,
        _clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        _viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        let hovered = cursor.is_over(layout.bounds());
        if std::mem::replace(&mut state.hovered, hovered) != hovered {
            shell.request_redraw();
        }
        if hovered && is_press(event) && !shell.is_event_captured() {
            state.open = Some(Tree::empty());
            shell.capture_event();
            shell.invalidate_layout();
            shell.request_redraw();
        }
    }

    fn mouse_interaction(
        &self,
        _: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Rectangle,
        _: &Renderer,
    ) -> mouse::Interaction {
        if cursor.is_over(layout.bounds()) { mouse::Interaction::Pointer } else { mouse::Interaction::None }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        _style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_ref::<State>();
        let status =
            if state.hovered || state.open.is_some() { button::Status::Hovered } else { button::Status::Active };
        let style = button::Catalog::style(theme, &self.emphasis, status);
        if let Some(background) = style.background {
            renderer.fill_quad(
                renderer::Quad { bounds: layout.bounds(), border: style.border, ..Default::default() },
                background,
            );
        }
        let ink = renderer::Style { text_color: style.text_color };
        self.face.as_widget().draw(&tree.children[0], renderer, theme, &ink, layout.child(0), cursor, viewport);
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        _renderer: &Renderer,
        _viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        let open = &mut tree.state.downcast_mut::<State>().open;
        let list_tree = open.as_mut()?;
        let list = self.list.get_or_insert_with(&self.make_list);
        list_tree.diff(&*list);
        Some(overlay::Element::new(Box::new(Dropped { list, open, button: layout.bounds() + translation })))
    }
}

impl<'a, M: 'a> From<Menu<'a, M>> for Element<'a, M> {
    fn from(menu: Menu<'a, M>) -> Self {
        Self::new(menu)
    }
}

struct Dropped<'a, 'b, M> {
    list: &'b mut Element<'a, M>,
    open: &'b mut Option<Tree>,
    button: Rectangle,
}

impl<M> Overlay<M, Theme, Renderer> for Dropped<'_, '_, M> {
    fn layout(&mut self, renderer: &Renderer, window: Size) -> layout::Node {
        let Some(tree) = self.open else { return layout::Node::default() };
        let (above, below) = (self.button.y - GAP, window.height - self.button.y - self.button.height - GAP);
        let limits = layout::Limits::new(Size::ZERO, Size::new(window.width, above.max(below)));
        let node = self.list.as_widget_mut().layout(tree, renderer, &limits);
        let size = node.size();
        let y = if size.height <= below {
            self.button.y + self.button.height + 2.0
        } else {
            self.button.y - size.height - 2.0
        };
        node.move_to(Point::new(self.button.x.min(window.width - size.width - GAP), y))
    }

    fn operate(&mut self, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        if let Some(tree) = self.open {
            self.list.as_widget_mut().operate(tree, layout, renderer, operation);
        }
    }

    fn update(
        &mut self,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
    ) {
        let Some(tree) = self.open else { return };
        let mut chosen = Vec::new();
        let mut inner = Shell::new(&mut chosen);
        self.list.as_widget_mut().update(
            tree,
            event,
            layout,
            cursor,
            renderer,
            clipboard,
            &mut inner,
            &layout.bounds(),
        );
        let escape = matches!(
            event,
            Event::Keyboard(keyboard::Event::KeyPressed {
                key: keyboard::Key::Named(keyboard::key::Named::Escape),
                ..
            })
        );
        let close = !inner.is_empty() || escape || is_press(event) && !cursor.is_over(layout.bounds());
        shell.merge(inner, std::convert::identity);
        // The click that dismisses a menu must not also open a cell under it.
        if close || is_press(event) {
            shell.capture_event();
        }
        if close {
            *self.open = None;
            shell.invalidate_layout();
            shell.request_redraw();
        }
    }

    fn mouse_interaction(&self, layout: Layout<'_>, cursor: mouse::Cursor, renderer: &Renderer) -> mouse::Interaction {
        let over = |tree| {
            self.list
                .as_widget()
                .mouse_interaction(tree, layout, cursor, &layout.bounds(), renderer)
                .max(mouse::Interaction::Idle)
        };
        self.open.as_ref().filter(|_| cursor.is_over(layout.bounds())).map_or(mouse::Interaction::None, over)
    }

    fn draw(
        &self,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
    ) {
        if let Some(tree) = self.open.as_ref() {
            self.list.as_widget().draw(tree, renderer, theme, style, layout, cursor, &layout.bounds());
        }
    }
}
