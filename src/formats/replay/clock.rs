//! The game's time, from the times of a file's events.

use super::ReplayError;

/// Real files step back in time by up to 10 ms. Much more than that is damage.
const MAX_STEP_BACK_MS: i64 = 50;

#[derive(Clone, Copy)]
pub(super) struct GameClock {
    /// The latest time that any event has had.
    latest: i64,
    /// The file's time when the first cell was opened.
    start: Option<i64>,
    ms: u32,
}

impl GameClock {
    pub const UNSTARTED: Self = Self { latest: i64::MIN, start: None, ms: 0 };

    pub fn ms(self) -> u32 {
        self.ms
    }

    pub fn has_started(self) -> bool {
        self.start.is_some()
    }

    /// Does nothing to a clock that has started.
    pub fn start(&mut self, file_ms: i64) {
        self.start.get_or_insert(file_ms);
    }

    /// Takes the time of the next event.
    #[inline(always)]
    pub fn advance(&mut self, file_ms: i64) -> Result<(), ReplayError> {
        if file_ms + MAX_STEP_BACK_MS < self.latest {
            return Err(ReplayError::Backwards);
        }
        self.latest = self.latest.max(file_ms);
        if let Some(start) = self.start {
            // Where the file steps back, the order of its events decides and the game's clock stands still.
            let Ok(ms) = (file_ms - start).max(self.ms.into()).try_into() else { return Err(ReplayError::TooSlow) };
            self.ms = ms;
        }
        Ok(())
    }
}
