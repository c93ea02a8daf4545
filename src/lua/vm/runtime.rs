//! The callbacks through which a VM meets its budget.

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ptr;
use std::rc::Rc;

use mlua_sys as ffi;

use super::budget::{Growth, ModBudget};
use super::frame::Frame;
use super::value::TableRef;

/// The strictest alignment of anything that Lua stores.
const ALIGNMENT: usize = 8;

/// The index of [`add_traceback`] in the registry, as the first value that is kept.
pub(super) const MESSAGE_HANDLER: c_int = ffi::LUA_RIDX_LAST as c_int + 2;

/// What the callbacks share. It outlives the Lua state, and stays where it is.
pub(super) struct Runtime {
    pub budget: Rc<ModBudget>,
    /// Null until the state is made, and again while it is closed.
    pub state: Cell<*mut ffi::lua_State>,
    /// See [`Frame::keep_strong_metatables`].
    pub strong_metatables: Cell<Option<TableRef>>,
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
    // SAFETY: a hook has `LUA_MINSTACK` free slots and may raise an error. Nothing here needs dropping.
    unsafe {
        let runtime = Runtime::of(state);
        let budget = &runtime.budget;
        let count = ffi::lua_gethookcount(state) as u64;
        if budget.heap.is_due() {
            let was_running = budget.is_lua_running.replace(false);
            Frame::on_top(state, ffi::LUA_MINSTACK).collect_garbage();
            budget.is_lua_running.set(was_running);
        }
        if let Err(why) = budget.count_instructions(count) {
            raise(state, why);
        }
        runtime.pace();
    }
}

/// # Safety
/// `state` is in a C function or a hook, with a free slot, and no Rust frame on the way needs dropping.
pub(super) unsafe fn raise(state: *mut ffi::lua_State, message: &str) -> ! {
    // SAFETY: as above.
    unsafe {
        ffi::lua_pushlstring(state, message.as_ptr().cast(), message.len());
        ffi::lua_error(state)
    }
}

pub(super) unsafe extern "C" fn allocate(
    runtime: *mut c_void,
    block: *mut c_void,
    old: usize,
    new: usize,
) -> *mut c_void {
    // For a new block, Lua passes the type of its object in place of the old size.
    let is_text = block.is_null() && old == ffi::LUA_TSTRING as usize;
    let is_table = block.is_null() && old == ffi::LUA_TTABLE as usize;
    let old = if block.is_null() { 0 } else { old };
    // SAFETY: this is the pointer that `Vm::new` gave to `lua_newstate`.
    let runtime = unsafe { &*runtime.cast::<Runtime>() };
    let Ok(layout) = Layout::from_size_align(new, ALIGNMENT) else {
        return ptr::null_mut();
    };
    let budget = &runtime.budget;
    if new <= old {
        budget.heap.resize_block(old, new);
    } else {
        let growth = budget.grow_block(old, new);
        if growth == Growth::Refused {
            return ptr::null_mut();
        }
        if is_table {
            budget.odometer.count_table();
        }
        let is_longest_text = is_text && budget.heap.note_text(new);
        if is_longest_text || growth == Growth::NeedsCheck {
            runtime.pace();
        }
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
