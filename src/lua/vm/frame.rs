//! Rust's part of the Lua stack. `tables`, `calls`, `natives` and others add what it can do there.
//!
//! Each `unsafe` block of theirs and here relies on the same facts: the state is open, `top` is the stack's true height,
//! `make_room` has been called for what is pushed, a [`Table`] is a table that is still on the stack, and
//! no raw operation can raise.

use std::ffi::c_int;
use std::marker::PhantomData;
use std::slice;

use mlua_sys as ffi;

use super::push::{Pushable, Stack};
use super::value::{Address, Function, FunctionRef, Slot, Table, TableRef, TextRef, Value};

/// The slots that Rust may fill. Loops use [`Frame::scope`], so the most is taken by the deepest data.
pub(super) const ROOM: c_int = 400;

/// The values that it makes stay on the stack until it ends.
pub struct Frame<'f> {
    pub(super) state: *mut ffi::lua_State,
    pub(super) top: c_int,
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
    /// `state` is a VM's that is in a C function or a hook, with `room` free slots on its stack.
    #[inline]
    pub(super) unsafe fn on_top(state: *mut ffi::lua_State, room: c_int) -> Self {
        // SAFETY: the state is open.
        let top = unsafe { ffi::lua_gettop(state) };
        Self {
            state,
            top,
            ceiling: top + room,
            pinned: 0,
            arguments: 1..top + 1,
            lifetime: PhantomData,
        }
    }

    #[inline]
    pub(super) fn inner<'s>(&self, top: c_int) -> Frame<'s> {
        Frame {
            top,
            arguments: 0..0,
            lifetime: PhantomData,
            ..*self
        }
    }

    #[inline]
    pub(super) fn make_room(&self, slots: c_int) -> Stack {
        assert!(self.top + slots <= self.ceiling, "a frame is full");
        Stack {
            state: self.state,
            pinned: self.pinned,
        }
    }

    #[inline]
    pub(super) fn truncate(&self, top: c_int) {
        // SAFETY: see above. No value above `top` can be named any more.
        unsafe { ffi::lua_settop(self.state, top) };
    }

    /// Takes charge of the value that has just been pushed.
    #[inline]
    pub(super) fn pushed(&mut self) -> Slot<'f> {
        self.top += 1;
        Slot::new(self.top)
    }

    #[inline(always)]
    pub(super) fn read(&self, slot: Slot<'f>) -> Value<'f> {
        // SAFETY: see above.
        self.read_as(slot, unsafe { ffi::lua_type(self.state, slot.index) })
    }

    #[inline(always)]
    pub(super) fn read_as(&self, slot: Slot<'f>, lua_type: c_int) -> Value<'f> {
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
    pub fn value(&mut self, value: impl Pushable) -> Value<'f> {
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

    pub fn function_address(&self, function: Function<'_>) -> Address {
        self.address_of(function.0)
    }

    #[inline]
    pub(super) fn address_of(&self, slot: Slot<'_>) -> Address {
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

    fn register(&mut self, value: impl Pushable) -> c_int {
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
    pub(super) fn kept_slot(&mut self, index: c_int) -> Slot<'f> {
        if index <= self.pinned {
            return Slot::new(index);
        }
        self.make_room(1).push_kept(index);
        self.pushed()
    }
}
