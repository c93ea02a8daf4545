//! How much memory a VM has, and when its garbage is to be collected.
//!
//! The limit is on what a collection leaves, so garbage never makes a mod fail.

use std::cell::Cell;

const MAX_MEMORY: usize = 64 << 20;
/// A small heap grows by this much between two collections. A larger one doubles.
const LEAST_GROWTH: usize = 256 << 10;
/// How far the heap may grow while a collection waits for the next check of the budget.
const OVERSHOOT: usize = 4 << 20;
const LEAST_LEEWAY: usize = 1 << 20;
const MOST_LEEWAY: usize = 32 << 20;

pub(super) struct Heap {
    used: Cell<usize>,
    /// [`MAX_MEMORY`], and what the host keeps for its own ends.
    limit: Cell<usize>,
    due_at: Cell<usize>,
    overfull_at: Cell<usize>,
    /// The room for garbage in a heap that is near its limit. It doubles with each collection of a step,
    /// which would otherwise do little but collect.
    leeway: Cell<usize>,
    longest_text: Cell<usize>,
}

impl Default for Heap {
    fn default() -> Self {
        Self {
            used: Cell::new(0),
            limit: Cell::new(MAX_MEMORY),
            due_at: Cell::new(LEAST_GROWTH),
            overfull_at: Cell::new(LEAST_GROWTH + OVERSHOOT),
            leeway: Cell::new(LEAST_LEEWAY),
            longest_text: Cell::new(0),
        }
    }
}

impl Heap {
    pub fn used(&self) -> usize {
        self.used.get()
    }

    /// False for a block that no collection could make room for. Lua builds a string in a buffer that is up
    /// to half as long again and then copies it, all before the next chance to collect.
    #[inline]
    pub fn could_hold(&self, old: usize, new: usize) -> bool {
        let limit = self.limit.get();
        new <= limit + limit / 2 && self.used.get() - old + new <= 4 * limit
    }

    #[inline]
    pub fn resize_block(&self, old: usize, new: usize) {
        self.used.set(self.used.get() - old + new);
    }

    /// Whether to collect at the next check.
    #[inline]
    pub fn is_due(&self) -> bool {
        self.used.get() > self.due_at.get()
    }

    /// Whether to collect before the next instruction.
    #[inline]
    pub fn is_overfull(&self) -> bool {
        self.used.get() > self.overfull_at.get()
    }

    pub fn is_past_limit(&self) -> bool {
        self.used.get() > self.limit.get()
    }

    /// Follows a collection.
    pub fn plan_collection(&self) {
        let live = self.used.get();
        let limit = self.limit.get();
        let doubled = live + live.max(LEAST_GROWTH);
        if doubled + OVERSHOOT <= limit {
            self.due_at.set(doubled);
            self.overfull_at.set(doubled + OVERSHOOT);
            return;
        }
        let leeway = self.leeway.get();
        self.due_at.set(limit.max(live + leeway));
        self.overfull_at.set(self.due_at.get());
        self.leeway.set(MOST_LEEWAY.min(2 * leeway));
    }

    /// Opens a step.
    #[inline]
    pub fn tighten(&self) {
        self.leeway.set(LEAST_LEEWAY);
    }

    pub fn raise_limit(&self, bytes: usize) {
        self.limit.set(self.limit.get() + bytes);
    }

    /// Of all the strings that the VM has had, in bytes.
    #[inline]
    pub fn longest_text(&self) -> usize {
        self.longest_text.get()
    }

    /// Returns whether it is the longest so far.
    #[inline]
    pub fn note_text(&self, size: usize) -> bool {
        let is_longest = size > self.longest_text.get();
        if is_longest {
            self.longest_text.set(size);
        }
        is_longest
    }
}
