//! The last resort against work that cannot be counted.
//!
//! One instruction can compare two huge strings or copy a million arguments, and Lua tells nobody. A loop of
//! those would hang the game for hours within every other limit. Only the thread's own processor time is
//! looked at, which stands still while the machine is busy with something else.

use std::cell::Cell;
use std::time::Duration;

use crate::platform::time::{self, Instant};

const MOST_UNACCOUNTED: Duration = Duration::from_secs(2);
/// Processor time is slow to read, and few steps last this long.
const BETWEEN_READINGS: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct StallWatch {
    next_reading: Cell<Option<Instant>>,
    first_reading: Cell<Option<Duration>>,
}

impl StallWatch {
    #[inline]
    pub fn restart(&self) {
        self.next_reading.set(None);
        self.first_reading.set(None);
    }

    /// `accounted_for` gives the time that the counted work may have taken.
    pub fn has_stalled(&self, accounted_for: impl FnOnce() -> Duration) -> bool {
        let now = Instant::now();
        let due = self.next_reading.get();
        if due.is_some_and(|due| now < due) {
            return false;
        }
        self.next_reading.set(Some(now + BETWEEN_READINGS));
        if due.is_none() {
            return false;
        }
        let Some(reading) = time::used_by_this_thread() else {
            return false;
        };
        let first = self.first_reading.get().unwrap_or(reading);
        self.first_reading.set(Some(first));
        reading.saturating_sub(first) > MOST_UNACCOUNTED + accounted_for()
    }
}
