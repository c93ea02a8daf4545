//! The clocks.

pub use std::time::Instant;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
pub use jiff::civil::Date;
use jiff::tz::TimeZone;

/// The processor time that the calling thread has had, if the system says.
#[cfg(not(target_os = "emscripten"))]
pub fn used_by_this_thread() -> Option<Duration> {
    let time = cpu_time::ThreadTime::try_now().ok()?;
    Some(time.as_duration())
}

/// A browser does not say, so all the time that passes counts.
#[cfg(target_os = "emscripten")]
pub fn used_by_this_thread() -> Option<Duration> {
    static FIRST_READING: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    Some(FIRST_READING.elapsed())
}

#[cfg(not(target_os = "emscripten"))]
fn zone_at(_moment: Timestamp) -> TimeZone {
    TimeZone::system()
}

#[cfg(target_os = "emscripten")]
fn zone_at(moment: Timestamp) -> TimeZone {
    let question = serde_json::json!({ "at": moment.as_second() });
    let seconds = super::browser::page::ask("zoneOffset", question);
    let offset = seconds.and_then(|it| jiff::tz::Offset::from_seconds(it).ok());
    offset.map_or(TimeZone::UTC, TimeZone::fixed)
}

/// The date and time of day. Unlike an [`Instant`] it can be stored, and it can jump.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// The date on the player's calendar at a moment, given in seconds since 1970.
pub fn date_at(seconds: u64) -> Date {
    let moment = i64::try_from(seconds)
        .ok()
        .and_then(|it| Timestamp::from_second(it).ok());
    moment.map_or(Date::MAX, |moment| {
        zone_at(moment).to_datetime(moment).date()
    })
}

pub fn today() -> Date {
    date_at(since_1970().as_secs())
}
