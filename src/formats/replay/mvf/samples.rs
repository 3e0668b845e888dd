//! Successive states of the mouse to events.

use crate::board::Layout;
use crate::formats::replay::ReplayError;
use crate::formats::replay::event::{CELL_PIXELS, Event};
use crate::formats::replay::playback::{Details, Playback};
use crate::game::{Buttons, Point, Record};
use crate::input::Button::{Left, Middle, Right};
use crate::input::MouseEvent::{Move, Press, Release};

/// The state of the mouse at one time, in pixels.
#[derive(Clone, Copy)]
pub struct Reading {
    pub ms: i64,
    pub x: i32,
    pub y: i32,
    pub buttons: Buttons,
}

/// Plays what changes from each reading to the next.
pub struct Sampler {
    playback: Playback,
    place: Option<(i32, i32)>,
    buttons: Buttons,
    /// The game's time counts from the first left release, whatever time that is stamped with.
    running: bool,
}

impl Sampler {
    pub fn new(layout: Layout, question_marks: bool) -> Self {
        let playback = Playback::new(layout, question_marks);
        Self { playback, place: None, buttons: Buttons::default(), running: false }
    }

    pub fn expect(&mut self, readings: usize) {
        self.playback.expect(readings);
    }

    #[inline(always)]
    pub fn feed(&mut self, Reading { ms, x, y, buttons: now }: Reading) -> Result<(), ReplayError> {
        let moved = self.place.replace((x, y)) != Some((x, y));
        let before = std::mem::replace(&mut self.buttons, now);
        let point = Point::from_pixels(x, y, CELL_PIXELS);
        let ms = if self.running { ms } else { 0 };
        if moved {
            self.playback.feed(Event { ms, kind: Move, point })?;
        }
        if now != before {
            let changes =
                [(Left, before.left, now.left), (Right, before.right, now.right), (Middle, before.middle, now.middle)];
            let presses = changes.map(|(button, was, is)| (is && !was).then_some(Press(button)));
            let releases = changes.map(|(button, was, is)| (was && !is).then_some(Release(button)));
            for &kind in [presses, releases].as_flattened().iter().flatten() {
                self.playback.feed(Event { ms, kind, point })?;
            }
            self.running |= before.left && !now.left;
        }
        Ok(())
    }

    pub fn finish(self, details: Details) -> Result<Record, ReplayError> {
        self.playback.finish(details)
    }
}
