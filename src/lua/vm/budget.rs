//! Stops a runaway mod: a limit on memory, and an instruction budget for each step with a deadline as backstop.

use std::cell::Cell;
use std::time::Duration;

use crate::platform::time::Instant;

pub const OUT_OF_MEMORY: &str = "it used more than the limit of 64 MB of Lua memory";
const TOO_LONG: &str = "it ran too long and was stopped (the budget is 20 million instructions a step); \
                        look for an endless loop or recursion";
const MAX_MEMORY: usize = 64 << 20;
const MAX_INSTRUCTIONS: u64 = 20_000_000;
const DEADLINE: Duration = Duration::from_millis(300);
/// A longer gap between two checks means that the machine stalled, which is not the mod's fault.
const LONGEST_GAP: Duration = Duration::from_millis(80);
const LONGEST_INTERVAL: usize = 1024;
/// Blocks of memory up to this size leave the interval at its longest.
pub(super) const SMALL_BLOCK: usize = MAX_MEMORY / LONGEST_INTERVAL;

#[derive(Default)]
pub struct ModBudget {
    spent: Cell<u64>,
    elapsed: Cell<Duration>,
    last_check: Cell<Option<Instant>>,
    /// Sticky, so that `pcall` cannot swallow it.
    stopped: Cell<Option<&'static str>>,
    is_suspended: Cell<bool>,
    pub(super) is_lua_running: Cell<bool>,
    memory: Cell<usize>,
    largest_block: Cell<usize>,
}

impl ModBudget {
    #[inline]
    pub fn reset(&self) {
        self.spent.set(0);
        self.elapsed.set(Duration::ZERO);
        self.last_check.set(None);
        self.stopped.set(None);
    }

    /// Leaves the time since the last check uncounted.
    pub fn skip_gap(&self) {
        self.last_check.set(None);
    }

    pub fn remaining(&self) -> u64 {
        MAX_INSTRUCTIONS.saturating_sub(self.spent.get())
    }

    /// Fails with the reason once the mod has been stopped.
    pub fn check(&self) -> Result<(), &'static str> {
        self.stopped.get().map_or(Ok(()), Err)
    }

    pub fn stop(&self, why: &'static str) {
        self.stopped.set(self.stopped.get().or(Some(why)));
    }

    /// Runs the host's own work, which must finish even when the mod has used everything up.
    pub fn suspend<R>(&self, work: impl FnOnce() -> R) -> R {
        let was_suspended = self.is_suspended.replace(true);
        let result = work();
        self.is_suspended.set(was_suspended);
        result
    }

    pub fn charge(&self, instructions: u64) -> Result<(), &'static str> {
        if self.is_suspended.get() {
            return Ok(());
        }
        self.spent
            .set(self.spent.get().saturating_add(instructions));
        let now = Instant::now();
        if let Some(last) = self.last_check.replace(Some(now)) {
            self.elapsed
                .set(self.elapsed.get() + (now - last).min(LONGEST_GAP));
        }
        if self.spent.get() > MAX_INSTRUCTIONS || self.elapsed.get() > DEADLINE {
            self.stop(TOO_LONG);
        }
        self.check()
    }

    /// How many instructions may run between two checks. One can copy or compare a whole block of memory,
    /// so a VM with large ones is checked more often.
    pub(super) fn interval(&self) -> usize {
        let largest = self
            .largest_block
            .get()
            .min(self.memory.get())
            .max(SMALL_BLOCK);
        1 << (MAX_MEMORY / largest).max(2).ilog2()
    }

    /// Accounts for a block that changes size. False when Lua code may not have that much.
    #[inline]
    pub(super) fn resize_block(&self, old: usize, new: usize) -> bool {
        let memory = (self.memory.get() - old).saturating_add(new);
        if memory > MAX_MEMORY && new > old && self.is_lua_running.get() && !self.is_suspended.get()
        {
            return false;
        }
        self.memory.set(memory);
        true
    }

    pub(super) fn note_large_block(&self, size: usize) {
        self.largest_block.set(self.largest_block.get().max(size));
    }

    #[inline]
    pub(super) fn is_out_of_memory(&self) -> bool {
        self.memory.get() > MAX_MEMORY && !self.is_suspended.get()
    }
}
