//! Time, memory and disk space.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use minebook::store::Store;

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The median of three runs, in this thread's CPU time, which other work on the machine disturbs least.
pub fn time<T>(mut work: impl FnMut() -> Result<T>) -> Result<Duration> {
    let once = |_| {
        let start = ThreadTime::now();
        black_box(work()?);
        Ok(start.elapsed())
    };
    (0..3).map(once).collect::<Result<_>>().map(median)
}

/// Runs the real program once, and prints its time and, on Linux, its peak memory.
pub fn command(folder: &Path, arguments: &[&str]) -> Result<()> {
    let start = Instant::now();
    let mut program = Command::new(env!("CARGO_BIN_EXE_minebook"));
    let mut child = program.arg("--data-dir").arg(folder).args(arguments).stdout(Stdio::null()).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        peak = peak_kilobytes(child.id()).or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    ensure!(child.wait()?.success(), "{arguments:?} failed");
    let memory = peak.map(|kilobytes| format!("{} MB", kilobytes >> 10)).unwrap_or_default();
    println!("{:<52} {:>9.1?} {memory:>9}", format!("minebook {}", arguments.join(" ")), start.elapsed());
    Ok(())
}

fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

pub fn database_bytes(folder: &Path) -> Result<u64> {
    Ok(fs::metadata(folder.join(Store::FILE_NAME))?.len())
}
