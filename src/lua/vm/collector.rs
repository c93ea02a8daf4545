//! Collects garbage. Lua's own collector is stopped, so that it runs only from here.

use mlua_sys as ffi;

use super::frame::Frame;
use super::runtime::Runtime;
use super::value::{TableRef, Value};

impl Frame<'_> {
    /// Makes a set of metatables whose `__mode` the collector ignores. Their tables keep every entry, since
    /// a replay could not repeat the moment at which one went.
    pub fn keep_strong_metatables(&mut self) -> TableRef {
        let weak_keys = self.keep_new_table();
        let metatable = self.table(weak_keys);
        self.set(metatable, c"__mode", "k");
        let kept = self.keep_new_table();
        let set = self.table(kept);
        self.set_metatable(set, weak_keys);
        self.runtime().strong_metatables.set(Some(kept));
        kept
    }

    pub fn collect_garbage(&mut self) {
        self.exchange_modes();
        // SAFETY: see `frame`. The only finalizers are those of natives and of buffers, which cannot raise.
        unsafe { ffi::lua_gc(self.state, ffi::LUA_GCCOLLECT) };
        self.exchange_modes();
        self.runtime().budget.note_collection();
    }

    /// Runs the host's own work, and does not hold the memory that it keeps against the mods.
    pub fn at_hosts_expense<R>(&mut self, task: impl FnOnce(&mut Self) -> R) -> R {
        let budget = self.runtime().budget.clone();
        self.collect_garbage();
        let before = budget.heap.used();
        budget.suspend(|| {
            let result = task(self);
            self.collect_garbage();
            let kept = budget.heap.used().saturating_sub(before);
            budget.heap.raise_limit(kept);
            result
        })
    }

    /// Swaps each `__mode` with its metatable's value in the set, which is otherwise `true`.
    fn exchange_modes(&mut self) {
        let Some(kept) = self.runtime().strong_metatables.get() else {
            return;
        };
        self.scope(|frame| {
            let set = frame.table(kept);
            frame.for_each(set, |frame, metatable, put_aside| {
                let Value::Table(metatable) = metatable else {
                    return;
                };
                let mode = frame.get(metatable, c"__mode");
                if !mode.is_nil() {
                    frame.set(metatable, c"__mode", put_aside);
                    frame.set(set, metatable, mode);
                }
            });
        });
    }

    fn runtime(&self) -> &Runtime {
        // SAFETY: see `frame`.
        unsafe { Runtime::of(self.state) }
    }
}
