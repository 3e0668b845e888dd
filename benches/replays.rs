//! Reading a replay and computing its metrics, beside ms_toollib.
//!
//! `MINEBOOK_CORPUS=folder cargo bench --bench replays` times every file of Expert size or more in `folder/replays`.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use anyhow::{Context, Result};
use minebook::board::{Level, Measures};
use minebook::formats::replay;
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};

const RUNS: usize = 100;

fn main() -> Result<()> {
    let folder = Path::new(&env::var_os("MINEBOOK_CORPUS").context("MINEBOOK_CORPUS is not set")?).join("replays");
    let mut names: Vec<_> = fs::read_dir(&folder)?.flatten().map(|entry| entry.file_name()).collect();
    names.sort();
    // ms_toollib panics on some sound files, which the table reports.
    panic::set_hook(Box::new(|_| {}));

    println!("{:<28} {:>10} {:>12} {:>7}", format!("best of {RUNS} runs"), "Minebook", "ms_toollib", "ratio");
    for name in names.iter().filter_map(|name| name.to_str()) {
        let Ok(bytes) = fs::read(folder.join(name)) else { continue };
        let Ok(record) = replay::read(&bytes, name) else { continue };
        if record.recording.layout().size().area() < Level::Expert.spec().size().area() {
            continue;
        }
        let ours = best(|| {
            let record = replay::read(black_box(&bytes), name).ok()?;
            Some((record.metrics(), Measures::of(record.recording.layout())))
        });
        let ours = ours.context("the file was read a moment ago")?;
        match panic::catch_unwind(|| best(|| peer(black_box(&bytes), name))) {
            Ok(Some(theirs)) => {
                println!("{name:<28} {ours:>10.1?} {theirs:>12.1?} {:>6.1}×", theirs.div_duration_f64(ours));
            }
            Ok(None) => println!("{name:<28} {ours:>10.1?} {:>12}", "cannot read"),
            Err(_) => println!("{name:<28} {ours:>10.1?} {:>12}", "panics"),
        }
    }
    Ok(())
}

fn best<T>(work: impl Fn() -> Option<T>) -> Option<Duration> {
    let once = |_| {
        let start = Instant::now();
        black_box(work()?);
        Some(start.elapsed())
    };
    (0..RUNS).map(once).min()?
}

/// Parses and analyses the file with ms_toollib, and gives its ZiNi.
fn peer(bytes: &[u8], name: &str) -> Option<usize> {
    macro_rules! analyse {
        ($video:ty) => {{
            let mut video = <$video as NewSomeVideo2<_, _>>::new(bytes.to_vec(), name);
            video.parse().ok()?;
            video.data.analyse();
            Some(video.data.static_params.zini)
        }};
    }
    match name.rsplit_once('.')?.1 {
        "avf" => analyse!(AvfVideo),
        "evf" => analyse!(EvfVideo),
        "mvf" => analyse!(MvfVideo),
        "rmv" => analyse!(RmvVideo),
        _ => None,
    }
}
