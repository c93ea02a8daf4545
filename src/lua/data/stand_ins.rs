//! Tables that stand in for others, which is how the host learns what a mod touches.
//!
//! A *sealed* table is one that the mod's file left behind. Its entries have moved to a shadow, so every
//! write is noticed; see `sandbox/seals.lua`. A *lazy* table is a large part of `mod.state`. It starts each
//! step empty, and fetches an entry from the game's state when the mod first asks for it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::convert::{as_key, build, fill, key_value, store};
use crate::engine::data::{self, Change, Key};
use crate::lua::checks;
use crate::lua::vm::{Address, Frame, Result, Table, TableRef, Value};

/// What `getmetatable` gives for the host's own objects.
pub const LOCKED: &str = "locked";
/// Data of this weight or less is cheaper to build and read back whole.
const LIGHT: usize = 256;

#[derive(Clone)]
pub(super) struct Lazy {
    /// What it holds under the keys that the mod has not touched.
    pub base: data::Table,
    /// How far below `mod.state` it was found.
    pub depth: usize,
    /// The last answer to `#`.
    length: i64,
    is_fetched_whole: bool,
}

pub struct StandIns {
    /// Each sealed table's shadow.
    pub shadows: TableRef,
    /// The metatable that the mod gave a sealed table, if any.
    pub own_metatables: TableRef,
    /// For each lazy table, the set of keys that have been fetched or written.
    pub touched: TableRef,
    /// A key. A metatable that has it is the host's, and its value is the table's own metatable or false.
    pub disguised: TableRef,
    /// A key. A metatable that has it is that of a read-only view, and its value is what the view shows.
    pub viewed: TableRef,
    /// The metatable of `mod.state` itself.
    pub root_metatable: TableRef,
    /// The same, while it is lazy.
    lazy_root_metatable: TableRef,
    pub(super) lazy_metatable: TableRef,
    pub(super) lazy: RefCell<FxHashMap<Address, Lazy>>,
    /// Room for a reading's changes, kept so that a hook's end need not allocate.
    pub(super) changes: Cell<Vec<Change>>,
}

type Metamethod = for<'f> fn(&StandIns, &mut Frame<'f>, Table<'f>) -> Result<Value<'f>>;

impl StandIns {
    pub fn new(frame: &mut Frame) -> Rc<Self> {
        let stand_ins = Rc::new(Self {
            shadows: frame.keep_new_table(),
            own_metatables: frame.keep_new_table(),
            touched: frame.keep_new_table(),
            disguised: frame.keep_new_table(),
            viewed: frame.keep_new_table(),
            root_metatable: frame.keep_new_table(),
            lazy_root_metatable: frame.keep_new_table(),
            lazy_metatable: frame.keep_new_table(),
            lazy: RefCell::default(),
            changes: Cell::default(),
        });
        let lazy = frame.table(stand_ins.lazy_metatable);
        let root = frame.table(stand_ins.root_metatable);
        let lazy_root = frame.table(stand_ins.lazy_root_metatable);
        let mut define = |metatable: Table, name: &str, body: Metamethod| {
            let stand_ins = stand_ins.clone();
            let function = frame.new_function(move |frame| match frame.argument() {
                Value::Table(table) => body(&stand_ins, frame, table),
                _ => Ok(Value::Nil),
            });
            frame.set(metatable, name, function);
        };
        for metatable in [lazy, lazy_root] {
            define(metatable, "__index", Self::index);
            define(metatable, "__newindex", Self::new_index);
        }
        define(lazy, "__len", Self::length);
        define(root, "__len", Self::root_length);
        define(lazy_root, "__len", Self::root_length);
        frame.set(root, c"__metatable", LOCKED);
        frame.set(lazy_root, c"__metatable", LOCKED);
        stand_ins
    }

    pub fn is_light(data: &data::Table) -> bool {
        data.weight() <= LIGHT
    }

