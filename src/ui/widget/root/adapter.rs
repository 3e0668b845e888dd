//! Evens out what the systems report, before any widget sees it.

use iced::keyboard::{self, Modifiers};
use iced::mouse::{self, Button, ScrollDelta};
use iced::{Event, window};

#[derive(Debug)]
pub struct Adapter {
    /// On macOS a click with Control is a right click, but it is reported as a left one.
    has_control_click: bool,
    modifiers: Modifiers,
    /// What the left button went down as. It comes up as the same, even if Control is let go first.
    left_button: Button,
}

impl Default for Adapter {
    fn default() -> Self {
        Self { has_control_click: cfg!(target_os = "macos"), modifiers: Modifiers::empty(), left_button: Button::Left }
    }
}

impl Adapter {
    /// The event to hand on in place of this one, if it needs a change.
    pub fn adapt(&mut self, event: &Event, scale: f32) -> Option<Event> {
        match *event {
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => self.modifiers = modifiers,
            Event::Window(window::Event::Unfocused) => self.modifiers = Modifiers::empty(),
            Event::Mouse(mouse::Event::ButtonPressed(Button::Left)) if self.has_control_click => {
                self.left_button = if self.modifiers.control() { Button::Right } else { Button::Left };
                return Some(Event::Mouse(mouse::Event::ButtonPressed(self.left_button)));
            }
            Event::Mouse(mouse::Event::ButtonReleased(Button::Left)) if self.has_control_click => {
                return Some(Event::Mouse(mouse::Event::ButtonReleased(self.left_button)));
            }
            // A field would take Ctrl 1 for a 1. Ctrl with Alt is how Windows types AltGr's signs.
            Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. })
                if modifiers.command() && !modifiers.alt() =>
            {
                let mut shortcut = event.clone();
                if let Event::Keyboard(keyboard::Event::KeyPressed { text, .. }) = &mut shortcut {
                    *text = None;
                }
                return Some(shortcut);
            }
            _ => {}
        }
        logical_scroll(event, scale)
    }
}

/// iced gives a trackpad's scrolling in physical pixels, though it lays out in logical ones.
pub fn logical_scroll(event: &Event, scale: f32) -> Option<Event> {
    let Event::Mouse(mouse::Event::WheelScrolled { delta: ScrollDelta::Pixels { x, y } }) = *event else { return None };
    Some(Event::Mouse(mouse::Event::WheelScrolled { delta: ScrollDelta::Pixels { x: x / scale, y: y / scale } }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_click_is_a_right_click_to_its_end_where_that_is_the_custom() {
        let hold = |modifiers| Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers));
        let press = |button| Event::Mouse(mouse::Event::ButtonPressed(button));
        let release = |button| Event::Mouse(mouse::Event::ButtonReleased(button));
        let clicks = |first| {
            let (control, none) = (hold(Modifiers::CTRL), hold(Modifiers::empty()));
            [control, press(first), none, release(first), press(Button::Left), release(Button::Left)]
        };
        for (has_control_click, heard) in [(true, Button::Right), (false, Button::Left)] {
            let mut adapter = Adapter { has_control_click, ..Adapter::default() };
            assert_eq!(clicks(Button::Left).map(|event| adapter.adapt(&event, 1.0).unwrap_or(event)), clicks(heard));
        }
    }

    #[test]
    fn a_trackpad_scrolls_as_far_at_any_scale() {
        let scroll = |delta| Event::Mouse(mouse::Event::WheelScrolled { delta });
        let adapted = |delta| Adapter::default().adapt(&scroll(delta), 2.0);
        assert_eq!(
            adapted(ScrollDelta::Pixels { x: 8.0, y: 20.0 }),
            Some(scroll(ScrollDelta::Pixels { x: 4.0, y: 10.0 }))
        );
        assert_eq!(adapted(ScrollDelta::Lines { x: 0.0, y: 1.0 }), None);
    }
}
