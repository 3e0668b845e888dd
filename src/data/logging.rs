//! The log: a small file in the data folder to attach to a bug report. It never holds mines.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::{SecondsFormat, Utc};
use log::{Level, Log, Metadata, Record};

pub const FILE_NAME: &str = "minebook.log";
/// A longer log takes the place of `minebook.log.old`.
const MOST_BYTES: u64 = 256 << 10;

/// Sends warnings and errors to the log, which is made only once there is one.
pub fn start(folder: &Path) {
    if log::set_logger(Box::leak(Box::new(Logger(folder.join(FILE_NAME))))).is_ok() {
        log::set_max_level(Level::Warn.to_level_filter());
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Only the place, since the message may print a layout.
            panic.location().into_iter().for_each(|place| log::error!("panic at {place}"));
            report(panic);
        }));
    }
}

/// Opens the file for each line, as lines are rare and several programs may share it.
struct Logger(PathBuf);

impl Logger {
    fn append(&self, record: &Record<'_>) -> io::Result<()> {
        if self.0.metadata().is_ok_and(|about| about.len() > MOST_BYTES) {
            fs::rename(&self.0, self.0.with_extension("log.old"))?;
        }
        let (time, version) = (Utc::now().to_rfc3339_opts(SecondsFormat::Secs, true), env!("CARGO_PKG_VERSION"));
        let words = crate::locale::shorten(&record.args().to_string(), 1000);
        let line = format!("{time} {version} {} {}: {words}\n", record.level(), record.target());
        File::options().append(true).create(true).open(&self.0)?.write_all(line.as_bytes())
    }
}

impl Log for Logger {
    /// Libraries warn of much that is harmless, such as a font that they cannot read.
    fn enabled(&self, about: &Metadata<'_>) -> bool {
        about.level() <= if about.target().starts_with("minebook") { Level::Warn } else { Level::Error }
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            // There is nowhere left to report a failure to.
            self.append(record).ok();
        }
    }

    fn flush(&self) {}
}
