//! Small boards, moves and random games for the unit tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use uuid::Uuid;

use crate::board::{Cell, Grid, Layout, Pos, Size};
use crate::game::{Deal, Effect, Game, Mark, Move, Record, Recording, Status, TimedMove};

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Seeded, so that a failure repeats and needs no file of regressions.
pub fn config() -> ProptestConfig {
    ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// A layout from rows of `*`, `.` and `S`, with spaces between the rows.
pub fn layout(rows: &str) -> Layout {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let cell = |pos: Pos| match rows[usize::from(pos.y)].as_bytes()[usize::from(pos.x)] {
        b'*' => Cell::Mine,
        b'S' => Cell::Start,
        _ => Cell::Safe,
    };
    Layout::new(Grid::from_fn(size, cell)).unwrap()
}

pub fn open(x: u8, y: u8) -> Move {
    Move::Open(Some(Pos::new(x, y)))
}

pub fn flag(x: u8, y: u8) -> Move {
    Move::SetMark(Some(Pos::new(x, y)), Mark::Flag)
}

pub fn chord(x: u8, y: u8) -> Move {
    Move::Chord(Pos::new(x, y))
}

/// A game of these moves, a second apart.
pub fn record(rows: &str, moves: &[Move]) -> Record {
    let moves: Vec<_> = (0..).zip(moves).map(|(second, &action)| TimedMove { ms: second * 1000, action }).collect();
    let duration_ms = moves.last().unwrap().ms;
    Record::new(Uuid::now_v7(), Deal::Fixed, Recording::new(layout(rows), moves, 0, duration_ms).unwrap())
}

/// Layouts of up to 9×9, some with start cells.
pub fn layouts() -> impl Strategy<Value = Layout> {
    let cell = prop_oneof![40 => Just(Cell::Safe), 8 => Just(Cell::Mine), 1 => Just(Cell::Start)];
    (1..=9u8, 1..=9u8, prop::collection::vec(cell, 81)).prop_filter_map("no safe cell", |(width, height, cells)| {
        let size = Size::of(width, height);
        Layout::new(Grid::from_fn(size, |pos| cells[size.index(pos)])).ok()
    })
}

/// Games with every kind of move, on and off the board, and every ending.
pub fn records() -> impl Strategy<Value = Record> {
    let clicks = prop::collection::vec((0..12u8, 0..100usize, 0..700u32), 1..60);
    (layouts(), clicks, any::<u128>()).prop_filter_map("no cell opened", |(layout, clicks, uid)| {
        let mut game = Game::new(layout.clone());
        let (mut moves, mut ms, mut running) = (Vec::new(), 0, false);
        for (kind, place, delay) in clicks {
            let pos = layout.size().pos_at(place % layout.size().area());
            let cell = (place < 95).then_some(pos);
            let action = match kind {
                0 => Move::Open(cell),
                1..=5 if !layout.is_mine(pos) => Move::Open(cell),
                1..=6 => Move::SetMark(cell, Mark::Flag),
                7 => Move::SetMark(cell, Mark::Question),
                8 => Move::SetMark(cell, Mark::Blank),
                _ => Move::Chord(pos),
            };
            if game.status() == Status::Playing {
                ms += if running { delay } else { 0 };
                running |= game.apply(action) == Effect::Opened;
                moves.push(TimedMove { ms, action });
            }
        }
        Some(Record::new(Uuid::from_u128(uid), Deal::Fixed, Recording::new(layout, moves, 0, ms).ok()?))
    })
}
