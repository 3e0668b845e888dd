//! What each release wrote, which every later one must open whole. The files are never made again.

mod v0_1;
mod v0_2;

use minebook::board::{Layout, Pos};
use minebook::formats::layout::{self, Design};
use minebook::game::{Buttons, Deal, Mark, Mode, Move, Point, Record, Recording, Sample, TimedMove, Unranked};

fn board() -> Layout {
    layout::read(b"*..S\n....\n...*").unwrap().layout
}

fn design() -> Design {
    Design { layout: board(), title: "Corner 角".into(), author: "Zoë".into(), note: "Start at the right.".into() }
}

/// A game with every field set, and every kind of move.
fn game() -> Record {
    let at = |x, y| Some(Pos::new(x, y));
    let moves = [
        (0, Move::SetMark(at(0, 0), Mark::Flag)),
        (0, Move::Open(at(0, 1))),
        (200, Move::SetMark(at(3, 2), Mark::Question)),
        (400, Move::SetMark(at(3, 2), Mark::Blank)),
        (700, Move::Open(None)),
        (1100, Move::Chord(Pos::new(1, 1))),
    ];
    let pointer = [
        (0, 16, 48, Buttons { left: true, ..Buttons::default() }),
        (700, -20, 40, Buttons::default()),
        (1100, 48, 48, Buttons { left: false, right: true, middle: true }),
    ];
    Record {
        uid: "01900000-0000-7000-8000-000000000001".parse().unwrap(),
        player: Some("王 Zoë".into()),
        started_at: Some("2027-01-02T03:04:05.678Z".parse().unwrap()),
        deal: Deal::Fixed,
        mode: Mode::Countdown { limit_ms: 60_000 },
        unranked: Some(Unranked::PlayedOn),
        title: Some("Corner 角".into()),
        program: Some("Other 1.0".into()),
        paused: false,
        starred: true,
        note: "Close \"call\"".into(),
        comments: Default::default(),
        practice: Default::default(),
        recording: Recording::new(board(), moves.map(|(ms, action)| TimedMove { ms, action }).into(), 1, 1500).unwrap(),
        pointer: pointer.into_iter().map(|(ms, x, y, buttons)| Sample { ms, point: Point { x, y }, buttons }).collect(),
        original: Some(vec![0, 1, 255]),
    }
}
