//! Raw access to tables, which never runs a metamethod.

use std::ffi::c_int;

use mlua_sys as ffi;

use super::frame::Frame;
use super::push::Pushable;
use super::value::{Address, Slot, Table, TableRef, Value};

impl<'f> Frame<'f> {
    /// A table with room for `listed` items and `named` other entries.
    #[inline]
    pub fn new_table(&mut self, listed: usize, named: usize) -> Table<'f> {
        self.make_room(1);
        // SAFETY: see `frame`. The sizes are those of data in memory, far below what Lua refuses.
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
    pub fn get(&mut self, table: Table<'_>, key: impl Pushable) -> Value<'f> {
        key.push(self.make_room(1));
        // SAFETY: see `frame`.
        let lua_type = unsafe { ffi::lua_rawget(self.state, table.0.index) };
        let slot = self.pushed();
        self.read_as(slot, lua_type)
    }

    #[inline]
    pub fn item(&mut self, list: Table<'_>, place: i64) -> Value<'f> {
        self.make_room(1);
        // SAFETY: see `frame`.
        let lua_type = unsafe { ffi::lua_rawgeti(self.state, list.0.index, place) };
        let slot = self.pushed();
        self.read_as(slot, lua_type)
    }

    /// `None` for anything but a number that is whole.
    #[inline(always)]
    pub fn get_integer(&mut self, table: Table<'_>, key: impl Pushable) -> Option<i64> {
        key.push(self.make_room(1));
        let slot = self.pushed();
        let mut is_whole = 0;
        // SAFETY: see `frame`.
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

    pub fn has(&mut self, table: Table<'_>, key: impl Pushable) -> bool {
        self.scope(|frame| !frame.get(table, key).is_nil())
    }

    /// Does nothing for a key that no table can have.
    #[inline]
    pub fn set(&mut self, table: Table<'_>, key: impl Pushable, value: impl Pushable) {
        if key.is_key() {
            let stack = self.make_room(2);
            key.push(stack);
            value.push(stack);
            // SAFETY: see `frame`.
            unsafe { ffi::lua_rawset(self.state, table.0.index) };
        }
    }

    #[inline]
    pub fn set_item(&mut self, list: Table<'_>, place: i64, value: impl Pushable) {
        value.push(self.make_room(1));
        // SAFETY: see `frame`.
        unsafe { ffi::lua_rawseti(self.state, list.0.index, place) };
    }

    #[inline]
    pub fn length(&self, list: Table<'_>) -> usize {
        // SAFETY: see `frame`.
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
        // SAFETY: see `frame`. The key on top is the one that the last round gave.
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
        // SAFETY: see `frame`.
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
        // SAFETY: see `frame`.
        unsafe { ffi::lua_setmetatable(self.state, table.0.index) };
    }

    pub fn remove_metatable(&mut self, table: Table<'_>) {
        Value::Nil.push(self.make_room(1));
        // SAFETY: see `frame`.
        unsafe { ffi::lua_setmetatable(self.state, table.0.index) };
    }

    #[inline]
    pub fn address(&self, table: Table<'_>) -> Address {
        self.address_of(table.0)
    }
}
