//! The clocks.

pub use std::time::Instant;
use std::time::{Duration, SystemTime};

/// The date and time of day. Unlike an [`Instant`] it can be stored, and it can jump.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
