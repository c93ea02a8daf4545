//! The `data` tables of tiles, cells and the like that the running hook has asked for. They are stored in the
//! game when it ends.

use std::cell::RefCell;

use crate::engine::data;
use crate::lua::checks;
use crate::lua::data::{MAX_TILE_ENTRIES, Reading, build};
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Frame, Result, Table, TableRef, Value};

/// The work of reading one unit of [`data::Table::weight`].
const DATA_WORK: u64 = 128;

/// `K` says whose data a table is.
pub struct OpenData<K> {
    tables: TableRef,
    keys: RefCell<Vec<K>>,
    /// Each key's place in `tables`.
    slot: fn(K) -> i64,
}

impl<K: Copy> OpenData<K> {
    pub fn new(frame: &mut Frame, slot: fn(K) -> i64) -> Self {
        Self {
            tables: frame.keep_new_table(),
            keys: RefCell::default(),
            slot,
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.keys.borrow().is_empty()
    }

    /// The last to be opened comes first.
    pub fn keys(&self) -> Vec<K> {
        self.keys.borrow().iter().rev().copied().collect()
    }

    pub fn get<'f>(&self, frame: &mut Frame<'f>, key: K) -> Option<Table<'f>> {
        let tables = frame.table(self.tables);
        match frame.item(tables, (self.slot)(key)) {
            Value::Table(data) => Some(data),
            _ => None,
        }
    }

    /// `stored` gives what the game holds, if the hook has not asked before.
    pub fn open<'f>(
        &self,
        frame: &mut Frame<'f>,
        key: K,
        stored: impl FnOnce() -> data::Table,
    ) -> Table<'f> {
        if let Some(data) = self.get(frame, key) {
            return data;
        }
        let data = build(frame, &stored());
        self.set(frame, key, data);
        data
    }

    /// Follows `thing.data = new`. Messages call it `name`.
    pub fn assign<'f>(
        &self,
        frame: &mut Frame<'f>,
        key: K,
        new: Value<'f>,
        name: &str,
    ) -> Result<()> {
        let data = match new {
            Value::Nil => frame.new_table(0, 0),
            _ => checks::table(frame, new, name)?,
        };
        self.set(frame, key, data);
        Ok(())
    }

    /// Returns the table, if it was open.
    pub fn close<'f>(&self, frame: &mut Frame<'f>, key: K) -> Option<Table<'f>> {
        let data = self.get(frame, key)?;
        let slot = (self.slot)(key);
        self.keys
            .borrow_mut()
            .retain(|&other| (self.slot)(other) != slot);
        let tables = frame.table(self.tables);
        frame.set_item(tables, slot, Value::Nil);
        Some(data)
    }

    pub fn set(&self, frame: &mut Frame, key: K, data: Table) {
        if self.get(frame, key).is_none() {
            self.keys.borrow_mut().push(key);
        }
        let tables = frame.table(self.tables);
        frame.set_item(tables, (self.slot)(key), data);
    }

    /// What the hook has made of `old`, if that is something else. Messages call it `name`.
    pub fn changed(
        &self,
        sandbox: &Sandbox,
        frame: &mut Frame,
        key: K,
        old: &data::Table,
        name: &str,
    ) -> Result<Option<data::Table>> {
        let new = frame.scope(|frame| match self.get(frame, key) {
            Some(table) => read_data(sandbox, frame, table, old, name),
            None => Ok(old.clone()),
        })?;
        if new == *old {
            return Ok(None);
        }
        if !sandbox.may_change_game() {
            return Err(sandbox.forbidden_change(&format!("writing to {name}")));
        }
        Ok(Some(new))
    }

    /// Closes the tables whose keys `is_kept` refuses.
    pub fn retain(&self, frame: &mut Frame, mut is_kept: impl FnMut(K) -> bool) {
        let tables = frame.table(self.tables);
        self.keys.borrow_mut().retain(|&key| {
            let is_kept = is_kept(key);
            if !is_kept {
                frame.set_item(tables, (self.slot)(key), Value::Nil);
            }
            is_kept
        });
    }

    pub fn forget(&self, frame: &mut Frame) {
        self.retain(frame, |_| false);
    }
}

/// Messages call it `name`. If it still holds `previous`, the result is a clone of that.
pub fn read_data(
    sandbox: &Sandbox,
    frame: &mut Frame,
    table: Table,
    previous: &data::Table,
    name: &str,
) -> Result<data::Table> {
    let reading = Reading {
        name,
        max_entries: MAX_TILE_ENTRIES,
        previous,
    };
    let read = reading.of(frame, &sandbox.stand_ins, table)?;
    sandbox.budget.charge(read.weight() as u64 * DATA_WORK)?;
    Ok(read)
}
