//! Keeps track of the cells that the running hook has been given, and of their `data`.

use std::cell::Cell;

use super::cell::{self, slot};
use super::open_data::OpenData;
use crate::board::Pos;
use crate::lua::vm::{Frame, Table, TableRef, Value};

/// A cell is a plain `{ x =, y = }`, so that a mod can store it. A metatable that the mod does not see adds
/// `symbol` and `data`.
pub struct CellObjects {
    /// Of the cells that `game` gives, which take no other fields.
    pub(super) strict: TableRef,
    /// Of the cells that the player picked, which are the mod's to change.
    pub(super) lenient: TableRef,
    /// By [`slot`], so that a cell is one table throughout a hook, and can be a key.
    given: TableRef,
    has_given: Cell<bool>,
    pub(super) data: OpenData<Pos>,
}

impl CellObjects {
    pub(super) fn new(frame: &mut Frame) -> Self {
        Self {
            strict: frame.keep_new_table(),
            lenient: frame.keep_new_table(),
            given: frame.keep_new_table(),
            has_given: Cell::new(false),
            data: OpenData::new(frame, slot),
        }
    }

    pub fn cell<'f>(&self, frame: &mut Frame<'f>, pos: Pos) -> Table<'f> {
        self.known(frame, pos).unwrap_or_else(|| {
            let new = cell::new(frame, pos);
            frame.set_metatable(new, self.strict);
            self.remember(frame, pos, new);
            new
        })
    }

    /// The table that stands for `pos` in this hook, if one does yet.
    pub(super) fn known<'f>(&self, frame: &mut Frame<'f>, pos: Pos) -> Option<Table<'f>> {
        let given = frame.table(self.given);
        match frame.item(given, slot(pos)) {
            Value::Table(known) if cell::place_of(frame, known) == Some(pos) => Some(known),
            _ => None,
        }
    }

    fn remember(&self, frame: &mut Frame, pos: Pos, cell: Table) {
        let given = frame.table(self.given);
        frame.set_item(given, slot(pos), cell);
        self.has_given.set(true);
    }

    pub fn list<'f>(&self, frame: &mut Frame<'f>, cells: &[Pos]) -> Table<'f> {
        frame.new_list(cells.iter(), |frame, &pos| self.cell(frame, pos).into())
    }

    /// The cells of an action. One that was picked twice is two tables.
    pub fn picked<'f>(&self, frame: &mut Frame<'f>, cells: &[Pos]) -> Table<'f> {
        frame.new_list(cells.iter(), |frame, &pos| {
            let cell = cell::new(frame, pos);
            frame.set_metatable(cell, self.lenient);
            if self.known(frame, pos).is_none() {
                self.remember(frame, pos, cell);
            }
            cell.into()
        })
    }

    /// Whether the running hook has left nothing to be stored or forgotten.
    #[inline]
    pub fn is_settled(&self) -> bool {
        !self.has_given.get() && self.data.is_empty()
    }

    pub fn forget(&self, frame: &mut Frame) {
        if self.has_given.take() {
            let given = frame.table(self.given);
            frame.clear(given);
        }
        self.data.forget(frame);
    }
}
