//! iced's mouse and touch events to the board's own: clicks, panning and zooming.

use std::time::{Duration, Instant};

use iced::keyboard::{self, Modifiers};
use iced::{Event, Point, Vector, mouse, touch, window};

use super::{Anchor, Camera, Stamped};
use crate::input::{Button, MouseEvent};

const LONG_PRESS: Duration = Duration::from_millis(350);
/// A finger that moves further than this, in logical pixels, is panning.
const TOUCH_SLACK: f32 = 10.0;
const WHEEL_LINE: f32 = 60.0;
const BATCH: usize = 128;

#[derive(Debug, Default)]
pub struct Pointer {
    /// Followed from event to event. The cursor that iced passes along is where a whole batch of events ended.
    position: Option<Point>,
    modifiers: Modifiers,
    /// The buttons that went down on the widget.
    held: Vec<Button>,
    panning: bool,
    finger: Option<Finger>,
    movement: Vec<Stamped>,
    /// Trackpads zoom in small fractions of a step.
    zoom: f32,
}

#[derive(Debug)]
struct Finger {
    id: touch::Finger,
    at: Point,
    /// When it came down, for as long as it may still be a tap or a long press.
    resting_since: Option<Instant>,
}

#[derive(Debug, Default)]
pub struct Response {
    pub events: Vec<Stamped>,
    pub anchor: Option<Anchor>,
    pub zoom: i8,
}

impl Pointer {
    pub fn long_press_at(&self) -> Option<Instant> {
        Some(self.finger.as_ref()?.resting_since? + LONG_PRESS)
    }

    /// `taken` tells that another widget has used the event.
    pub fn handle(
        &mut self,
        event: &Event,
        cursor: mouse::Cursor,
        camera: &Camera,
        tracking: bool,
        taken: bool,
    ) -> Response {
        match event {
            Event::Mouse(event) => return self.mouse(event, cursor, camera, tracking, taken),
            Event::Touch(event) if !taken => return self.touch(event, camera),
            Event::Keyboard(keyboard::Event::ModifiersChanged(modifiers)) => self.modifiers = *modifiers,
            Event::Window(window::Event::Unfocused) => *self = Self { position: self.position, ..Self::default() },
            Event::Window(window::Event::RedrawRequested(now)) if self.long_press_at().is_some_and(|at| at <= *now) => {
                return self.finger.take().map(|finger| click(Button::Right, finger.at, camera)).unwrap_or_default();
            }
            _ => {}
        }
        Response::default()
    }

    fn mouse(
        &mut self,
        event: &mouse::Event,
        cursor: mouse::Cursor,
        camera: &Camera,
        tracking: bool,
        taken: bool,
    ) -> Response {
        let previous = self.position;
        if let mouse::Event::CursorMoved { position } = *event {
            self.position = Some(position);
        }
        let mut response = Response::default();
        let Some(position) = self.position.or(cursor.position()) else { return response };
        let stamp = |event| Stamped { event, point: camera.point(position), at: Instant::now() };
        let ours = !taken && camera.covers(position);
        let publish = match *event {
            mouse::Event::CursorMoved { .. } if self.panning => {
                response.anchor = previous.map(|previous| camera.panned(position - previous));
                None
            }
            mouse::Event::CursorMoved { .. } => {
                let now = stamp(MouseEvent::Move);
                let new_cell =
                    previous.is_none_or(|previous| camera.point(previous).coordinates() != now.point.coordinates());
                let due = !self.held.is_empty() && new_cell || self.movement.len() >= BATCH;
                self.movement.extend((tracking && !due).then_some(now));
                due.then_some(now)
            }
            mouse::Event::ButtonPressed(mouse::Button::Left) if ours && self.modifiers.command() => {
                self.panning = true;
                None
            }
            mouse::Event::ButtonReleased(mouse::Button::Left) if std::mem::take(&mut self.panning) => None,
            mouse::Event::ButtonPressed(button) if ours || !self.held.is_empty() => known(button).map(|button| {
                self.held.push(button);
                stamp(if button == Button::Left && self.modifiers.shift() {
                    MouseEvent::ShiftPress
                } else {
                    MouseEvent::Press(button)
                })
            }),
            mouse::Event::ButtonReleased(button) => {
                known(button).filter(|button| self.held.contains(button)).map(|button| {
                    self.held.retain(|&held| held != button);
                    stamp(MouseEvent::Release(button))
                })
            }
            // A menu or dialog above the board takes the cursor away.
            mouse::Event::WheelScrolled { delta } if ours && cursor.position().is_some() => {
                return self.wheel(delta, position, camera);
            }
            _ => None,
        };
        response.events = publish.map(|last| self.movement.drain(..).chain([last]).collect()).unwrap_or_default();
        response
    }

