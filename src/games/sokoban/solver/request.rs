//! What the solver is asked, and what it answers.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use crate::board::Direction;
use crate::platform::{job, worker};

#[derive(Clone, Debug)]
pub struct Options {
    pub time: Duration,
    /// For the whole process: the search leaves some of it to the rest.
    pub memory_bytes: usize,
    /// Find a solution with the fewest pushes. Only small levels allow it.
    pub push_optimal: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(60),
            memory_bytes: 512 << 20,
            push_optimal: false,
        }
    }
}

/// Shared with the thread that waits for the answer.
#[derive(Debug, Default)]
pub struct Control {
    pub cancel: AtomicBool,
    /// How many positions have been examined.
    pub positions: AtomicU64,
}

impl Control {
    #[inline]
    pub fn count_position(&self) {
        self.positions.fetch_add(1, Ordering::Relaxed);
        worker::pulse();
    }
}

impl job::Control for Control {
    fn cancel_flag(&self) -> &AtomicBool {
        &self.cancel
    }

    #[cfg(target_os = "emscripten")]
    fn reading(&self) -> f64 {
        self.positions.load(Ordering::Relaxed) as f64
    }

    #[cfg(target_os = "emscripten")]
    fn set_reading(&self, reading: f64) {
        self.positions.store(reading as u64, Ordering::Relaxed);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Moves that have been played through the rules and win.
    Solved(Vec<Direction>),
    /// Proved.
    Unsolvable,
    Timeout,
    Memory,
    Cancelled,
    Error(String),
}
