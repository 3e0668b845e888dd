//! Clicks, keys and touches.

use std::path::Path;
use std::time::{Duration, Instant};

use iced::keyboard::{self, Key, Modifiers};
use iced::widget::Id;
use iced::{Event, Point, mouse, touch, window};
use iced_test::selector::{Candidate, Target};
use iced_test::simulator;

use super::{Named, Window};

impl Window {
    /// Replaces the text of the field with this id, and presses Enter if `submit`.
    pub fn fill(&mut self, id: &'static str, text: &str, submit: bool) -> &mut Self {
        self.act(|screen| {
            screen.click(Id::new(id)).unwrap();
            screen.tap_key(Named::End);
            (0..300).for_each(|_| _ = screen.tap_key(Named::Backspace));
            screen.typewrite(text);
        });
        if submit {
            self.act(|screen| {
                screen.click(Id::new(id)).unwrap();
                screen.tap_key(Named::Enter);
            });
        }
        self
    }

    /// Names a file in the dialog that is up.
    pub fn name_file(&mut self, file: &Path) -> &mut Self {
        self.fill("first-field", file.to_str().unwrap(), true)
    }

    /// Holds these keys down until the next call, or the next shortcut.
    pub fn hold(&mut self, modifiers: Modifiers) -> &mut Self {
        self.events([Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers))])
    }

    /// Holds a finger on a cell.
    pub fn long_press(&mut self, x: u8, y: u8) -> &mut Self {
        let Event::Mouse(mouse::Event::CursorMoved { position }) = self.move_to((x, y)) else { unreachable!() };
        let later = window::Event::RedrawRequested(Instant::now() + Duration::from_secs(2));
        self.events([
            Event::Touch(touch::Event::FingerPressed { id: touch::Finger(1), position }),
            Event::Window(later),
        ])
    }

    /// Clicks the controls with exactly these texts, one after the other, as to open a menu and choose from it.
    #[track_caller]
    pub fn click<const N: usize>(&mut self, texts: [&str; N]) -> &mut Self {
        self.until(texts[0], |window| window.screen().find(texts[0]).ok());
        self.act(|screen| texts.into_iter().for_each(|text| drop(screen.click(text).unwrap())))
    }

    /// Clicks the topmost text of those that read like this, as one in a dialog is.
    pub fn click_last(&mut self, text: &str) -> &mut Self {
        let last = |window: &Self| {
            let mut last = None;
            let visit = |candidate: Candidate<'_>| {
                if matches!(&candidate, Candidate::Text { content, .. } if *content == text) {
                    last = candidate.visible_bounds().or(last);
                }
                None::<()>
            };
            window.screen().find(visit).ok();
            last
        };
        let bounds = self.until(text, last);
        self.act(|screen| {
            screen.point_at(bounds.center());
            screen.simulate(simulator::click());
        })
    }

    /// Opens a long menu, scrolls to its end, and clicks the item there.
    pub fn choose_last(&mut self, menu: &str, item: &str) -> &mut Self {
        self.until(item, |window| {
            let mut screen = window.screen();
            screen.click(menu).and_then(|_| screen.find(item)).ok()
        });
        self.act(|screen| {
            let face = screen.click(menu).unwrap().bounds();
            screen.point_at(Point::new(face.x + 20.0, face.y + 120.0));
            let delta = mouse::ScrollDelta::Pixels { x: 0.0, y: -1e5 };
            screen.simulate([Event::Mouse(mouse::Event::WheelScrolled { delta })]);
            screen.click(item).unwrap();
        })
    }

    /// Types at the end of the field that shows this text.
    pub fn type_in(&mut self, shown: &str, text: &str) -> &mut Self {
        let field = |candidate: Candidate<'_>| {
            matches!(&candidate, Candidate::TextInput { state, .. } if state.text() == shown)
                .then(|| Target::from(candidate))
        };
        self.act(|screen| {
            screen.click(field).unwrap();
            screen.tap_key(Named::End);
            screen.typewrite(text);
        })
    }

    pub fn press(&mut self, key: Named) -> &mut Self {
        self.act(|screen| drop(screen.simulate(simulator::tap_key(key, None))))
    }

    pub fn letter(&mut self, letter: &str) -> &mut Self {
        self.act(|screen| _ = screen.typewrite(letter))
    }

    pub fn command(&mut self, letter: &str) -> &mut Self {
        self.chord(Modifiers::COMMAND, letter)
    }

    pub fn command_shift(&mut self, letter: &str) -> &mut Self {
        self.chord(Modifiers::COMMAND | Modifiers::SHIFT, letter)
    }

    fn chord(&mut self, held: Modifiers, letter: &str) -> &mut Self {
        let mut press = simulator::press_key(Key::Character(letter.into()), None);
        if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut press {
            *modifiers = held;
        }
        self.events([press, Event::Keyboard(keyboard::Event::ModifiersChanged(Modifiers::empty()))])
    }

    pub fn window_event(&mut self, event: window::Event) -> &mut Self {
        self.events([Event::Window(event)])
    }

    pub(super) fn events(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        self.act(|screen| drop(screen.simulate(events)))
    }

    pub fn point_at(&mut self, x: u8, y: u8) -> &mut Self {
        self.events([self.move_to((x, y))])
    }

    fn move_to(&self, (x, y): (u8, u8)) -> Event {
        let board = self.board_bounds();
        let cell = board.width / f32::from(self.board.0);
        let position = Point::new(board.x + (f32::from(x) + 0.5) * cell, board.y + (f32::from(y) + 0.5) * cell);
        Event::Mouse(mouse::Event::CursorMoved { position })
    }

    pub fn drag(&mut self, button: mouse::Button, from: (u8, u8), to: (u8, u8)) -> &mut Self {
        let [press, release] =
            [mouse::Event::ButtonPressed(button), mouse::Event::ButtonReleased(button)].map(Event::Mouse);
        self.events([self.move_to(from), press, self.move_to(to), release])
    }

    pub fn cell(&mut self, button: mouse::Button, x: u8, y: u8) -> &mut Self {
        self.drag(button, (x, y), (x, y))
    }
}
