//! A record as mouse events that any viewer turns back into its moves, however those were really made.

use super::ExportError;
use super::event::{CELL_PIXELS, COMMON};
use crate::board::{Pos, Size};
use crate::game::{Effect, Game, Move, Point, PointerPath, Record, Recording, Seen, Status, View};
use crate::input::Button::{self, Left, Middle, Right};
use crate::input::MouseEvent::{self, Press, Release};

pub(super) const OUR_NAME: &str = "Minebook";
pub(super) const PROGRAM: &str = concat!("Minebook ", env!("CARGO_PKG_VERSION"));

/// One of the common events, in pixels. Every place beside the board is the same one, just past its far corner.
pub(super) struct Stroke {
    pub ms: u32,
    pub kind: MouseEvent,
    pub x: i16,
    pub y: i16,
}

impl Stroke {
    fn new(ms: u32, kind: MouseEvent, point: Option<Point>, size: Size) -> Self {
        let cell = CELL_PIXELS as i16;
        let (x, y) = match point.filter(|point| point.cell(size).is_some()) {
            Some(Point { x, y }) => (x / (Point::PER_CELL / cell), y / (Point::PER_CELL / cell)),
            None => (i16::from(size.width()) * cell, i16::from(size.height()) * cell),
        };
        Self { ms, kind, x, y }
    }

    /// Its place in [`COMMON`], from 1.
    pub fn code(&self) -> u8 {
        (1..).zip(COMMON).find_map(|(code, (kind, _))| (kind == self.kind).then_some(code)).expect("a common event")
    }
}

/// The program and the player, without the control characters that would end a field.
pub(super) fn names(record: &Record) -> (String, String) {
    let clean = |name: &str| name.replace(char::is_control, " ");
    (clean(record.program.as_deref().unwrap_or(PROGRAM)), clean(record.player.as_deref().unwrap_or_default()))
}

/// Whether the game has question marks, and a viewer that cycles through them would make every mark as it was made.
pub(super) fn cycles_question_marks(record: &Record) -> bool {
    let mut game = record.recording.game_after(0);
    let mut used = false;
    let cycles = record.recording.moves().iter().all(|step| {
        let fits = match step.action {
            Move::SetMark(Some(pos), new) => match game.view()[pos] {
                Seen::Covered(old) => {
                    used |= new != old.next(false);
                    new == old.next(true)
                }
                Seen::Open(_) => true,
            },
            _ => true,
        };
        game.apply(step.action);
        fits
    });
    cycles && used
}

/// A press and a release for each move, with the pointer's path between them, from 0 ms to the game's duration.
pub(super) fn strokes(recording: &Recording, pointer: &PointerPath, question_marks: bool) -> Vec<Stroke> {
    let (size, duration_ms) = (recording.layout().size(), recording.duration_ms());
    let mut game = Game::new(recording.layout().clone());
    let mut path = pointer.until(duration_ms).iter().filter(|sample| sample.ms > 0).peekable();
    let (mut strokes, mut running) = (Vec::new(), false);
    let mut last_point = None;
    for step in recording.moves() {
        let (button, cell) = click(step.action, game.view(), running, question_marks);
        let opened = game.apply(step.action) == Effect::Opened;
        // RAWVF has no time but that of its events, so the last must fall on the duration exactly.
        let ms = match (running, game.status()) {
            (false, _) => 0,
            (true, Status::Playing) => step.ms.min(duration_ms),
            (true, Status::Won | Status::Lost) => duration_ms,
        };
        running |= opened;
        while let Some(sample) = path.next_if(|sample| sample.ms <= ms) {
            strokes.push(Stroke::new(sample.ms, MouseEvent::Move, Some(sample.point), size));
        }
        if strokes.is_empty() && (cell.is_none() || button == Middle) {
            strokes.extend(idle_opening(size));
        }
        let pointed = pointer.until(ms).last().map(|sample| sample.point);
        last_point = cell.map(|pos| pointed.filter(|point| point.cell(size) == cell).unwrap_or(Point::centre_of(pos)));
        strokes.extend([Press(button), Release(button)].map(|kind| Stroke::new(ms, kind, last_point, size)));
    }
    if game.status() == Status::Playing {
        for sample in path {
            last_point = Some(sample.point);
            strokes.push(Stroke::new(sample.ms, MouseEvent::Move, last_point, size));
        }
        strokes.push(Stroke::new(duration_ms, MouseEvent::Move, last_point, size));
    }
    strokes
}

/// Refuses a game that mouse events on a covered board cannot tell.
pub(super) fn check(record: &Record) -> Result<(), ExportError> {
    if record.recording.layout().starts().next().is_some() {
        Err(ExportError::StartCells)
    } else if record.recording.inherited() > 0 {
        Err(ExportError::PlayedOn)
    } else if record.timed_out() {
        Err(ExportError::TimedOut)
    } else {
        Ok(())
    }
}

/// The button and the cell that make this move.
fn click(action: Move, view: &View, running: bool, question_marks: bool) -> (Button, Option<Pos>) {
    match action {
        // ms_toollib loses track of the button after a click on an early flag. Beside the board it does as little.
        Move::Open(cell) => (Left, cell.filter(|&pos| running || view[pos] != Seen::FLAG)),
        Move::Chord(pos) => (Middle, Some(pos)),
        Move::SetMark(cell, mark) => {
            // Without question marks a click on a covered cell always toggles its flag. One that must not goes beside
            // the board, where it still counts.
            let toggles = |seen: Seen| (seen == Seen::FLAG) != (Seen::Covered(mark) == Seen::FLAG);
            (Right, cell.filter(|&pos| question_marks || !view[pos].is_covered() || toggles(view[pos])))
        }
    }
}

/// Viewers need a file to begin with a left or right press on the board. This one, let go as a chord beside the
/// board, is no move.
fn idle_opening(size: Size) -> [Stroke; 4] {
    let corner = Some(Point::default());
    [(Press(Left), corner), (Press(Right), corner), (Release(Right), None), (Release(Left), None)]
        .map(|(kind, point)| Stroke::new(0, kind, point, size))
}
