//! A whole game as a GIF.
//!
//! A frame is one rectangle, and costs as much as that. So the counter, the clock and cells that lie far apart each
//! get a frame of their own, a moment after one another, and a move costs the same on any board.

mod backlog;
mod colours;
mod film;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::Write;
use std::ops::ControlFlow;

use self::backlog::Backlog;
use self::colours::Colours;
use self::film::{Film, SHORTEST_FRAME_MS};
use super::picture::Plan;
use super::picture::header::{Header, Readout};
use super::{Area, Frame, Painter, Picture, PictureError, Scene, Style, Symbol, Trail};
use crate::game::Replay;

/// How often the clock and the pointer move on between moves.
const TICK_MS: u32 = 100;
const MOST_MOMENTS: u32 = 2000;
const FIRST_FRAME_MS: u32 = 600;
const LAST_FRAME_MS: u32 = 3000;

/// What waits for a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Cells,
    Counter,
    Clock,
}

/// Writes the game in real time. `progress` hears the share done, and may stop the work.
pub fn write_gif(
    mut replay: Replay,
    caption: &str,
    with_pointer: bool,
    style: Style,
    out: impl Write,
    mut progress: impl FnMut(f32) -> ControlFlow<()>,
) -> Result<(), PictureError> {
    let plan = Plan::new(replay.game().view().size(), style)?;
    replay.seek(0);
    let mut shown = Picture::of_replay(&replay, 0, caption);
    let mut studio = Studio::new(&shown, plan, style, out)?;
    let (moments, mut backlog, mut queue) = (moments(&replay), Backlog::default(), VecDeque::new());
    for (done, &ms) in moments.iter().enumerate() {
        if progress(done as f32 / moments.len() as f32).is_break() {
            return Err(PictureError::Cancelled);
        }
        backlog.add_trail(&shown.scene, style.cell);
        let (played, mines_left) = (replay.played(), shown.frame.mines_left);
        let next_ms = moments.get(done + 1).copied();
        replay.seek_time(if next_ms.is_some() { ms } else { u32::MAX });
        if replay.played() > played {
            let next = Picture::of_replay(&replay, replay.time_ms(), caption);
            backlog.add_tiles(&shown.scene, &next.scene);
            shown = next;
        }
        let Some(next_ms) = next_ms.filter(|_| !replay.at_end()) else {
            studio.cells(ms, &shown.scene, backlog.take_all())?;
            studio.header(ms, &shown.frame)?;
            break;
        };
        if with_pointer {
            shown.scene.trail = Trail::at(&replay.record().pointer, ms);
            backlog.add_trail(&shown.scene, style.cell);
        }
        let has_news = [!backlog.is_empty(), shown.frame.mines_left != mines_left, true];
        for (part, has_news) in [Part::Cells, Part::Counter, Part::Clock].into_iter().zip(has_news) {
            queue.extend(Some(part).filter(|part| has_news && !queue.contains(part)));
        }
        while studio.has_room_before(next_ms)
            && let Some(part) = queue.pop_front()
        {
            match part {
                Part::Cells => studio.cells(ms, &shown.scene, backlog.take_some())?,
                Part::Counter => studio.counter(ms, shown.frame.mines_left)?,
                Part::Clock => studio.clock(ms)?,
            }
            queue.extend(Some(part).filter(|_| part == Part::Cells && !backlog.is_empty()));
        }
    }
    studio.film.finish(LAST_FRAME_MS)
}

/// When to look at the game: at each move and each tick, on a grid coarse enough to bound their number.
fn moments(replay: &Replay) -> Vec<u32> {
    let end = replay.record().recording.duration_ms().min(u32::MAX / 2);
    let step = (end / MOST_MOMENTS + 1).next_multiple_of(SHORTEST_FRAME_MS);
    let moves = replay.moves().iter().map(|step| step.ms).chain([end]).map(|ms| ms.min(end).next_multiple_of(step));
    let mut moments: Vec<u32> = moves.chain((0..end).step_by(step.max(TICK_MS) as usize)).collect();
    moments.sort_unstable();
    moments.dedup();
    moments
}

/// Paints the parts of the picture onto the film. Times are by the game's clock.
struct Studio<W: Write> {
    film: Film<W>,
    painter: Painter,
    header: Option<Header>,
    plan: Plan,
}

impl<W: Write> Studio<W> {
    fn new(first: &Picture, plan: Plan, style: Style, out: W) -> Result<Self, PictureError> {
        let mut painter = Painter::new(style.skin, style.cell);
        let header = (!style.board_only).then(|| Header::new(plan, style.skin));
        let sample = header.as_ref().map(|header| header.paint(&Frame { face: Symbol::Won, ..first.frame.clone() }));
        let mut film = Film::new(out, plan.width, plan.height, Colours::for_game(&mut painter, sample))?;
        film.show(0, (0, 0), first.strips(plan, style))?;
        Ok(Self { film, painter, header, plan })
    }

    fn has_room_before(&self, ms: u32) -> bool {
        self.film.free_at() < FIRST_FRAME_MS + ms
    }

    fn cells(&mut self, ms: u32, scene: &Scene, area: Option<Area>) -> Result<(), PictureError> {
        /// Painted a few rows at a time, the largest board is never whole in memory at four bytes a pixel.
        const ROWS: u32 = 16;
        let Some(area) = area else { return Ok(()) };
        let (cell, end) = (self.painter.cell(), area.y + area.rows);
        let strip = |y| self.painter.paint(scene, Area { y, rows: ROWS.min(end - y), ..area });
        let corner = (self.plan.left + area.x * cell, self.plan.top + area.y * cell);
        self.film.show(FIRST_FRAME_MS + ms, corner, (area.y..end).step_by(ROWS as usize).map(strip))
    }

    fn counter(&mut self, ms: u32, mines_left: i32) -> Result<(), PictureError> {
        self.in_header(ms, |header| header.counter(mines_left))
    }

    /// A running clock shows whole ticks, so that most of its frames hold one digit.
    fn clock(&mut self, ms: u32) -> Result<(), PictureError> {
        self.in_header(ms, |header| header.clock(ms - ms % TICK_MS))
    }

    fn header(&mut self, ms: u32, frame: &Frame) -> Result<(), PictureError> {
        self.in_header(ms, |header| Readout { corner: (0, 0), image: header.paint(frame) })
    }

    fn in_header(&mut self, ms: u32, paint: impl FnOnce(&Header) -> Readout) -> Result<(), PictureError> {
        let Some(Readout { corner, image }) = self.header.as_ref().map(paint) else { return Ok(()) };
        self.film.show(FIRST_FRAME_MS + ms, corner, [image])
    }
}
