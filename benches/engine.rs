//! How often the engine wins, and what a guess and the fewest clicks cost, on one thread.
//!
//! An argument runs only the cases whose names contain it. `MINEBOOK_GAMES` sets how many boards each win rate is
//! taken over, and `MINEBOOK_SEED` chooses them. Times are CPU time, so that a long run can share its machine.

#[expect(dead_code, reason = "the benchmarks share it, and this one uses a part")]
mod support;

use std::env;

use anyhow::Result;
use cpu_time::ThreadTime;
use minebook::board::{Layout, Level, Measures, Spec};
use minebook::cancel::Cancel;
use minebook::game::Deal;
use minebook::solver::{Effort, FewestClicks, Hint, WinRate, autoplay, first_click};
use support::{name, play, spec};

fn main() -> Result<()> {
    let filter = env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let games = env::var("MINEBOOK_GAMES").map_or(Ok(10_000), |games| games.parse())?;
    let (expert, largest) = (Level::Expert.spec(), spec(255, 255, 13_400)?);
    for (effort, levels) in [(Effort::Quick, &Level::ALL[..]), (Effort::Deep, &[Level::Expert])] {
        for level in levels {
            for (deal, rules) in [(Deal::Safe, "classic"), (Deal::Opening, "opening")] {
                let case = format!("{effort:?}-{level:?}-{rules}").to_lowercase();
                if case.contains(&filter) {
                    win_rate(&case, level.spec(), deal, effort, games)?;
                }
            }
        }
    }
    if "hints".contains(&filter) {
        hints(expert, 1000)?;
        hints(largest, 30)?;
    }
    if "clicks".contains(&filter) {
        for (spec, count) in [(expert, 1000), (spec(30, 24, 180)?, 10), (spec(50, 50, 500)?, 3), (largest, 1)] {
            clicks(spec, count)?;
        }
    }
    Ok(())
}

/// Prints the rate so far after every 50,000 games, with its 95% interval.
fn win_rate(case: &str, spec: Spec, deal: Deal, effort: Effort, games: u32) -> Result<()> {
    let (first, rng, cancel) = (first_click(spec.size(), deal), &mut support::rng()?, Cancel::new());
    let (start, mut won) = (ThreadTime::now(), 0);
    for played in 1..=games {
        let layout = Layout::random(spec, first, deal == Deal::Opening, rng).with_starts([first]);
        won += u32::from(autoplay(&layout, effort, &cancel)?);
        if played % 50_000 == 0 || played == games {
            let rate = WinRate { games: played.into(), won: won.into() };
            println!("{case}: {rate} of {played} games, {:.2} ms a game", ms_since(start) / f64::from(played));
        }
    }
    Ok(())
}

/// Times hints in positions with no safe cell, from games that survive their guesses.
fn hints(spec: Spec, count: usize) -> Result<()> {
    let (rng, cancel, mut stuck) = (&mut support::rng()?, Cancel::new(), Vec::new());
    while stuck.len() < count {
        stuck.extend(play(Layout::random(spec, spec.size().centre(), true, rng))?.1);
    }
    let mut times = Vec::new();
    for view in stuck.iter().step_by(stuck.len() / count).take(count) {
        let start = ThreadTime::now();
        Hint::of(view, &cancel)?;
        times.push(ms_since(start));
    }
    println!("hints on {}: {}", name(spec), spread(times));
    Ok(())
}

fn clicks(spec: Spec, count: u32) -> Result<()> {
    let (rng, cancel) = (&mut support::rng()?, Cancel::new());
    let (mut times, mut clicks, mut zini, mut exact) = (Vec::new(), 0, 0, 0);
    for _ in 0..count {
        let layout = Layout::random(spec, spec.size().centre(), false, rng);
        zini += Measures::of(&layout).zini;
        let start = ThreadTime::now();
        let fewest = FewestClicks::of(layout, &cancel)?;
        times.push(ms_since(start));
        clicks += fewest.moves().len() as u32;
        exact += u32::from(fewest.is_exact());
    }
    let [clicks, zini] = [clicks, zini].map(|sum| f64::from(sum) / f64::from(count));
    println!("clicks on {}: {clicks:.1} against a ZiNi of {zini:.1}, {exact} exact, {}", name(spec), spread(times));
    Ok(())
}

fn ms_since(start: ThreadTime) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let (count, mean) = (times.len(), times.iter().sum::<f64>() / times.len() as f64);
    let [median, high, worst] = [count / 2, count * 95 / 100, count - 1].map(|index| times[index]);
    format!("mean {mean:.2} ms, median {median:.2}, 95th percentile {high:.2}, worst {worst:.2} of {count}")
}
