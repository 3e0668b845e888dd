//! Which boards are face down, known at once to every screen that could show their mines.

use std::collections::HashSet;

use crate::board::Layout;
use crate::data::LayoutHash;
use crate::game::{Deal, Record, Side};

#[derive(Debug, Default)]
pub struct Sides {
    /// The database's face-down boards. Until they are loaded, every fixed board counts as one.
    stored: Option<HashSet<LayoutHash>>,
    /// What has happened in this window, which the database may not have heard of yet.
    received: HashSet<LayoutHash>,
    seen: HashSet<LayoutHash>,
}

impl Sides {
    pub fn set_stored(&mut self, face_down: HashSet<LayoutHash>) {
        self.stored = Some(face_down);
    }

    /// Notes a board that came from someone else.
    pub fn receive(&mut self, layout: &Layout) {
        self.received.insert(LayoutHash::of(layout));
    }

    pub fn turn_up(&mut self, hash: LayoutHash) {
        self.seen.insert(hash);
    }

    /// A board that was dealt is nobody's puzzle.
    pub fn of(&self, record: &Record) -> Side {
        let is_hidden = || {
            let hash = LayoutHash::of(record.recording.layout());
            let is_stored = self.stored.as_ref().is_none_or(|stored| stored.contains(&hash));
            (is_stored || self.received.contains(&hash)) && !self.seen.contains(&hash)
        };
        if record.deal == Deal::Fixed && is_hidden() { Side::FaceDown } else { Side::FaceUp }
    }
}
