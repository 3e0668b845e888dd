//! Boards, games and a stopwatch for the benchmarks.

use std::env;
use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result};
use minebook::board::{Layout, Pos, Size, Spec};
use minebook::cancel::Cancel;
use minebook::game::{Game, Mark, Move, Recording, Status, TimedMove, View};
use minebook::solver::{Chance, Probabilities};
use rand::SeedableRng;
pub use rand::rngs::Xoshiro256PlusPlus as Rng;

/// Seeded by `MINEBOOK_SEED`, so that a run can be repeated, or made on boards that nothing was tuned to.
pub fn rng() -> Result<Rng> {
    Ok(Rng::seed_from_u64(env::var("MINEBOOK_SEED").map_or(Ok(1), |seed| seed.parse())?))
}

pub fn spec(width: u8, height: u8, mines: usize) -> Result<Spec> {
    Ok(Spec::new(Size::of(width, height), mines)?)
}

pub fn name(spec: Spec) -> String {
    format!("{}/{}", spec.size(), spec.mines())
}

/// The milliseconds for one item, in the best of three runs over all of them.
pub fn time<I, T>(items: &[I], mut work: impl FnMut(&I) -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        items.iter().for_each(|item| drop(black_box(work(item))));
        start.elapsed().as_secs_f64() * 1000.0 / items.len() as f64
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}

/// Wins a game by logic, flags and lucky guesses, and keeps the positions in which no cell was safe.
pub fn play(layout: Layout) -> Result<(Recording, Vec<View>)> {
    // At this pace an Expert game takes about a minute.
    const MOVE_MS: u32 = 180;
    let mut game = Game::new(layout.clone());
    let (mut moves, mut stuck) = (Vec::new(), Vec::new());
    let mut next = vec![Move::Open(Some(layout.size().centre()))];
    loop {
        for action in next {
            if action.pos().is_some_and(|pos| game.view()[pos].can_open()) {
                game.apply(action);
                moves.push(TimedMove { ms: moves.len() as u32 * MOVE_MS, action });
            }
        }
        if game.status() != Status::Playing {
            let duration_ms = moves.last().map_or(0, |last| last.ms);
            return Ok((Recording::new(layout, moves, 0, duration_ms)?, stuck));
        }
        let chances = Probabilities::of(game.view(), &Cancel::new())?;
        let mut safe: Vec<Pos> = chances.safe_cells().collect();
        if safe.is_empty() {
            stuck.push(game.view().clone());
            let lucky = game.view().cells().find_all(|seen| seen.is_covered()).filter(|&pos| !layout.is_mine(pos));
            let risk = |pos: &Pos| chances[*pos].risk().unwrap_or(1.0);
            safe.push(lucky.min_by(|a, b| risk(a).total_cmp(&risk(b))).context("a game in play has a safe cell")?);
        }
        let mines = chances.chances().find_all(|&chance| chance == Chance::Mine);
        let flags = mines.map(|pos| Move::SetMark(Some(pos), Mark::Flag));
        next = flags.chain(safe.into_iter().map(|pos| Move::Open(Some(pos)))).collect();
    }
}
