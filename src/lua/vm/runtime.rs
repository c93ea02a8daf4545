//! The callbacks through which a VM meets its budget.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ptr;
use std::rc::Rc;

use mlua_sys as ffi;

use super::budget::{ModBudget, SMALL_BLOCK};

/// The strictest alignment of anything that Lua stores.
const ALIGNMENT: usize = 8;

/// The index of [`add_traceback`] in the registry, as the first value that is kept.
pub(super) const MESSAGE_HANDLER: c_int = ffi::LUA_RIDX_LAST as c_int + 2;

/// What the callbacks share. It outlives the Lua state, and stays where it is.
pub(super) struct Runtime {
    pub budget: Rc<ModBudget>,
    /// Null until the state is made, and again while it is closed.
    pub state: Cell<*mut ffi::lua_State>,
}

impl Runtime {
    /// # Safety
    /// `state` must be a [`super::Vm`]'s, and the result must not outlive it.
    #[inline]
    pub unsafe fn of<'a>(state: *mut ffi::lua_State) -> &'a Self {
        // SAFETY: `Vm::new` stores the pointer there before any Lua runs.
        unsafe { &**ffi::lua_getextraspace(state).cast::<*const Self>() }
    }

    /// Sets how often the budget is checked.
    pub fn pace(&self) {
        let state = self.state.get();
        let interval = self.budget.interval() as c_int;
        // SAFETY: the state is open, and Lua allows setting a hook at any moment, even in a signal handler.
        unsafe {
            if !state.is_null() && ffi::lua_gethookcount(state) != interval {
                ffi::lua_sethook(
                    state,
                    Some(count_instructions),
                    ffi::LUA_MASKCOUNT,
                    interval,
                );
            }
        }
    }
}

unsafe extern "C-unwind" fn count_instructions(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    // SAFETY: a hook has free stack slots and may raise an error. Nothing here needs dropping.
    unsafe {
        let runtime = Runtime::of(state);
        if let Err(why) = runtime.budget.charge(ffi::lua_gethookcount(state) as u64) {
            ffi::lua_pushlstring(state, why.as_ptr().cast(), why.len());
            ffi::lua_error(state);
        }
        runtime.pace();
    }
}

pub(super) unsafe extern "C" fn allocate(
    runtime: *mut c_void,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    // For a new block, Lua passes the type of its object in place of the old size.
    let old = if block.is_null() { 0 } else { old };
    // SAFETY: this is the pointer that `Vm::new` gave to `lua_newstate`.
    let runtime = unsafe { &*runtime.cast::<Runtime>() };
    let Ok(layout) = Layout::from_size_align(new, ALIGNMENT) else {
        return ptr::null_mut();
    };
    if !runtime.budget.resize_block(old, new) {
        return ptr::null_mut();
    }
    if new > SMALL_BLOCK {
        runtime.budget.note_large_block(new);
        runtime.pace();
    }
    // SAFETY: Lua passes back each block with the size that it asked for, which was a valid layout's.
    let resized = unsafe {
        let old_layout = Layout::from_size_align_unchecked(old, ALIGNMENT);
        match (old, new) {
            (0, 0) => return ptr::null_mut(),
            (_, 0) => {
                alloc::dealloc(block.cast(), old_layout);
                return ptr::null_mut();
            }
            (0, _) => alloc::alloc(layout),
            _ => alloc::realloc(block.cast(), old_layout, new),
        }
    };
    if resized.is_null() {
        alloc::handle_alloc_error(layout);
    }
    resized.cast()
}

/// The message handler of every call: it turns the error into text and adds the traceback.
pub(super) unsafe extern "C-unwind" fn add_traceback(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: a handler gets the error as its argument and has 20 free slots. Nothing here needs dropping.
    unsafe {
        let message = ffi::luaL_tolstring(state, 1, ptr::null_mut());
        ffi::luaL_traceback(state, state, message, 0);
    }
    1
}
