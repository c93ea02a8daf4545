//! Rust's part of the Lua stack, and everything that it can do there.
//!
//! Each `unsafe` block here relies on the same facts: the state is open, `top` is the stack's true height,
//! `make_room` has been called for what is pushed, a [`Table`] is a table that is still on the stack, and
//! no raw operation can raise.

use std::ffi::{CStr, c_int};
use std::marker::PhantomData;
use std::{ptr, slice};

use mlua_sys as ffi;

use super::budget::OUT_OF_MEMORY;
use super::error::{Error, Result};
use super::push::{Push, Stack};
use super::runtime::{MESSAGE_HANDLER, Runtime};
use super::value::{Address, Function, FunctionRef, Slot, Table, TableRef, TextRef, Value};

/// The slots that Rust may fill. Loops use [`Frame::scope`], so the most is taken by the deepest data.
pub(super) const ROOM: c_int = 400;

type Native = Box<dyn for<'f> Fn(&mut Frame<'f>) -> Result<Value<'f>>>;

/// The values that it makes stay on the stack until it ends.
pub struct Frame<'f> {
    state: *mut ffi::lua_State,
    top: c_int,
    ceiling: c_int,
    /// See [`Stack`].
    pinned: c_int,
    /// The slots of a native's arguments that it has not taken yet.
    arguments: std::ops::Range<c_int>,
    lifetime: PhantomData<&'f mut ()>,
}

impl<'f> Frame<'f> {
    /// # Safety
    /// `state` is a VM's whose stack holds exactly the first `pinned` values of its registry, with
    /// [`ROOM`] above them.
    #[inline]
    pub(super) unsafe fn outermost(state: *mut ffi::lua_State, pinned: c_int) -> Self {
        Self {
            state,
            top: pinned,
            ceiling: pinned + ROOM,
            pinned,
            arguments: 0..0,
            lifetime: PhantomData,
        }
    }

    /// # Safety
    /// `state` is a VM's that has just called a C function, with [`ROOM`] above the arguments.
    #[inline]
    unsafe fn of_native(state: *mut ffi::lua_State) -> Self {
        // SAFETY: the state is open.
        let top = unsafe { ffi::lua_gettop(state) };
        Self {
            state,
            top,
            ceiling: top + ROOM,
            pinned: 0,
            arguments: 1..top + 1,
            lifetime: PhantomData,
        }
    }

    #[inline]
    fn inner<'s>(&self, top: c_int) -> Frame<'s> {
        Frame {
            top,
            arguments: 0..0,
            lifetime: PhantomData,
            ..*self
        }
    }

    #[inline]
    fn make_room(&self, slots: c_int) -> Stack {
        assert!(self.top + slots <= self.ceiling, "a frame is full");
        Stack {
            state: self.state,
            pinned: self.pinned,
        }
    }

    #[inline]
    fn truncate(&self, top: c_int) {
        // SAFETY: see above. No value above `top` can be named any more.
        unsafe { ffi::lua_settop(self.state, top) };
    }