    /// Makes `root`, which is empty, a mod's state.
    pub fn fill_root(&self, frame: &mut Frame, root: Table, data: &data::Table) {
        if Self::is_light(data) {
            fill(frame, root, data);
        } else {
            frame.set_metatable(root, self.lazy_root_metatable);
            self.make_lazy(frame, root, data, 0);
        }
    }

    /// Empties `root`, lazy or not.
    pub fn clear_root(&self, frame: &mut Frame, root: Table) {
        frame.clear(root);
        frame.set_metatable(root, self.root_metatable);
        if self
            .lazy
            .borrow_mut()
            .remove(&frame.address(root))
            .is_some()
        {
            let touched = frame.table(self.touched);
            frame.set(touched, root, Value::Nil);
        }
    }

    #[inline]
    pub fn has_lazy(&self) -> bool {
        !self.lazy.borrow().is_empty()
    }

    /// Lets go of the last step's lazy tables.
    pub fn forget_lazy(&self, frame: &mut Frame) {
        self.lazy.borrow_mut().clear();
        let touched = frame.table(self.touched);
        frame.clear(touched);
    }

    fn make_lazy(&self, frame: &mut Frame, table: Table, data: &data::Table, depth: usize) {
        let lazy = Lazy {
            base: data.clone(),
            depth,
            length: data.list_length(),
            is_fetched_whole: false,
        };
        self.lazy.borrow_mut().insert(frame.address(table), lazy);
        let touched = frame.table(self.touched);
        let keys = frame.new_table(0, 0);
        frame.set(touched, table, keys);
    }