    fn wheel(&mut self, delta: mouse::ScrollDelta, position: Point, camera: &Camera) -> Response {
        let by = match delta {
            mouse::ScrollDelta::Lines { x, y } => Vector::new(x, y) * WHEEL_LINE,
            mouse::ScrollDelta::Pixels { x, y } => Vector::new(x, y),
        };
        if self.modifiers.command() {
            self.zoom += by.y / WHEEL_LINE;
            let steps = self.zoom.trunc();
            self.zoom -= steps;
            return Response { anchor: Some(camera.holding(position)), zoom: steps as i8, ..Response::default() };
        }
        let sideways = self.modifiers.shift() && by.x == 0.0;
        Response {
            anchor: Some(camera.panned(if sideways { Vector::new(by.y, 0.0) } else { by })),
            ..Response::default()
        }
    }

    fn touch(&mut self, event: &touch::Event, camera: &Camera) -> Response {
        match (*event, &mut self.finger) {
            (touch::Event::FingerPressed { id, position }, None) if camera.covers(position) => {
                self.finger = Some(Finger { id, at: position, resting_since: Some(Instant::now()) });
            }
            (touch::Event::FingerMoved { id, position }, Some(finger)) if finger.id == id => {
                finger.resting_since.take_if(|_| finger.at.distance(position) > TOUCH_SLACK);
                if finger.resting_since.is_none() {
                    let by = position - std::mem::replace(&mut finger.at, position);
                    return Response { anchor: Some(camera.panned(by)), ..Response::default() };
                }
            }
            (touch::Event::FingerLifted { id, .. }, Some(finger)) if finger.id == id => {
                let button = |since: Instant| if since.elapsed() < LONG_PRESS { Button::Left } else { Button::Right };
                let response = finger.resting_since.map(|since| click(button(since), finger.at, camera));
                self.finger = None;
                return response.unwrap_or_default();
            }
            (touch::Event::FingerLost { .. }, _) => self.finger = None,
            _ => {}
        }
        Response::default()
    }
}

fn known(button: mouse::Button) -> Option<Button> {
    match button {
        mouse::Button::Left => Some(Button::Left),
        mouse::Button::Right => Some(Button::Right),
        mouse::Button::Middle => Some(Button::Middle),
        _ => None,
    }
}

fn click(button: Button, position: Point, camera: &Camera) -> Response {
    let stamp = |event| Stamped { event, point: camera.point(position), at: Instant::now() };
    Response {
        events: vec![stamp(MouseEvent::Press(button)), stamp(MouseEvent::Release(button))],
        ..Response::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;

    #[test]
    fn a_tap_opens_a_long_press_flags_and_a_held_mouse_button_stays_a_press() {
        let camera =
            Camera::new(Size::of(9, 9), iced::Rectangle::with_size(iced::Size::new(400.0, 400.0)), 1.0, 40, None);
        let (id, position) = (touch::Finger(1), Point::new(200.0, 200.0));
        let heard = |events: &[Event]| {
            let mut pointer = Pointer::default();
            let handle =
                |event| pointer.handle(event, mouse::Cursor::Available(position), &camera, false, false).events;
            events.iter().flat_map(handle).map(|stamped| stamped.event).collect::<Vec<_>>()
        };
        let down = || Event::Touch(touch::Event::FingerPressed { id, position });
        let up = || Event::Touch(touch::Event::FingerLifted { id, position });
        let later = || Event::Window(window::Event::RedrawRequested(Instant::now() + LONG_PRESS * 100));
        assert_eq!(heard(&[down(), up()]), [MouseEvent::Press(Button::Left), MouseEvent::Release(Button::Left)]);
        assert_eq!(
            heard(&[down(), later(), up()]),
            [MouseEvent::Press(Button::Right), MouseEvent::Release(Button::Right)]
        );
        let press = Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left));
        assert_eq!(heard(&[press, later()]), [MouseEvent::Press(Button::Left)]);
    }
}
