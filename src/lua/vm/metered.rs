//! Charges for the functions of Lua's library that can do much without allocating anything.

use std::ffi::c_int;

use mlua_sys as ffi;

use super::frame::Frame;
use super::runtime::{Runtime, raise};
use super::value::{Function, Slot, Value};

/// A call that has returned.
pub struct Finished<'f> {
    pub arguments: [Value<'f>; 2],
    pub last_result: Value<'f>,
    pub results: usize,
}

/// The work that a call was.
pub type Meter = fn(&Finished) -> u64;

#[derive(Clone, Copy)]
struct Metered {
    function: ffi::lua_CFunction,
    meter: Meter,
}

impl<'f> Frame<'f> {
    /// A function that acts as `original` does, to the words of its errors, and costs no instruction more.
    /// `None` unless that is a C function without upvalues.
    pub fn metered(&mut self, original: Function<'_>, meter: Meter) -> Option<Function<'f>> {
        if self.upvalue(original, 1).is_some() {
            return None;
        }
        let state = self.make_room(1).state;
        // SAFETY: see `frame`. The userdata is aligned for a pointer, and needs no dropping.
        unsafe {
            let function = ffi::lua_tocfunction(state, original.0.index)?;
            ffi::lua_newuserdatauv(state, size_of::<Metered>(), 0)
                .cast::<Metered>()
                .write(Metered { function, meter });
            ffi::lua_pushcclosure(state, call_metered, 1);
        }
        Some(Function(self.pushed()))
    }
}

unsafe extern "C-unwind" fn call_metered(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the upvalue is the one that `metered` made, and its function has none of its own to look for.
    // Nothing here needs dropping when an error is raised.
    unsafe {
        let metered = *ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Metered>();
        let results = (metered.function)(state);
        let frame = Frame::on_top(state, 0);
        let read = |index| {
            if (1..=frame.top).contains(&index) {
                frame.read(Slot::new(index))
            } else {
                Value::Nil
            }
        };
        let work = (metered.meter)(&Finished {
            arguments: [read(1), read(2)],
            last_result: read(frame.top),
            results: results as usize,
        });
        if let Err(why) = Runtime::of(state).budget.charge(work) {
            ffi::lua_settop(state, 0);
            raise(state, why);
        }
        results
    }
}
