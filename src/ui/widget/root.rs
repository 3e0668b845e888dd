//! The widget around all others. It passes on the keys that they leave, the window's events, and alarms.
//!
//! Subscriptions could do that too, but they drop events in a burst and lose their order among the clicks.

mod above;
mod adapter;
mod keys;

use std::path::PathBuf;
use std::time::Instant;

use above::Above;
use adapter::Adapter;
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, mouse, overlay, renderer};
use iced::keyboard::{self, Key, Modifiers};
use iced::{Event, Length, Rectangle, Renderer, Size, Vector, window};

use crate::ui::{Element, Theme};

#[derive(Debug, Clone)]
pub enum WindowEvent {
    /// `meanings` are the keys that the press may stand for, the likelier first.
    Key {
        meanings: Vec<Key>,
        modifiers: Modifiers,
        repeat: bool,
    },
    PastedInField,
    Modifiers(Modifiers),
    Resized(Size),
    Rescaled(f32),
    Focused,
    Unfocused,
    CloseRequested,
    Dropped(PathBuf),
    Alarm(Instant),
}

pub struct Root<'a, M> {
    pub content: Element<'a, M>,
    pub alarm: Option<Instant>,
    /// Physical pixels per logical one.
    pub scale: f32,
    pub on_event: fn(WindowEvent) -> M,
}

impl<M> Root<'_, M> {
    fn translate(&mut self, event: &Event, taken: bool) -> Option<WindowEvent> {
        Some(match event {
            Event::Keyboard(keyboard::Event::KeyPressed {
                key, modified_key, physical_key, modifiers, repeat, ..
            }) => {
                let meanings = keys::meanings(key, modified_key, *physical_key, *modifiers);
                // A field takes Escape to lose its focus, but the dialog around it should close as well.
                if taken && *key != Key::Named(keyboard::key::Named::Escape) {
                    let is_paste = modifiers.command() && meanings.contains(&Key::Character("v".into()));
                    return is_paste.then_some(WindowEvent::PastedInField);
                }
                WindowEvent::Key { meanings, modifiers: *modifiers, repeat: *repeat }
            }
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => WindowEvent::Modifiers(*modifiers),
            Event::Window(event) => match *event {
                window::Event::Opened { size, .. } | window::Event::Resized(size) => WindowEvent::Resized(size),
                window::Event::Rescaled(scale) => WindowEvent::Rescaled(scale),
                window::Event::Focused => WindowEvent::Focused,
                window::Event::Unfocused => WindowEvent::Unfocused,
                window::Event::CloseRequested => WindowEvent::CloseRequested,
                window::Event::FileDropped(ref file) => WindowEvent::Dropped(file.clone()),
                window::Event::RedrawRequested(now) => {
                    self.alarm.take_if(|at| *at <= now).map(|_| WindowEvent::Alarm(now))?
                }
                _ => return None,
            },
            _ => return None,
        })
    }
}

impl<M> Widget<M, Theme, Renderer> for Root<'_, M> {
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Adapter>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Adapter::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(&mut self, tree: &mut Tree, renderer: &Renderer, limits: &layout::Limits) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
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
        viewport: &Rectangle,
    ) {
        let adapted = tree.state.downcast_mut::<Adapter>().adapt(event, self.scale);
        let event = adapted.as_ref().unwrap_or(event);
        self.content.as_widget_mut().update(
            &mut tree.children[0],
            event,
            layout,
            cursor,
            renderer,
            clipboard,
            shell,
            viewport,
        );
        if let Some(event) = self.translate(event, shell.is_event_captured()) {
            shell.publish((self.on_event)(event));
        }
        if let Some(at) = self.alarm {
            shell.request_redraw_at(at);
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(&tree.children[0], layout, cursor, viewport, renderer)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        self.content.as_widget().draw(&tree.children[0], renderer, theme, style, layout, cursor, viewport);
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        let content =
            self.content.as_widget_mut().overlay(&mut tree.children[0], layout, renderer, viewport, translation)?;
        Some(overlay::Element::new(Box::new(Above { content, scale: self.scale })))
    }
}
