//! What recording Expert games costs the thread that plays them, and the thread that writes them.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::lifetime::{dealt, winning_cells};
use crate::measure::median;
use anyhow::{Context, Result};
use minebook::board::Level;
use minebook::data::{Change, Outbox};
use minebook::game::Point;
use minebook::input::{Command, MouseEvent, Options};
use minebook::round::{Entry, Input, Round, Setup, Source};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

const GAMES: usize = 50;
const SAMPLES_PER_MOVE: i16 = 25;

pub fn run(folder: &Path) -> Result<()> {
    let (rng, mut outbox) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), Outbox::new(folder.into(), None));
    let mut costs = ["the first move", "a later move", "the last move"].map(|name| (name, Vec::new(), Vec::new()));
    for _ in 0..GAMES {
        let layout = dealt(Level::Expert.spec(), rng);
        let mut round = Round::new(Setup::new(Source::fixed(layout.clone(), ""), "mira"), Options::default())?;
        let mut now = Instant::now();
        for pos in winning_cells(&layout) {
            for step in 0..SAMPLES_PER_MOVE {
                now += Duration::from_millis(8);
                let centre = Point::centre_of(pos);
                round.input(Input::Mouse(MouseEvent::Move, Point { x: centre.x + step, ..centre }), now, rng);
            }
            let start = Instant::now();
            round.input(Input::Command(Command::Open, pos), now, rng);
            let entry = round.take_entry(now).context("every move is written")?;
            let played = start.elapsed();
            let (_, playing, writing) = &mut costs[match entry {
                Entry::Begin(_) => 0,
                Entry::Progress(_) => 1,
                Entry::Finish(_) => 2,
            }];
            outbox.push(Change::Game(entry), None);
            outbox.flush(|_, _| ())?;
            playing.push(played);
            writing.push(start.elapsed() - played);
        }
    }
    println!("\n{:<52} {:>9} {:>9}", "Recording, median", "playing", "writing");
    for (name, playing, writing) in costs {
        println!("{name:<52} {:>9.1?} {:>9.1?}", median(playing), median(writing));
    }
    Ok(())
}
