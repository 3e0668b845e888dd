use crate::game::Point;
use crate::input::Button::{Left, Middle, Right};
use crate::input::MouseEvent::{self, Move, Press, Release};

/// The width of a cell in pixels, unless a file gives its own.
pub(super) const CELL_PIXELS: u32 = 16;

/// The events that every format has, in the order of their codes in RMV and EVF, with their names in RAWVF.
pub(super) const COMMON: [(MouseEvent, &str); 7] = [
    (Move, "mv"),
    (Press(Left), "lc"),
    (Release(Left), "lr"),
    (Press(Right), "rc"),
    (Release(Right), "rr"),
    (Press(Middle), "mc"),
    (Release(Middle), "mr"),
];

/// Something that the mouse did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Event {
    /// By the file's own clock, which may start before or after the game's.
    pub ms: i64,
    pub kind: MouseEvent,
    pub point: Point,
}

/// The common event with this code, from 1 to 7.
pub(super) fn common(code: u8) -> Option<MouseEvent> {
    COMMON.get(usize::from(code).checked_sub(1)?).map(|&(kind, _)| kind)
}

pub(super) fn is_movement(code: u8) -> bool {
    common(code) == Some(Move)
}
