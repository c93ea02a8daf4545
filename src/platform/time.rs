//! The clocks.

pub use std::time::Instant;
use std::time::{Duration, SystemTime};

/// The processor time that the calling thread has had, if the system says.
pub fn used_by_this_thread() -> Option<Duration> {
    let time = cpu_time::ThreadTime::try_now().ok()?;
    Some(time.as_duration())
}

/// The date and time of day. Unlike an [`Instant`] it can be stored, and it can jump.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
