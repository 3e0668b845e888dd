use std::time::{Duration, Instant};

/// A stopwatch on the monotonic clock, which changes of the date or time zone do not touch.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(ms: u32) -> Self {
        Self { banked: Duration::from_millis(ms.into()), running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn start(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Instant) {
        *self = Self { banked: self.elapsed(now), running_since: None };
    }

    pub fn ms(self, now: Instant) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    /// The moment when it will read `ms`, if it is running.
    pub fn reaches(self, ms: u32) -> Option<Instant> {
        Some(self.running_since? + Duration::from_millis(ms.into()).saturating_sub(self.banked))
    }

    fn elapsed(self, now: Instant) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }
}