    /// Takes charge of the value that has just been pushed.
    #[inline]
    fn pushed(&mut self) -> Slot<'f> {
        self.top += 1;
        Slot::new(self.top)
    }

    #[inline(always)]
    fn read(&self, slot: Slot<'f>) -> Value<'f> {
        // SAFETY: see above.
        self.read_as(slot, unsafe { ffi::lua_type(self.state, slot.index) })
    }

    #[inline(always)]
    fn read_as(&self, slot: Slot<'f>, lua_type: c_int) -> Value<'f> {
        let (state, index) = (self.state, slot.index);
        // SAFETY: see above. A string stays where it is for as long as it is on the stack.
        unsafe {
            match lua_type {
                ffi::LUA_TNIL => Value::Nil,
                ffi::LUA_TBOOLEAN => Value::Boolean(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                    Value::Integer(ffi::lua_tointeger(state, index))
                }
                ffi::LUA_TNUMBER => Value::Float(ffi::lua_tonumber(state, index)),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let start = ffi::lua_tolstring(state, index, &raw mut length);
                    Value::Text(slice::from_raw_parts(start.cast(), length))
                }
                ffi::LUA_TTABLE => Value::Table(Table(slot)),
                _ => Value::Function(Function(slot)),
            }
        }
    }

    /// Runs `work` in a frame of its own, whose values are dropped afterwards.
    #[inline(always)]
    pub fn scope<R>(&mut self, work: impl for<'s> FnOnce(&mut Frame<'s>) -> R) -> R {
        let mut inner = self.inner(self.top);
        let result = work(&mut inner);
        if inner.top != self.top {
            self.truncate(self.top);
        }
        result
    }

    /// A native's next argument, or nil when there are no more.
    #[inline]
    pub fn argument(&mut self) -> Value<'f> {
        self.arguments
            .next()
            .map_or(Value::Nil, |index| self.read(Slot::new(index)))
    }

    /// The key, in an `__index` function.
    #[inline]
    pub fn last_argument(&mut self) -> Value<'f> {
        self.arguments
            .next_back()
            .map_or(Value::Nil, |index| self.read(Slot::new(index)))
    }

    pub fn arguments_left(&self) -> usize {
        self.arguments.len()
    }

    /// Puts a value on the stack, so that it lasts as long as this frame.
    #[inline]
    pub fn value(&mut self, value: impl Push) -> Value<'f> {
        value.push(self.make_room(1));
        let slot = self.pushed();
        self.read(slot)
    }

    /// A number's text, as Lua writes it.
    pub fn number_text(&mut self, number: Value) -> &'f [u8] {
        if !matches!(number, Value::Integer(_) | Value::Float(_)) {
            return &[];
        }
        number.push(self.make_room(1));
        let slot = self.pushed();
        match self.read_as(slot, ffi::LUA_TSTRING) {
            Value::Text(text) => text,
            _ => &[],
        }
    }

    /// A table with room for `listed` items and `named` other entries.
    #[inline]
    pub fn new_table(&mut self, listed: usize, named: usize) -> Table<'f> {
        self.make_room(1);
        // SAFETY: see above. The sizes are those of data in memory, far below what Lua refuses.
        unsafe { ffi::lua_createtable(self.state, listed as c_int, named as c_int) };
        Table(self.pushed())
    }

    /// A list of what `make` gives for each of `items`.
    pub fn new_list<T>(
        &mut self,
        items: impl Iterator<Item = T> + Clone,
        mut make: impl for<'s> FnMut(&mut Frame<'s>, T) -> Value<'s>,
    ) -> Table<'f> {
        let list = self.new_table(items.clone().count(), 0);
        for (item, place) in items.zip(1..) {
            self.scope(|frame| {
                let value = make(frame, item);
                frame.set_item(list, place, value);
            });
        }
        list
    }

    #[inline]
    pub fn get(&mut self, table: Table<'_>, key: impl Push) -> Value<'f> {
        key.push(self.make_room(1));
        // SAFETY: see above.
        let lua_type = unsafe { ffi::lua_rawget(self.state, table.0.index) };
        let slot = self.pushed();
        self.read_as(slot, lua_type)
    }

    #[inline]
    pub fn item(&mut self, list: Table<'_>, place: i64) -> Value<'f> {
        self.make_room(1);
        // SAFETY: see above.
        let lua_type = unsafe { ffi::lua_rawgeti(self.state, list.0.index, place) };
        let slot = self.pushed();
        self.read_as(slot, lua_type)
    }

    /// `None` for anything but a number that is whole.
    #[inline(always)]
    pub fn get_integer(&mut self, table: Table<'_>, key: impl Push) -> Option<i64> {
        key.push(self.make_room(1));
        let slot = self.pushed();
        let mut is_whole = 0;
        // SAFETY: see above.
        unsafe {
            if ffi::lua_rawget(self.state, table.0.index) != ffi::LUA_TNUMBER {
                return None;
            }
            let number = ffi::lua_tointegerx(self.state, slot.index, &raw mut is_whole);
            (is_whole != 0).then_some(number)
        }
    }

    #[inline]
    pub fn is(&self, value: Value<'_>, kept: TableRef) -> bool {
        matches!(value, Value::Table(table) if self.address(table) == kept.address)
    }

    /// Whether `list` is `{ item }`.
    #[inline]
    pub fn holds_only(&mut self, list: Table<'_>, item: TableRef) -> bool {
        let first = self.item(list, 1);
        self.is(first, item) && self.count_entries(list) == 1
    }

    pub fn has(&mut self, table: Table<'_>, key: impl Push) -> bool {
        self.scope(|frame| !frame.get(table, key).is_nil())
    }

    /// Does nothing for a key that no table can have.
    #[inline]
    pub fn set(&mut self, table: Table<'_>, key: impl Push, value: impl Push) {
        if key.is_key() {
            let stack = self.make_room(2);
            key.push(stack);
            value.push(stack);
            // SAFETY: see above.
            unsafe { ffi::lua_rawset(self.state, table.0.index) };
        }
    }

    #[inline]
    pub fn set_item(&mut self, list: Table<'_>, place: i64, value: impl Push) {
        value.push(self.make_room(1));
        // SAFETY: see above.
        unsafe { ffi::lua_rawseti(self.state, list.0.index, place) };
    }

    #[inline]
    pub fn length(&self, list: Table<'_>) -> usize {
        // SAFETY: see above.
        unsafe { ffi::lua_rawlen(self.state, list.0.index) }
    }

    /// Visits each key and value, in no particular order. `visit` must add no key to `table`.
    #[inline]
    pub fn try_for_each<E>(
        &mut self,
        table: Table<'_>,
        mut visit: impl for<'s> FnMut(
            &mut Frame<'s>,
            Value<'s>,
            Value<'s>,
        ) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        Value::Nil.push(self.make_room(2));
        // SAFETY: see above. The key on top is the one that the last round gave.
        while unsafe { ffi::lua_next(self.state, table.0.index) } != 0 {
            let mut frame = self.inner(self.top + 2);
            let key = frame.read(Slot::new(self.top + 1));
            let value = frame.read(Slot::new(self.top + 2));
            if let Err(error) = visit(&mut frame, key, value) {
                self.truncate(self.top);
                return Err(error);
            }
            self.truncate(self.top + 1);
        }
        Ok(())
    }

    /// Like [`Self::try_for_each`], for a visit that cannot fail.
    #[inline]
    pub fn for_each(
        &mut self,
        table: Table<'_>,
        mut visit: impl for<'s> FnMut(&mut Frame<'s>, Value<'s>, Value<'s>),
    ) {
        let Ok(()) = self.try_for_each::<std::convert::Infallible>(table, |frame, key, value| {
            visit(frame, key, value);
            Ok(())
        });
    }

    #[inline]
    pub fn count_entries(&mut self, table: Table<'_>) -> usize {
        Value::Nil.push(self.make_room(2));
        let mut count = 0;
        // SAFETY: as in `try_for_each`.
        while unsafe { ffi::lua_next(self.state, table.0.index) } != 0 {
            self.truncate(self.top + 1);
            count += 1;
        }
        count
    }

    pub fn clear(&mut self, table: Table<'_>) {
        self.for_each(table, |frame, key, _| frame.set(table, key, Value::Nil));
    }

    #[inline]
    pub fn metatable(&mut self, table: Table<'_>) -> Option<Table<'f>> {
        self.make_room(1);
        // SAFETY: see above.
        let has_one = unsafe { ffi::lua_getmetatable(self.state, table.0.index) } != 0;
        has_one.then(|| Table(self.pushed()))
    }

    #[inline]
    pub fn has_metatable(&mut self, table: Table<'_>, wanted: TableRef) -> bool {
        self.scope(|frame| {
            frame
                .metatable(table)
                .is_some_and(|found| frame.address(found) == wanted.address)
        })
    }

    #[inline]
    pub fn set_metatable(&mut self, table: Table<'_>, metatable: TableRef) {
        metatable.push(self.make_room(1));
        // SAFETY: see above.
        unsafe { ffi::lua_setmetatable(self.state, table.0.index) };
    }

    pub fn remove_metatable(&mut self, table: Table<'_>) {
        Value::Nil.push(self.make_room(1));
        // SAFETY: see above.
        unsafe { ffi::lua_setmetatable(self.state, table.0.index) };
    }

    #[inline]
    pub fn address(&self, table: Table<'_>) -> Address {
        self.address_of(table.0)
    }

    pub fn function_address(&self, function: Function<'_>) -> Address {
        self.address_of(function.0)
    }

    #[inline]
    fn address_of(&self, slot: Slot<'_>) -> Address {
        // SAFETY: see above.
        Address(unsafe { ffi::lua_topointer(self.state, slot.index) }.addr())
    }

    /// Upvalues count from 1.
    pub fn upvalue(&mut self, function: Function<'_>, number: c_int) -> Option<Value<'f>> {
        self.make_room(1);
        // SAFETY: see above. Nothing is pushed when there is no such upvalue.
        if unsafe { ffi::lua_getupvalue(self.state, function.0.index, number) }.is_null() {
            return None;
        }
        let slot = self.pushed();
        Some(self.read(slot))
    }

    fn register(&mut self, value: impl Push) -> c_int {
        value.push(self.make_room(2));
        // SAFETY: see above.
        unsafe { ffi::luaL_ref(self.state, ffi::LUA_REGISTRYINDEX) }
    }

    pub fn keep_table(&mut self, table: Table<'_>) -> TableRef {
        TableRef {
            index: self.register(table),
            address: self.address(table),
        }
    }

    pub fn keep_new_table(&mut self) -> TableRef {
        self.scope(|frame| {
            let table = frame.new_table(0, 0);
            frame.keep_table(table)
        })
    }

    pub fn keep_text(&mut self, text: &str) -> TextRef {
        TextRef {
            index: self.register(text),
        }
    }

    pub fn keep_function(&mut self, function: Function<'_>) -> FunctionRef {
        FunctionRef {
            index: self.register(function),
        }
    }

    #[inline]
    pub fn table(&mut self, kept: TableRef) -> Table<'f> {
        Table(self.kept_slot(kept.index))
    }

    #[inline]
    fn kept_slot(&mut self, index: c_int) -> Slot<'f> {
        if index <= self.pinned {
            return Slot::new(index);
        }
        self.make_room(1).push_kept(index);
        self.pushed()
    }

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
        // SAFETY: see above. Loading is protected, and leaves either the function or the error.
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
        function: impl Push,
        arguments: &[&dyn Push],
    ) -> Result<[Value<'f>; N]> {
        let count = arguments.len() as c_int;
        let stack = self.make_room(2 + count + N as c_int);
        let handler = self.kept_slot(MESSAGE_HANDLER);
        function.push(stack);
        for argument in arguments {
            argument.push(stack);
        }
        // SAFETY: see above. The call is protected, and leaves either its results or the error.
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
        // SAFETY: see above.
        let budget = &unsafe { Runtime::of(self.state) }.budget;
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

    pub fn collect_garbage(&mut self) {
        // SAFETY: see above. The only finalizers are those of natives, which cannot raise.
        unsafe { ffi::lua_gc(self.state, ffi::LUA_GCCOLLECT) };
    }

    /// Makes `body` callable from Lua. Its error is raised there as a string.
    pub fn new_function(
        &mut self,
        body: impl for<'s> Fn(&mut Frame<'s>) -> Result<Value<'s>> + 'static,
    ) -> Function<'f> {
        let state = self.make_room(3).state;
        // SAFETY: see above. The userdata is aligned for a pointer, and is dropped once, by its finalizer.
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
    fn answer(&mut self, native: &Native, runtime: &Runtime) -> Option<c_int> {
        let mut result = native(self);
        if runtime.budget.is_out_of_memory() {
            self.collect_garbage();
            if runtime.budget.is_out_of_memory() {
                result = Err(OUT_OF_MEMORY.into());
            }
        }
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
        runtime.budget.is_lua_running.set(false);
        let results = Frame::of_native(state).answer(native, runtime);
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
