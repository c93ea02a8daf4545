//! Opens and closes a VM.

use std::cell::{Cell, RefCell};
use std::ffi::{CStr, c_int};
use std::rc::Rc;

use mlua_sys as ffi;

use super::budget::ModBudget;
use super::frame::{Frame, ROOM};
use super::maths::mend_binary_logarithm;
use super::runtime::{MESSAGE_HANDLER, Runtime, add_traceback, allocate};

/// Only the host's own Lua sees these. Mods run in environments built from an allow-list.
const LIBRARIES: [(&CStr, ffi::lua_CFunction); 6] = [
    (c"_G", ffi::luaopen_base),
    (c"string", ffi::luaopen_string),
    (c"table", ffi::luaopen_table),
    (c"math", ffi::luaopen_math),
    (c"utf8", ffi::luaopen_utf8),
    (c"debug", ffi::luaopen_debug),
];

const MOST_PINNED: usize = 1000;

pub struct Vm {
    /// Borrowed while a frame is open, because a native must use the frame that it is given.
    state: RefCell<*mut ffi::lua_State>,
    runtime: Rc<Runtime>,
    /// How many of the kept values lie at the bottom of the stack.
    pinned: c_int,
}

impl Vm {
    pub fn new() -> Self {
        let runtime = Rc::new(Runtime {
            budget: Rc::default(),
            state: Cell::default(),
            strong_metatables: Cell::default(),
        });
        let pointer = Rc::as_ptr(&runtime);
        // SAFETY: `runtime` outlives the state. No Lua code runs, so no allocation is refused and nothing raises.
        let state = unsafe {
            let state = ffi::lua_newstate(allocate, pointer.cast_mut().cast());
            ffi::lua_getextraspace(state)
                .cast::<*const Runtime>()
                .write(pointer);
            ffi::lua_gc(state, ffi::LUA_GCSTOP);
            ffi::lua_checkstack(state, ROOM);
            for (name, open) in LIBRARIES {
                ffi::luaL_requiref(state, name.as_ptr(), open, 1);
            }
            mend_binary_logarithm(state);
            ffi::lua_pushcfunction(state, add_traceback);
            assert_eq!(
                ffi::luaL_ref(state, ffi::LUA_REGISTRYINDEX),
                MESSAGE_HANDLER
            );
            ffi::lua_settop(state, 0);
            state
        };
        runtime.state.set(state);
        runtime.pace();
        Self {
            state: RefCell::new(state),
            runtime,
            pinned: 0,
        }
    }

    pub fn budget(&self) -> &Rc<ModBudget> {
        &self.runtime.budget
    }

    #[inline(always)]
    pub fn enter<R>(&self, work: impl for<'f> FnOnce(&mut Frame<'f>) -> R) -> R {
        let state = self.state.borrow_mut();
        // SAFETY: between two calls of this function the stack is as `new` or `pin_kept_values` left it.
        unsafe { Frame::outermost(*state, self.pinned) }.scope(work)
    }

    /// Garbage is collected between instructions, and a hook that is a C function has none.
    #[inline]
    pub fn collect_if_overfull(&self) {
        if self.runtime.budget.heap.is_overfull() {
            self.enter(|frame| frame.collect_garbage());
        }
    }

    /// Makes the values that have been kept so far quicker to reach from outside natives.
    pub fn pin_kept_values(&mut self) {
        let state = *self.state.get_mut();
        // SAFETY: no frame is open, the stack is grown first, and raw reads cannot raise.
        unsafe {
            let count = ffi::lua_rawlen(state, ffi::LUA_REGISTRYINDEX).min(MOST_PINNED) as c_int;
            if ffi::lua_checkstack(state, count + ROOM) != 0 {
                for index in self.pinned + 1..=count {
                    ffi::lua_rawgeti(state, ffi::LUA_REGISTRYINDEX, index.into());
                }
                self.pinned = count;
            }
        }
    }
}

impl Drop for Vm {
    fn drop(&mut self) {
        let state = self.runtime.state.take();
        // SAFETY: no frame is open, and `runtime` is dropped only afterwards.
        unsafe { ffi::lua_close(state) };
    }
}
