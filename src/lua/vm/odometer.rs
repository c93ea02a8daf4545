//! Counts all that a VM has ever run, so that the AI can tell dear hooks from cheap ones without a clock.

use std::cell::Cell;

/// Fitted to the time that the bundled mods take. They decide how far the AI's searches go.
const INSTRUCTION_NANOS: u64 = 16;
const CALL_FROM_LUA_NANOS: u64 = 120;
const CALL_INTO_LUA_NANOS: u64 = 350;
/// With filling it, and collecting it later.
const TABLE_NANOS: u64 = 340;

#[derive(Default)]
pub struct Odometer(Cell<u64>);

impl Odometer {
    pub fn nanos(&self) -> u64 {
        self.0.get()
    }

    #[inline]
    pub(super) fn count_instructions(&self, count: u64) {
        self.add(count * INSTRUCTION_NANOS);
    }

    #[inline]
    pub(super) fn count_call_from_lua(&self) {
        self.add(CALL_FROM_LUA_NANOS);
    }

    #[inline]
    pub(super) fn count_call_into_lua(&self) {
        self.add(CALL_INTO_LUA_NANOS);
    }

    #[inline]
    pub(super) fn count_table(&self) {
        self.add(TABLE_NANOS);
    }

    #[inline]
    fn add(&self, nanos: u64) {
        self.0.set(self.0.get() + nanos);
    }
}
