//! Standard input, read on a thread of its own so that waiting for it can time out.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

/// The rest of a longer line is passed over.
const LONGEST: usize = 1024;

struct Line {
    text: String,
    /// Nothing more had been read along with it.
    is_last_at_hand: bool,
}

/// Trimmed lines in lower case. Input that fails has ended.
pub(super) struct Lines {
    receiver: Receiver<Line>,
    arrived: Option<Line>,
    has_run_dry: bool,
}

impl Lines {
    pub fn of_stdin() -> Self {
        let (sender, receiver) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            let mut input = BufReader::new(io::stdin());
            std::iter::from_fn(|| read(&mut input)).try_for_each(|line| sender.send(line))
        });
        Self { receiver, arrived: None, has_run_dry: true }
    }

    /// Waits until `deadline` at most, and tells whether the next line or the end of input has come.
    pub fn arrives_by(&mut self, deadline: Instant) -> bool {
        let wait = deadline.saturating_duration_since(Instant::now());
        let line = self.arrived.take().map_or_else(|| self.receiver.recv_timeout(wait), Ok);
        line.map(|line| self.arrived = Some(line)) != Err(RecvTimeoutError::Timeout)
    }

    /// Whether whoever writes the input may be waiting for an answer to the last line.
    pub fn has_run_dry(&self) -> bool {
        self.has_run_dry
    }
}

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let line = self.arrived.take().or_else(|| self.receiver.recv().ok())?;
        self.has_run_dry = line.is_last_at_hand;
        Some(line.text)
    }
}

fn read(input: &mut BufReader<io::Stdin>) -> Option<Line> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST as u64).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
    if length == LONGEST && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_lowercase();
    Some(Line { text, is_last_at_hand: input.buffer().is_empty() })
}