    fn build_inner<'f>(
        &self,
        frame: &mut Frame<'f>,
        data: &data::Table,
        depth: usize,
    ) -> Table<'f> {
        if Self::is_light(data) {
            return build(frame, data);
        }
        let table = frame.new_table(0, 0);
        frame.set_metatable(table, self.lazy_metatable);
        self.make_lazy(frame, table, data, depth);
        table
    }

    /// What is known of a lazy table, and its touched keys. `None` for any other table.
    #[inline]
    pub(super) fn as_lazy<'f>(
        &self,
        frame: &mut Frame<'f>,
        table: Table,
    ) -> Option<(Lazy, Table<'f>)> {
        if !self.has_lazy() {
            return None;
        }
        let keys = lookup(frame, self.touched, table)?;
        let lazy = self.lazy.borrow().get(&frame.address(table))?.clone();
        Some((lazy, keys))
    }

    pub(super) fn update(&self, address: Address, change: impl FnOnce(&mut Lazy)) {
        if let Some(lazy) = self.lazy.borrow_mut().get_mut(&address) {
            change(lazy);
        }
    }

    /// The metatable that `table` has when it wears no disguise; see `sandbox/next.lua`.
    #[inline]
    pub(super) fn metatable_of<'f>(
        &self,
        frame: &mut Frame<'f>,
        table: Table,
    ) -> Option<Table<'f>> {
        let worn = frame.metatable(table)?;
        match frame.get(worn, self.disguised) {
            Value::Nil => Some(worn),
            Value::Table(own) => Some(own),
            _ => None,
        }
    }

    pub fn shadow_of<'f>(&self, frame: &mut Frame<'f>, table: Table) -> Option<Table<'f>> {
        lookup(frame, self.shadows, table)
    }

    /// What a read-only view shows, if `metatable` is that of one; see `sandbox/values.lua`.
    pub(super) fn viewed_through<'f>(
        &self,
        frame: &mut Frame<'f>,
        metatable: Table,
    ) -> Option<Table<'f>> {
        match frame.get(metatable, self.viewed) {
            Value::Table(viewed) => Some(viewed),
            _ => None,
        }
    }

    /// A table whose raw entries are the ones that the mod sees in `table`.
    #[inline]
    pub fn contents<'f>(&self, frame: &mut Frame<'f>, table: Table<'f>) -> Table<'f> {
        if frame.metatable(table).is_none() {
            return table;
        }
        if let Some((lazy, keys)) = self.as_lazy(frame, table)
            && !lazy.is_fetched_whole
        {
            for entry in lazy.base.entries() {
                self.fetch(frame, table, keys, entry, lazy.depth);
            }
            self.update(frame.address(table), |lazy| lazy.is_fetched_whole = true);
        }
        self.shadow_of(frame, table).unwrap_or(table)
    }

    /// An entry is fetched only once, so that the mod can remove it.
    fn fetch(
        &self,
        frame: &mut Frame,
        table: Table,
        keys: Table,
        entry: &data::Entry,
        depth: usize,
    ) {
        let key = key_value(&entry.key);
        if !frame.has(keys, key) {
            frame.set(keys, key, true);
            store(frame, table, entry, |frame, inner| {
                self.build_inner(frame, inner, depth + 1)
            });
        }
    }

    fn index<'f>(&self, frame: &mut Frame<'f>, table: Table<'f>) -> Result<Value<'f>> {
        let key = frame.argument();
        let Some((lazy, keys)) = self.as_lazy(frame, table) else {
            return Ok(Value::Nil);
        };
        if let Some(entry) = as_key(key).and_then(|key| lazy.base.entry(key)) {
            self.fetch(frame, table, keys, entry, lazy.depth);
        }
        Ok(frame.get(table, key))
    }

    fn new_index<'f>(&self, frame: &mut Frame<'f>, table: Table<'f>) -> Result<Value<'f>> {
        let key = checks::take_key(frame)?;
        let value = frame.argument();
        if let Some((_, keys)) = self.as_lazy(frame, table) {
            frame.set(keys, key, true);
        }
        frame.set(table, key, value);
        Ok(Value::Nothing)
    }

    /// As in Lua, a hole that is made in a list does not shorten it, unless it is at the end.
    fn length<'f>(&self, frame: &mut Frame<'f>, table: Table<'f>) -> Result<Value<'f>> {
        let Some((lazy, keys)) = self.as_lazy(frame, table) else {
            return Ok(Value::Integer(frame.length(table) as i64));
        };
        let mut length = lazy.length;
        while length > 0 && !has_item(frame, table, keys, &lazy, length) {
            length -= 1;
        }
        while has_item(frame, table, keys, &lazy, length + 1) {
            length += 1;
        }
        self.update(frame.address(table), |lazy| lazy.length = length);
        Ok(Value::Integer(length))
    }

    /// `mod.state` is one table in every step, so Lua's own `#` would depend on what it once held. This one
    /// ends at the first gap.
    fn root_length<'f>(&self, frame: &mut Frame<'f>, table: Table<'f>) -> Result<Value<'f>> {
        let mut length = 0;
        let Some((lazy, keys)) = self.as_lazy(frame, table) else {
            while frame.has(table, length + 1) {
                length += 1;
            }
            return Ok(Value::Integer(length));
        };
        length = lazy.base.list_length();
        frame.for_each(keys, |frame, key, _| {
            if let Value::Integer(place @ 1..) = key
                && !frame.has(table, place)
            {
                length = length.min(place - 1);
            }
        });
        while has_item(frame, table, keys, &lazy, length + 1) {
            length += 1;
        }
        Ok(Value::Integer(length))
    }
}

fn has_item(frame: &mut Frame, table: Table, keys: Table, lazy: &Lazy, place: i64) -> bool {
    if frame.has(keys, place) {
        frame.has(table, place)
    } else {
        lazy.base.entry(Key::Integer(place)).is_some()
    }
}

/// The table that `map` has under `key`.
pub(super) fn lookup<'f>(frame: &mut Frame<'f>, map: TableRef, key: Table) -> Option<Table<'f>> {
    let map = frame.table(map);
    match frame.get(map, key) {
        Value::Table(found) => Some(found),
        _ => None,
    }
}
