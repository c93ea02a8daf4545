//! Opens and closes a VM.

use std::cell::{Cell, RefCell};
use std::ffi::CStr;
use std::rc::Rc;

use mlua_sys as ffi;

use super::budget::ModBudget;
use super::frame::{Frame, ROOM};
use super::runtime::{Runtime, allocate};

/// Only the host's own Lua sees these. Mods run in environments built from an allow-list.
const LIBRARIES: [(&CStr, ffi::lua_CFunction); 6] = [
    (c"_G", ffi::luaopen_base),
    (c"string", ffi::luaopen_string),
    (c"table", ffi::luaopen_table),
    (c"math", ffi::luaopen_math),
    (c"utf8", ffi::luaopen_utf8),
    (c"debug", ffi::luaopen_debug),
];

pub struct Vm {
    /// Borrowed while a frame is open, because a native must use the frame that it is given.
    state: RefCell<*mut ffi::lua_State>,
    runtime: Rc<Runtime>,
}

impl Vm {
    pub fn new() -> Self {
        let runtime = Rc::new(Runtime {
            budget: Rc::default(),
            state: Cell::default(),
        });
        let pointer = Rc::as_ptr(&runtime);
        // SAFETY: `runtime` outlives the state. No Lua code runs, so no allocation is refused and nothing raises.
        let state = unsafe {
            let state = ffi::lua_newstate(allocate, pointer.cast_mut().cast());
            ffi::lua_getextraspace(state)
                .cast::<*const Runtime>()
                .write(pointer);
            ffi::lua_checkstack(state, ROOM);
            for (name, open) in LIBRARIES {
                ffi::luaL_requiref(state, name.as_ptr(), open, 1);
            }
            ffi::lua_settop(state, 0);
            state
        };
        runtime.state.set(state);
        runtime.pace();
        Self {
            state: RefCell::new(state),
            runtime,
        }
    }

    pub fn budget(&self) -> &Rc<ModBudget> {
        &self.runtime.budget
    }

    #[inline]
    pub fn enter<R>(&self, work: impl for<'f> FnOnce(&mut Frame<'f>) -> R) -> R {
        let state = self.state.borrow_mut();
        // SAFETY: the stack is empty between two calls of this function, and `new` made room on it.
        unsafe { Frame::open(*state, 0) }.scope(work)
    }
}

impl Drop for Vm {
    fn drop(&mut self) {
        let state = self.runtime.state.take();
        // SAFETY: no frame is open, and `runtime` is dropped only afterwards.
        unsafe { ffi::lua_close(state) };
    }
}
