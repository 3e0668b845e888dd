//! When a game was played. A date that makes no sense is unknown, and never spoils the file.

use chrono::{DateTime, Datelike, Local, NaiveDateTime, TimeDelta, Utc};

/// Takes a time with no zone as this computer's.
pub(super) fn local(time: NaiveDateTime) -> Option<DateTime<Utc>> {
    let resolve = |time: NaiveDateTime| time.and_local_timezone(Local).earliest();
    // The recording computer's clock may have shown an hour that summer time skips here.
    plausible(resolve(time).or_else(|| resolve(time.checked_add_signed(TimeDelta::hours(1))?))?.to_utc())
}

pub(super) fn unix_seconds(seconds: i64) -> Option<DateTime<Utc>> {
    plausible(DateTime::from_timestamp(seconds, 0)?)
}

pub(super) fn unix_micros(micros: i64) -> Option<DateTime<Utc>> {
    plausible(DateTime::from_timestamp_micros(micros)?)
}

/// Arbiter's `day.month.year.hour:minute:second:ms`, whose milliseconds are the last three of up to four digits.
pub(super) fn arbiter(text: &str) -> Option<DateTime<Utc>> {
    let (time, rest) = NaiveDateTime::parse_and_remainder(text, "%d.%m.%Y.%H:%M:%S").ok()?;
    let ms = rest.strip_prefix(':').and_then(|digits| digits.parse::<u16>().ok()).unwrap_or(0) % 1000;
    local(time.checked_add_signed(TimeDelta::milliseconds(ms.into()))?)
}

/// An ISO date and time, Arbiter's form, or Unix seconds.
pub(super) fn any(text: &str) -> Option<DateTime<Utc>> {
    let iso = text.replacen(' ', "T", 1);
    (iso.parse().ok().and_then(plausible))
        .or_else(|| local(iso.parse().ok()?))
        .or_else(|| arbiter(text))
        .or_else(|| unix_seconds(text.parse().ok()?))
}

/// Programs write 0 for a date that they do not know.
fn plausible(time: DateTime<Utc>) -> Option<DateTime<Utc>> {
    (1971..=9999).contains(&time.year()).then_some(time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_without_a_zone_is_local() {
        let shown = |text| any(text).map(|time| time.with_timezone(&Local).naive_local().to_string());
        for text in ["1.2.2025.17:33:58:9980", "2025-02-01T17:33:58.98", "2025-02-01 17:33:58.980"] {
            assert_eq!(shown(text).as_deref(), Some("2025-02-01 17:33:58.980"), "{text}");
        }
        assert_eq!(any("2001-09-09T03:46:40+02:00"), DateTime::from_timestamp(1_000_000_000, 0));
        assert_eq!(any("1000000000"), DateTime::from_timestamp(1_000_000_000, 0));
        assert_eq!(["1.17:34:08:1185", "0", "yesterday"].map(any), [None; 3]);
    }
}
