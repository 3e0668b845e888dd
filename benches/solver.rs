//! Times the solver beside its peers in one run, on one thread, and prints the ratios.
//!
//! Positions are made afresh from `MINEBOOK_SEED`. If `MINEBOOK_CORPUS` is set, its `positions/` are timed too.

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result};
use minebook::board::{Bbbv, Layout, Pos, Size, Spec};
use minebook::formats::position;
use minebook::game::{Game, Mark, Move, Recording, Seen, Status, TimedMove, View};
use minebook::solver::{Cancel, Chance, Probabilities, Review, Verdict, deal_no_guess, no_guess_deal, suggest_fix};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as Rng;

const TATHAM: &str = "/usr/games/sgt-mines";

fn main() -> Result<()> {
    let rng = &mut Rng::seed_from_u64(env::var("MINEBOOK_SEED").map_or(Ok(1), |seed| seed.parse())?);
    println!("Probabilities, ms a position");
    if let Some(corpus) = env::var_os("MINEBOOK_CORPUS") {
        for name in ["expert", "dense-30x24", "large-50x50", "scattered-30x24"] {
            let file = Path::new(&corpus).join(format!("positions/{name}.mine"));
            probabilities(name, &position::read(&fs::read(file)?)?, !name.starts_with("scattered"));
        }
    }
    for spec in [spec(16, 16, 40)?, spec(30, 16, 99)?, spec(40, 25, 220)?] {
        let mut stuck = Vec::new();
        while stuck.len() < 100 {
            stuck.extend(play(Layout::random(spec, spec.size().centre(), true, rng))?.1);
        }
        probabilities(&name(spec), &stuck, true);
    }

    println!("No-guess boards, ms a board. ms_toollib has its `js` feature, which slows its dealing.");
    for (spec, count) in [
        (spec(30, 16, 99)?, 100),
        (spec(30, 16, 130)?, 40),
        (spec(30, 16, 170)?, 10),
        (spec(40, 25, 260)?, 10),
        (spec(50, 50, 500)?, 10),
        (spec(100, 100, 2000)?, 3),
    ] {
        dealing(spec, count, rng)?;
    }

    println!("Editor and review, ms");
    for spec in [spec(30, 16, 99)?, spec(100, 100, 2000)?, spec(255, 255, 12_000)?] {
        editor_and_review(spec, rng)?;
    }
    Ok(())
}

fn spec(width: u8, height: u8, mines: usize) -> Result<Spec> {
    Ok(Spec::new(Size::of(width, height), mines)?)
}

fn name(spec: Spec) -> String {
    format!("{}/{}", spec.size(), spec.mines())
}

/// The milliseconds for one item, in the best of three runs over all of them.
fn time<I, T>(items: &[I], mut work: impl FnMut(&I) -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        items.iter().for_each(|item| drop(black_box(work(item))));
        start.elapsed().as_secs_f64() * 1000.0 / items.len() as f64
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}

fn report(case: &str, ours: f64, peer: &str, theirs: f64) {
    println!("  {case:<18} {ours:8.4}   {peer:<24} {theirs:8.3}   {:5.1}×", theirs / ours);
}

/// The peer's enumeration is its faster method wherever it finishes.
fn probabilities(case: &str, views: &[View], enumerate: bool) {
    const COVERED: i32 = 10;
    let code = |seen: &Seen| if let Seen::Open(number) = *seen { number.into() } else { COVERED };
    let board = |view: &View| view.cells().rows().map(|row| row.iter().map(code).collect()).collect();
    let boards: Vec<(Vec<Vec<i32>>, f64)> = views.iter().map(|view| (board(view), view.mines() as f64)).collect();
    let theirs = time(&boards, |(board, mines)| {
        let mut board = board.clone();
        ms_toollib::mark_board(&mut board, false).ok();
        if enumerate {
            ms_toollib::cal_probability_enum(&board, *mines)
        } else {
            ms_toollib::cal_probability_csp(&board, *mines)
        }
    });
    let cancel = Cancel::new();
    let ours = time(views, |view| assert!(Probabilities::of(view, &cancel).is_ok_and(|chances| chances.is_exact())));
    report(case, ours, if enumerate { "ms_toollib enum" } else { "ms_toollib csp" }, theirs);
}

fn dealing(spec: Spec, count: usize, rng: &mut Rng) -> Result<()> {
    let (size, cancel) = (spec.size(), Cancel::new());
    let firsts = vec![size.centre(); 5 * count];
    let mut layouts = Vec::new();
    let ours = time(&firsts, |&first| layouts.push(deal_no_guess(spec, first, rng, &cancel)));
    let bbbv: Vec<u32> = layouts.into_iter().map(|layout| Ok(Bbbv::of(&layout?).total())).collect::<Result<_>>()?;

    if Path::new(TATHAM).exists() {
        let board = format!("{}x{}n{}", size.width(), size.height(), spec.mines());
        let mut command = Command::new(TATHAM);
        command.args(["--generate", &count.to_string(), &board]).stdout(Stdio::null());
        let mut generate = |_: &()| assert!(command.status().is_ok_and(|status| status.success()));
        let total = time(&[()], &mut generate);
        let mut idle = Command::new(TATHAM);
        let start_up = time(&[()], |()| idle.arg("--version").output());
        report(&name(spec), ours, "sgt-mines", (total - start_up) / count as f64);
    }
    if spec.density() > 0.3 {
        let (rows, columns) = (size.height().into(), size.width().into());
        let adjust =
            |pos: &Pos| ms_toollib::laymine_solvable_adjust(rows, columns, spec.mines(), pos.y.into(), pos.x.into());
        report(&name(spec), ours, "ms_toollib adjust", time(&firsts[..count], adjust));
    }
    let mean = f64::from(bbbv.iter().sum::<u32>()) / bbbv.len() as f64;
    println!("    {:?}, mean 3BV {mean:.1} over {} boards", no_guess_deal(spec), bbbv.len());
    Ok(())
}

fn editor_and_review(spec: Spec, rng: &mut Rng) -> Result<()> {
    let (first, cancel) = (spec.size().centre(), Cancel::new());
    let mut fair = Vec::new();
    let deal = time(&[()], |()| fair.push(deal_no_guess(spec, first, rng, &cancel)));
    let fair = fair.swap_remove(0)?.with_starts([first]);
    let random = Layout::random(spec, first, true, rng);
    let verdict = time(&[fair], |layout| Verdict::of(layout, &cancel));
    let fix = time(&[&random], |layout| suggest_fix(layout, &cancel));
    let recording = play(random)?.0;
    let review = time(&[&recording], |recording| Review::of(recording, &cancel));
    let moves = recording.moves().len();
    println!(
        "  {:<18} deal {deal:.2}, verdict {verdict:.2}, fix {fix:.1}, review of {moves} moves {review:.2}",
        name(spec)
    );
    Ok(())
}

/// Wins a game by logic, flags and lucky guesses, and keeps the positions in which no cell was safe.
fn play(layout: Layout) -> Result<(Recording, Vec<View>)> {
    let mut game = Game::new(layout.clone());
    let (mut moves, mut stuck) = (Vec::new(), Vec::new());
    let mut next = vec![Move::Open(Some(layout.size().centre()))];
    loop {
        for action in next {
            if action.pos().is_some_and(|pos| game.view()[pos].can_open()) {
                game.apply(action);
                moves.push(TimedMove { ms: 0, action });
            }
        }
        if game.status() != Status::Playing {
            return Ok((Recording::new(layout, moves, 0, 0)?, stuck));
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
