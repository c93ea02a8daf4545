//! Natives: Rust functions that Lua can call.

use std::ffi::c_int;
use std::ptr;

use mlua_sys as ffi;

use super::error::Result;
use super::frame::{Frame, ROOM};
use super::push::Pushable;
use super::runtime::Runtime;
use super::value::{Function, Value};

type Native = Box<dyn for<'f> Fn(&mut Frame<'f>) -> Result<Value<'f>>>;

impl<'f> Frame<'f> {
    /// Makes `body` callable from Lua. Its error is raised there as a string.
    pub fn new_function(
        &mut self,
        body: impl for<'s> Fn(&mut Frame<'s>) -> Result<Value<'s>> + 'static,
    ) -> Function<'f> {
        let state = self.make_room(3).state;
        // SAFETY: see `frame`. The userdata is aligned for a pointer, and is dropped once, by its finalizer.
        unsafe {
            ffi::lua_newuserdatauv(state, size_of::<Native>(), 0)
                .cast::<Native>()
                .write(Box::new(body));
            if ffi::luaL_newmetatable(state, c"native".as_ptr()) != 0 {
                ffi::lua_pushcfunction(state, drop_native);
                ffi::lua_setfield(state, -2, c"__gc".as_ptr());
            }
            ffi::lua_setmetatable(state, -2);
            ffi::lua_pushcclosure(state, call_native, 1);
        }
        Function(self.pushed())
    }

    /// Leaves a native's result or its error on top of the stack. Returns how many results there are,
    /// or `None` for an error.
    #[inline]
    fn answer(&mut self, native: &Native) -> Option<c_int> {
        let result = native(self);
        let stack = self.make_room(1);
        match result {
            Ok(Value::Nothing) => Some(0),
            Ok(value) => {
                value.push(stack);
                Some(1)
            }
            Err(error) => {
                error.message().push(stack);
                None
            }
        }
    }
}

unsafe extern "C-unwind" fn call_native(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the upvalue is the one that `new_function` made. Errors are raised only before and after
    // `answer`, when nothing needs dropping.
    unsafe {
        ffi::luaL_checkstack(state, ROOM, ptr::null());
        let native = &*ffi::lua_touserdata(state, ffi::lua_upvalueindex(1)).cast::<Native>();
        let runtime = Runtime::of(state);
        runtime.budget.odometer.count_call_from_lua();
        runtime.budget.is_lua_running.set(false);
        let results = Frame::on_top(state, ROOM).answer(native);
        runtime.budget.is_lua_running.set(true);
        match results {
            Some(count) => count,
            None => ffi::lua_error(state),
        }
    }
}

unsafe extern "C-unwind" fn drop_native(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: only the userdata of `new_function` has this finalizer, and no mod can reach one.
    unsafe {
        ffi::lua_touserdata(state, 1)
            .cast::<Native>()
            .drop_in_place()
    };
    0
}
