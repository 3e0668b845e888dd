//! Times what the replay viewer and the editor wait for: seeks, reviews, pictures and verdicts.

mod support;

use std::ops::ControlFlow;

use anyhow::Result;
use minebook::board::{Layout, Spec};
use minebook::cancel::Cancel;
use minebook::game::{Deal, Record, Replay};
use minebook::render::{Picture, Skin, Style, write_gif};
use minebook::solver::{Review, Verdict, best_start, deal_no_guess, suggest_fix};
use support::{Rng, name, play, spec, time};
use uuid::Uuid;

const CAPTION: &str = "guest · 2026-03-01 12:00 · Expert · Won";

fn main() -> Result<()> {
    let rng = &mut support::rng()?;
    for spec in [spec(30, 16, 99)?, spec(100, 100, 2000)?, spec(255, 255, 16_000)?] {
        let recording = play(Layout::random(spec, spec.size().centre(), true, rng))?.0;
        println!(
            "{}, a won game of {} moves and {} s",
            name(spec),
            recording.moves().len(),
            recording.duration_ms() / 1000
        );
        let mut replay = Replay::new(Record::new(Uuid::nil(), Deal::Opening, recording));
        review(&mut replay);
        pictures(&replay);
        editor(spec, rng)?;
    }
    expert_reviews(rng)
}

/// Weighing guesses takes most of a review's time, and differs widely from game to game.
fn expert_reviews(rng: &mut Rng) -> Result<()> {
    const GAMES: usize = 300;
    let (spec, mut times) = (spec(30, 16, 99)?, Vec::new());
    for _ in 0..GAMES {
        let recording = play(Layout::random(spec, spec.size().centre(), true, rng))?.0;
        let record = Record::new(Uuid::nil(), Deal::Opening, recording);
        times.push(time(&[record], |record| Review::of(record, &Cancel::new())));
    }
    times.sort_by(f64::total_cmp);
    println!("Reviews of {GAMES} Expert wins");
    report("median", times[GAMES / 2]);
    report("slowest", times[GAMES - 1]);
    Ok(())
}

fn report(work: &str, ms: f64) {
    println!("  {work:<32} {ms:9.3} ms");
}

fn review(replay: &mut Replay) {
    let end = replay.moves().len();
    replay.seek(end);
    // A step back plays the game again from its start, so those near the end are the slowest seeks.
    let steps_back: Vec<usize> = (end - 20..end).rev().collect();
    report("slowest seek", time(&steps_back, |&count| replay.seek(count)));
    report("review", time(&[replay.record()], |record| Review::of(record, &Cancel::new())));
    replay.seek(end / 2);
}

fn pictures(replay: &Replay) {
    let style = Style { skin: Skin::Dark, cell: 32, board_only: false };
    let mut file = Vec::new();
    let ms = time(&[replay], |replay| {
        file.clear();
        assert!(Picture::of_replay(replay, 0, CAPTION).write_png(style, None, &mut file).is_ok());
    });
    report(&format!("PNG, {} KB", file.len() / 1000), ms);
    let ms = time(&[replay], |&replay| {
        file.clear();
        assert!(write_gif(replay.clone(), CAPTION, true, style, &mut file, |_| ControlFlow::Continue(())).is_ok());
    });
    report(&format!("GIF, {} KB", file.len() / 1000), ms);
    report("GIF, for each move", ms / replay.moves().len() as f64);
}

fn editor(spec: Spec, rng: &mut Rng) -> Result<()> {
    let (first, cancel) = (spec.size().centre(), Cancel::new());
    let fair = deal_no_guess(spec, first, rng, &cancel)?.with_starts([first]);
    let random: Vec<Layout> = (0..3).map(|_| Layout::random(spec, first, true, rng).with_starts([first])).collect();
    report("verdict, no-guess board", time(&[fair], |layout| Verdict::of(layout, &cancel)));
    report("verdict, random board", time(&random, |layout| Verdict::of(layout, &cancel)));
    report("best start cell", time(&random, |layout| best_start(layout, |_| true, &cancel)));
    report("suggested fix", time(&random, |layout| suggest_fix(layout, |_| true, &cancel)));
    Ok(())
}
