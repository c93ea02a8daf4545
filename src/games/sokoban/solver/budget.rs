//! The time, the memory and the permission that a search runs on.

use std::cell::Cell;
use std::sync::atomic::Ordering;

use super::request::{Answer, Control, Options};
use crate::platform::time::Instant;

/// What the rest of the process and the searches' scratch space are assumed to need.
const RESERVED_BYTES: usize = 48 << 20;
/// Reading the clock at every pass would slow small levels down.
const PASSES_PER_CHECK: u64 = 16;

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Timeout,
    Memory,
    Cancelled,
}

impl From<Stop> for Answer {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Timeout => Self::Timeout,
            Stop::Memory => Self::Memory,
            Stop::Cancelled => Self::Cancelled,
        }
    }
}

pub struct Budget<'a> {
    /// `None` when the limit is too far away for the clock.
    deadline: Option<Instant>,
    /// What the searches may allocate.
    pub bytes: usize,
    control: &'a Control,
    work: Cell<u64>,
}

impl<'a> Budget<'a> {
    pub fn new(options: &Options, control: &'a Control) -> Self {
        let bytes = options.memory_bytes - RESERVED_BYTES.min(options.memory_bytes / 2);
        Self {
            deadline: Instant::now().checked_add(options.time),
            bytes,
            control,
            work: Cell::new(0),
        }
    }

    /// Accounts for about one pass over the board.
    pub fn spend(&self) -> Result<(), Stop> {
        self.spend_many(1)
    }

    pub fn spend_many(&self, passes: u64) -> Result<(), Stop> {
        let before = self.work.replace(self.work.get() + passes);
        if before / PASSES_PER_CHECK == self.work.get() / PASSES_PER_CHECK {
            Ok(())
        } else {
            self.check()
        }
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.control.cancel.load(Ordering::Relaxed) {
            Err(Stop::Cancelled)
        } else if self
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
        {
            Err(Stop::Timeout)
        } else {
            Ok(())
        }
    }

    /// The passes spent so far. Searches take turns by this, not by the clock, so answers are repeatable.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub fn count_position(&self) {
        self.control.count_position();
    }

    pub fn afford(&self, bytes: usize) -> Result<(), Stop> {
        if bytes <= self.bytes {
            Ok(())
        } else {
            Err(Stop::Memory)
        }
    }
}

/// What a vector has allocated.
pub fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
