//! How practice on a position has gone, and when it comes back.

use std::cmp::Ordering;
use std::num::NonZeroU8;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

/// The days until a puzzle comes back after one right answer in a row, after two, and so on.
const INTERVALS: [u8; 4] = [1, 3, 7, 21];

/// The last try at a practice puzzle. A later try is greater than an earlier one, and retiring it than any other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attempt {
    Missed(DateTime<Utc>),
    /// The last of `streak` right answers in a row.
    Passed {
        at: DateTime<Utc>,
        streak: NonZeroU8,
    },
    /// It is retired.
    Solved,
}

impl Attempt {
    /// A right answer that follows this many others in a row.
    pub fn right(earlier: u8, at: DateTime<Utc>) -> Self {
        let streak = NonZeroU8::MIN.saturating_add(earlier);
        if usize::from(earlier) < INTERVALS.len() { Self::Passed { at, streak } } else { Self::Solved }
    }

    /// How long a puzzle rests after this many right answers in a row.
    pub fn rest(streak: u8) -> TimeDelta {
        TimeDelta::days(INTERVALS.iter().take(streak.into()).next_back().map_or(0, |&days| days.into()))
    }

    /// How many right answers in a row it ends, unless it retired the puzzle.
    pub fn streak(self) -> u8 {
        match self {
            Self::Passed { streak, .. } => streak.get(),
            Self::Missed(_) | Self::Solved => 0,
        }
    }

    /// When it was made, unless it retired the puzzle.
    pub fn time(self) -> Option<DateTime<Utc>> {
        match self {
            Self::Missed(at) | Self::Passed { at, .. } => Some(at),
            Self::Solved => None,
        }
    }
}

impl Ord for Attempt {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |attempt: &Self| (*attempt == Self::Solved, attempt.time(), attempt.streak());
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Attempt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rests_grow_until_the_puzzle_retires() {
        let attempts = [0, 1, 2, 3, 4].map(|earlier| Attempt::right(earlier, DateTime::UNIX_EPOCH));
        assert_eq!(attempts.map(|attempt| Attempt::rest(attempt.streak()).num_days()), [1, 3, 7, 21, 0]);
        assert_eq!(attempts[4], Attempt::Solved);
    }
}
