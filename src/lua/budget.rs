//! Stops a runaway mod: an instruction budget for each step, with a deadline as backstop.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use mlua::{HookTriggers, Lua, VmState};

use crate::platform::time::Instant;

pub const MAX_MEMORY: usize = 64 << 20;
pub const OUT_OF_MEMORY: &str = "it used more than the limit of 64 MB of Lua memory";
const MAX_INSTRUCTIONS: u64 = 20_000_000;
const DEADLINE: Duration = Duration::from_millis(300);
/// A longer gap between two checks means that the machine stalled, which is not the mod's fault.
const LONGEST_GAP: Duration = Duration::from_millis(80);
const LONGEST_INTERVAL: usize = 128;

#[derive(Default)]
pub struct Budget {
    spent: Cell<u64>,
    elapsed: Cell<Duration>,
    last_check: Cell<Option<Instant>>,
    /// Sticky, so that `pcall` cannot swallow it.
    stopped: Cell<Option<&'static str>>,
    suspended: Cell<bool>,
    interval: Cell<u32>,
}

impl Budget {
    pub fn enforce(lua: &Lua) -> mlua::Result<Rc<Self>> {
        let budget = Rc::new(Self::default());
        lua.set_memory_limit(MAX_MEMORY)?;
        budget.charge(lua, 0)?;
        Ok(budget)
    }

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

    pub fn stopped(&self) -> Option<&'static str> {
        self.stopped.get()
    }

    pub fn stop(&self, why: &'static str) {
        self.stopped.set(self.stopped.get().or(Some(why)));
    }

    /// Runs the host's own clean-up, which must finish even when the mod has used everything up.
    pub fn suspend<R>(
        &self,
        lua: &Lua,
        clean_up: impl FnOnce() -> mlua::Result<R>,
    ) -> mlua::Result<R> {
        let (was_suspended, limit) = (self.suspended.replace(true), lua.set_memory_limit(0)?);
        let result = clean_up();
        self.suspended.set(was_suspended);
        lua.set_memory_limit(limit)?;
        result
    }

    pub fn charge(self: &Rc<Self>, lua: &Lua, instructions: u64) -> mlua::Result<()> {
        if self.suspended.get() {
            return Ok(());
        }
        self.spent
            .set(self.spent.get().saturating_add(instructions));
        let now = Instant::now();
        let gap = self
            .last_check
            .replace(Some(now))
            .map_or(Duration::ZERO, |last| now - last);
        self.elapsed.set(self.elapsed.get() + gap.min(LONGEST_GAP));
        if self.spent.get() > MAX_INSTRUCTIONS || self.elapsed.get() > DEADLINE {
            self.stop("it ran too long and was stopped (the budget is 20 million instructions a step); look for an endless loop or recursion");
        }
        if let Some(why) = self.stopped.get() {
            // An error from inside a Lua hook gets no traceback by itself.
            let traceback = lua
                .traceback(None, 0)
                .map(|it| it.to_string_lossy())
                .unwrap_or_default();
            return Err(mlua::Error::runtime(
                format!("{why}\n{traceback}").trim_end(),
            ));
        }
        // One instruction can copy a whole string, so a VM that holds more is checked more often.
        let interval = (MAX_MEMORY / lua.used_memory().max(1)).clamp(2, LONGEST_INTERVAL);
        let interval = 1 << interval.ilog2();
        if self.interval.replace(interval) != interval {
            let budget = self.clone();
            lua.set_global_hook(
                HookTriggers::new().every_nth_instruction(interval),
                move |lua, _| {
                    budget
                        .charge(lua, interval.into())
                        .map(|()| VmState::Continue)
                },
            )?;
        }
        Ok(())
    }
}
