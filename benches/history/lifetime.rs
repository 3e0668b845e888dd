//! Made-up games, spread over players, boards and ten years.

use std::path::Path;

use anyhow::Result;
use chrono::{DateTime, TimeDelta};
use minebook::board::{Layout, Level, Pos, Size, Spec};
use minebook::data::DataFolder;
use minebook::game::{Deal, Effect, Game, Mode, Move, Outcome, Record, Recording, TimedMove, Unranked};
use minebook::solver::Grade;
use minebook::store::{Derived, Filter, Packed, Sort, Store};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;
use uuid::Builder;

/// Each plays half as often as the one before.
pub const PLAYERS: [&str; 8] = ["mira", "王小明", "Émile", "tom", "Ada", "zoë", "Kenji", "guest"];
const NOTES: [&str; 4] = ["Lucky corner", "Missed a 1-2-1", "差一点", "Try this one again"];
const FATAL: [Grade; 4] = [Grade::ForcedGuess, Grade::EarlyGuess, Grade::AvoidableGuess, Grade::Blunder];
const BATCH: usize = 10_000;
const SAVED_LAYOUTS: u64 = 200;

/// Adds games until the folder holds `total`.
pub fn fill(folder: &Path, total: usize) -> Result<()> {
    DataFolder::open(folder)?;
    let mut store = Store::open(&folder.join(Store::FILE_NAME))?;
    let present = store.ids(&Filter::default(), Sort::default(), None)?.len();
    for first in (present..total).step_by(BATCH) {
        eprint!("Making game {first} of {total}\r");
        let numbers = (first..total.min(first + BATCH)).into_par_iter();
        let (games, derived): (Vec<_>, Vec<_>) = numbers.map(|number| game(number, total)).collect::<Result<_>>()?;
        let ids = store.add_games(&games)?.into_iter().map(|(id, _)| id);
        store.save_derived(&ids.zip(derived).collect::<Vec<_>>())?;
    }
    Ok(())
}

/// The fatal grades are drawn by lot, since reviewing a million games would take an hour.
fn game(number: usize, total: usize) -> Result<(Packed, Derived)> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(number as u64);
    let (layout, deal, title) = board(rng)?;
    let (won, lost) = (rng.random_bool(0.2), rng.random_bool(0.7));
    let mut cells = winning_cells(&layout);
    if !won {
        // Most games end early.
        cells.truncate(1 + (rng.random::<f64>().powi(3) * cells.len() as f64) as usize);
        cells.extend(layout.mines().next().filter(|_| lost));
    }
    let started_at = DateTime::UNIX_EPOCH + TimeDelta::days(17_000) + TimeDelta::minutes(1) * minute(number, total);
    let uid = Builder::from_unix_timestamp_millis(started_at.timestamp_millis() as u64, &rng.random()).into_uuid();
    let record = Record {
        player: Some(PLAYERS[rng.random::<u8>().leading_zeros().min(7) as usize].into()),
        started_at: Some(started_at),
        mode: if rng.random_bool(0.03) { Mode::Race } else { Mode::Classic },
        unranked: rng.random_bool(0.05).then_some(Unranked::Hint),
        title,
        starred: rng.random_bool(0.002),
        note: NOTES.choose(rng).filter(|_| rng.random_bool(0.005)).copied().unwrap_or_default().into(),
        ..Record::new(uid, deal, recording(layout, &cells, rng)?)
    };
    let fatal_grade = FATAL.choose(rng).copied().filter(|_| record.outcome() == Outcome::Lost);
    Ok((Packed::finished(&record), Derived { fatal_grade, ..Derived::default() }))
}

fn minute(number: usize, total: usize) -> i32 {
    (number as u64 * 10 * 365 * 24 * 60 / total as u64) as i32
}

fn board(rng: &mut impl Rng) -> Result<(Layout, Deal, Option<String>)> {
    let (spec, deal) = match rng.random_range(0..100) {
        0..40 => (Level::Expert.spec(), Deal::Opening),
        40..45 => (Level::Expert.spec(), Deal::Safe),
        45..65 => (Level::Intermediate.spec(), Deal::Opening),
        65..90 => (Level::Beginner.spec(), Deal::Opening),
        90..95 => (Spec::new(Size::new(rng.random_range(10..30), rng.random_range(10..20))?, 30)?, Deal::Opening),
        // A board played again, which is a category of its own.
        95 => (Level::Intermediate.spec(), Deal::Fixed),
        _ => {
            let number = rng.random_range(0..SAVED_LAYOUTS);
            let layout = dealt(Level::Beginner.spec(), &mut Xoshiro256PlusPlus::seed_from_u64(number));
            return Ok((layout, Deal::Fixed, Some(format!("Puzzle {number}"))));
        }
    };
    Ok((dealt(spec, rng), deal, None))
}

pub fn dealt(spec: Spec, rng: &mut impl Rng) -> Layout {
    Layout::random(spec, Pos::default(), true, rng)
}

/// Cells that clear the board when opened in this order.
pub fn winning_cells(layout: &Layout) -> Vec<Pos> {
    let mut game = Game::new(layout.clone());
    let safe = layout.size().positions().filter(|&pos| !layout.is_mine(pos));
    safe.filter(|&pos| game.apply(Move::Open(Some(pos))) == Effect::Opened).collect()
}

/// Opens the cells, as far as the game lasts.
fn recording(layout: Layout, cells: &[Pos], rng: &mut impl Rng) -> Result<Recording> {
    let (mut game, pace, mut ms) = (Game::new(layout.clone()), rng.random_range(300..1200), 0);
    let mut moves = Vec::new();
    for action in cells.iter().map(|&pos| Move::Open(Some(pos))) {
        if game.apply(action) == Effect::Opened {
            moves.push(TimedMove { ms, action });
            ms += rng.random_range(50..pace);
        }
    }
    let duration_ms = moves.last().map_or(0, |last| last.ms);
    Ok(Recording::new(layout, moves, 0, duration_ms)?)
}
