//! Runs Lua code, always protected and under the budget.

use std::ffi::{CStr, c_int};

use mlua_sys as ffi;

use super::budget::OUT_OF_MEMORY;
use super::error::{Error, Result};
use super::frame::Frame;
use super::push::Pushable;
use super::runtime::{MESSAGE_HANDLER, Runtime};
use super::value::{Function, Table, Value};

impl<'f> Frame<'f> {
    /// Compiles source, but never bytecode. Without an `environment` it sees the host's own globals.
    pub fn compile(
        &mut self,
        source: &[u8],
        name: &CStr,
        environment: Option<Table<'_>>,
    ) -> Result<Function<'f>> {
        self.make_room(2);
        let environment = environment.map_or(0, |table| table.0.index);
        let state = self.state;
        // SAFETY: see `frame`. Loading is protected, and leaves either the function or the error.
        let status = self.as_lua(|| unsafe {
            ffi::luaL_loadbufferenv(
                state,
                source.as_ptr().cast(),
                source.len(),
                name.as_ptr(),
                c"t".as_ptr(),
                environment,
            )
        });
        self.check(status)?;
        Ok(Function(self.pushed()))
    }

    /// Calls a function, and gives exactly `N` results.
    #[inline(always)]
    pub fn call<const N: usize>(
        &mut self,
        function: impl Pushable,
        arguments: &[&dyn Pushable],
    ) -> Result<[Value<'f>; N]> {
        let count = arguments.len() as c_int;
        let stack = self.make_room(2 + count + N as c_int);
        let handler = self.kept_slot(MESSAGE_HANDLER);
        function.push(stack);
        for argument in arguments {
            argument.push(stack);
        }
        // SAFETY: see `frame`. The call is protected, and leaves either its results or the error.
        let status = self
            .as_lua(|| unsafe { ffi::lua_pcall(stack.state, count, N as c_int, handler.index) });
        self.check(status)?;
        let mut results = [Value::Nil; N];
        for result in &mut results {
            let slot = self.pushed();
            *result = self.read(slot);
        }
        Ok(results)
    }

    /// Runs protected work under the memory limit.
    #[inline]
    fn as_lua(&self, work: impl FnOnce() -> c_int) -> c_int {
        // SAFETY: see `frame`.
        let budget = &unsafe { Runtime::of(self.state) }.budget;
        budget.odometer.count_call_into_lua();
        budget.is_lua_running.set(true);
        let status = work();
        budget.is_lua_running.set(false);
        status
    }

    #[inline]
    fn check(&mut self, status: c_int) -> Result<()> {
        if status == ffi::LUA_OK {
            Ok(())
        } else {
            Err(self.take_error(status))
        }
    }

    #[cold]
    fn take_error(&mut self, status: c_int) -> Error {
        let slot = self.pushed();
        let text = match self.read(slot) {
            _ if status == ffi::LUA_ERRMEM => OUT_OF_MEMORY.into(),
            Value::Text(text) => String::from_utf8_lossy(text),
            _ => "error in error handling".into(),
        };
        let (message, traceback) = text
            .rsplit_once("\nstack traceback:")
            .unwrap_or((&text, ""));
        Error::with_traceback(message, traceback)
    }
}
