//! Stops a runaway mod. What a step may use is counted, so the machine's speed and load have no say in it.

use std::cell::Cell;
use std::time::Duration;

use super::heap::Heap;
use super::odometer::Odometer;
use super::stall::StallWatch;

pub const OUT_OF_MEMORY: &str = "it used more than the limit of 64 MB of Lua memory; look for a table or a \
                                 string that keeps growing, or an endless recursion";
const TOO_MANY_INSTRUCTIONS: &str = "it ran too long and was stopped (the limit is 20 million instructions a step); \
                                     look for an endless loop or recursion";
const TOO_MUCH_WORK: &str = "it ran too long and was stopped (the limit is 4 billion units of copying and searching \
                             a step); look for a long string or list that a loop copies again and again, or a \
                             pattern that backtracks";
const STALLED: &str = "it ran too long and was stopped (the limit is 2 seconds of work that Lua cannot count); \
                       look for a loop that compares huge strings or passes on a huge `...`";

const MAX_INSTRUCTIONS: u64 = 20_000_000;
const MAX_WORK: u64 = 4_000_000_000;
/// The work of allocating a block, besides one unit for every two bytes.
const BLOCK_WORK: u64 = 64;

/// About fifty times what an instruction takes, and ten times what a unit of work does.
const NANOS_FOR_AN_INSTRUCTION: u64 = 500;
const NANOS_FOR_A_UNIT_OF_WORK: u64 = 4;

const LONGEST_INTERVAL: usize = 1024;
const SHORTEST_INTERVAL: usize = 16;
/// The instructions between two checks should not be able to compare more bytes than this.
const BYTES_IN_AN_INTERVAL: usize = 64 << 20;

#[derive(Default)]
pub struct ModBudget {
    instructions: Cell<u64>,
    /// What is done outside Lua's instructions. A unit costs about as much as copying two bytes.
    work: Cell<u64>,
    stall_watch: StallWatch,
    /// Sticky, so that `pcall` cannot swallow it.
    stopped: Cell<Option<&'static str>>,
    is_suspended: Cell<bool>,
    pub(super) is_lua_running: Cell<bool>,
    pub(super) heap: Heap,
    pub odometer: Odometer,
}

impl ModBudget {
    #[inline]
    pub fn reset(&self) {
        self.instructions.set(0);
        self.work.set(0);
        self.stall_watch.restart();
        self.stopped.set(None);
        self.heap.tighten();
    }

    pub fn remaining_work(&self) -> u64 {
        MAX_WORK.saturating_sub(self.work.get())
    }

    /// Fails with the reason once the mod has been stopped.
    #[inline]
    pub fn check(&self) -> Result<(), &'static str> {
        match self.stopped.get() {
            Some(why) if !self.is_suspended.get() => Err(why),
            _ => Ok(()),
        }
    }

    fn stop(&self, why: &'static str) {
        if !self.is_suspended.get() && self.stopped.get().is_none() {
            self.stopped.set(Some(why));
        }
    }

    /// Runs the host's own work, which must finish even when the mod has used everything up.
    pub fn suspend<R>(&self, task: impl FnOnce() -> R) -> R {
        let was_suspended = self.is_suspended.replace(true);
        let result = task();
        self.is_suspended.set(was_suspended);
        result
    }

    /// Gives `task` a whole budget of its own, and leaves the step's as it was.
    pub fn apart<R>(&self, task: impl FnOnce() -> R) -> R {
        let instructions = self.instructions.take();
        let work = self.work.take();
        self.stall_watch.restart();
        let result = task();
        self.instructions.set(instructions);
        self.work.set(work);
        self.stall_watch.restart();
        result
    }

    /// Counts `work` units that the host or Lua's library does for a mod.
    #[inline]
    pub fn charge(&self, work: u64) -> Result<(), &'static str> {
        if !self.is_suspended.get() {
            self.work.set(self.work.get().saturating_add(work));
            if self.work.get() > MAX_WORK {
                self.stop(TOO_MUCH_WORK);
            }
        }
        self.check()
    }

    pub(super) fn count_instructions(&self, count: u64) -> Result<(), &'static str> {
        self.odometer.count_instructions(count);
        if self.is_suspended.get() {
            return Ok(());
        }
        self.instructions.set(self.instructions.get() + count);
        if self.instructions.get() > MAX_INSTRUCTIONS {
            self.stop(TOO_MANY_INSTRUCTIONS);
        } else if self.stall_watch.has_stalled(|| self.time_accounted_for()) {
            self.stop(STALLED);
        }
        self.check()
    }

    /// The longest that all which has been counted could take, on a very slow machine.
    fn time_accounted_for(&self) -> Duration {
        let instructions = self.instructions.get() * NANOS_FOR_AN_INSTRUCTION;
        let work = self.work.get().min(MAX_WORK) * NANOS_FOR_A_UNIT_OF_WORK;
        Duration::from_nanos(instructions + work)
    }

    /// How many instructions may run between two checks.
    pub(super) fn interval(&self) -> usize {
        if self.check().is_err() || self.heap.is_overfull() {
            return 1;
        }
        let interval = BYTES_IN_AN_INTERVAL / self.heap.longest_text().max(1);
        1 << interval.clamp(SHORTEST_INTERVAL, LONGEST_INTERVAL).ilog2()
    }

    /// Accounts for a block that gets larger, or is new.
    #[inline]
    pub(super) fn grow_block(&self, old: usize, new: usize) -> Growth {
        if !self.heap.could_hold(old, new) && self.is_lua_running.get() && !self.is_suspended.get()
        {
            self.stop(OUT_OF_MEMORY);
            return Growth::Refused;
        }
        self.heap.resize_block(old, new);
        if self.charge(BLOCK_WORK + new as u64 / 2).is_err() || self.heap.is_overfull() {
            Growth::NeedsCheck
        } else {
            Growth::Granted
        }
    }

    /// Follows a full collection, after which all that is left counts against the limit.
    pub(super) fn note_collection(&self) {
        if self.heap.is_past_limit() {
            self.stop(OUT_OF_MEMORY);
        }
        self.heap.plan_collection();
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    Granted,
    /// Granted, but the budget must be checked before the next instruction.
    NeedsCheck,
    Refused,
}
