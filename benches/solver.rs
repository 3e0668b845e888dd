//! Times the solver beside its peers in one run, on one thread, and prints the ratios.
//!
//! Our second figure is for the whole command, with its start-up, reading and printing.
//! Positions are made afresh from `MINEBOOK_SEED`. If `MINEBOOK_CORPUS` is set, its `positions/` are timed too.

mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::Result;
use minebook::board::{Bbbv, Layout, Pos, Spec};
use minebook::cancel::Cancel;
use minebook::formats::position;
use minebook::game::{Seen, View};
use minebook::solver::{Probabilities, deal_no_guess, no_guess_deal};
use support::{Rng, name, play, spec, time};

const MINEBOOK: &str = env!("CARGO_BIN_EXE_minebook");
const TATHAM: &str = "/usr/games/sgt-mines";

fn main() -> Result<()> {
    let rng = &mut support::rng()?;
    println!("Probabilities, ms a position");
    if let Some(corpus) = env::var_os("MINEBOOK_CORPUS") {
        for name in ["expert", "dense-30x24", "large-50x50", "scattered-30x24"] {
            let file = Path::new(&corpus).join(format!("positions/{name}.mine"));
            probabilities(name, &position::read(&fs::read(file)?)?, !name.starts_with("scattered"))?;
        }
    }
    for spec in [spec(16, 16, 40)?, spec(30, 16, 99)?, spec(40, 25, 220)?] {
        let mut stuck = Vec::new();
        while stuck.len() < 300 {
            stuck.extend(play(Layout::random(spec, spec.size().centre(), true, rng))?.1);
        }
        probabilities(&name(spec), &stuck, true)?;
    }

    println!("No-guess boards, ms a board. ms_toollib has its `js` feature, which slows its dealing.");
    for (spec, count) in [
        (spec(30, 16, 99)?, 100),
        (spec(30, 16, 130)?, 40),
        (spec(30, 16, 170)?, 10),
        (spec(40, 25, 260)?, 10),
        (spec(50, 50, 500)?, 60),
        (spec(100, 100, 2000)?, 3),
    ] {
        dealing(spec, count, rng)?;
    }
    Ok(())
}

fn report(case: &str, ours: [f64; 2], peer: &str, theirs: f64) {
    let [library, command] = ours.map(|ours| format!("{ours:8.4} {:6.1}×", theirs / ours));
    println!("  {case:<18} {library}   {command}   {peer:<18} {theirs:8.3}");
}

/// The milliseconds that a command takes.
fn run(program: &str, arguments: &[&str]) -> f64 {
    let mut command = Command::new(program);
    command.args(arguments).stdout(Stdio::null());
    time(&[()], |()| assert!(command.status().is_ok_and(|status| status.success())))
}

/// A position as `solve` reads it.
fn position_text(view: &View) -> String {
    let letter = |seen: &Seen| if let Seen::Open(number) = *seen { char::from(b'0' + number) } else { 'H' };
    let rows = view.cells().rows().map(|row| row.iter().map(letter).chain(['\n']).collect::<String>());
    format!("{}x{}x{}\n{}\n", view.size().width(), view.size().height(), view.mines(), rows.collect::<String>())
}

/// The peer's enumeration is its faster method wherever it finishes.
fn probabilities(case: &str, views: &[View], enumerate: bool) -> Result<()> {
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
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, views.iter().map(position_text).collect::<String>())?;
    let command = run(MINEBOOK, &["solve", &file.path().to_string_lossy(), "--format", "best"]) / views.len() as f64;
    report(case, [ours, command], if enumerate { "ms_toollib enum" } else { "ms_toollib csp" }, theirs);
    Ok(())
}

fn dealing(spec: Spec, count: usize, rng: &mut Rng) -> Result<()> {
    let (size, cancel) = (spec.size(), Cancel::new());
    let firsts = vec![size.centre(); 5 * count];
    let mut layouts = Vec::new();
    let ours = time(&firsts, |&first| layouts.push(deal_no_guess(spec, first, rng, &cancel)));
    let bbbv: Vec<u32> = layouts.into_iter().map(|layout| Ok(Bbbv::of(&layout?).total())).collect::<Result<_>>()?;

    let (shape, mines, many) = (size.to_string(), spec.mines().to_string(), firsts.len().to_string());
    let command = run(MINEBOOK, &["generate", "--no-guess", "--size", &shape, "--mines", &mines, "--count", &many]);
    let ours = [ours, command / firsts.len() as f64];

    if Path::new(TATHAM).exists() {
        let board = format!("{}x{}n{}", size.width(), size.height(), spec.mines());
        let total = run(TATHAM, &["--generate", &count.to_string(), &board]);
        let start_up = run(TATHAM, &["--version"]);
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
