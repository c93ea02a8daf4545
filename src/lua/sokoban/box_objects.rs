//! Keeps track of the boxes that the running hook has been given, and of their `data`.

use std::cell::Cell;

use crate::board::Pos;
use crate::engine::data;
use crate::lua::api::cell::{self, slot};
use crate::lua::api::open_data::OpenData;
use crate::lua::checks::Coordinates;
use crate::lua::vm::{Frame, Table, TableRef, Value};

/// A box is a plain `{ x =, y = }`, so that a mod can store it. A metatable that the mod does not see adds
/// the `data` of the box that stands there.
pub struct BoxObjects {
    /// Of those from `game:box`, which follow their box and take no other fields.
    pub(super) strict: TableRef,
    /// Of those in `game:boxes()` and `move`, which stay where they are and are the mod's to change.
    pub(super) lenient: TableRef,
    /// Those from `game:box`, by [`slot`].
    live: TableRef,
    has_live: Cell<bool>,
    pub(super) data: OpenData<Pos>,
}

impl BoxObjects {
    pub fn new(frame: &mut Frame) -> Self {
        Self {
            strict: frame.keep_new_table(),
            lenient: frame.keep_new_table(),
            live: frame.keep_new_table(),
            has_live: Cell::new(false),
            data: OpenData::new(frame, slot),
        }
    }

    /// The box at `pos`, wherever the hook moves it.
    pub fn live<'f>(&self, frame: &mut Frame<'f>, pos: Pos) -> Table<'f> {
        let object = self.take_live(frame, pos).unwrap_or_else(|| {
            let new = cell::new(frame, pos);
            frame.set_metatable(new, self.strict);
            new
        });
        self.put_live(frame, pos, object);
        object
    }

    /// Where a box stands now.
    pub fn place<'f>(&self, frame: &mut Frame<'f>, pos: Pos) -> Table<'f> {
        let place = cell::new(frame, pos);
        frame.set_metatable(place, self.lenient);
        place
    }

    /// One whose `x` or `y` the mod has changed is the mod's own table from then on.
    fn take_live<'f>(&self, frame: &mut Frame<'f>, pos: Pos) -> Option<Table<'f>> {
        if !self.has_live.get() {
            return None;
        }
        let live = frame.table(self.live);
        let Value::Table(object) = frame.item(live, slot(pos)) else {
            return None;
        };
        frame.set_item(live, slot(pos), Value::Nil);
        (cell::place_of(frame, object) == Some(pos)).then_some(object)
    }

    fn put_live(&self, frame: &mut Frame, pos: Pos, object: Table) {
        let live = frame.table(self.live);
        frame.set_item(live, slot(pos), object);
        self.has_live.set(true);
    }

    pub fn follow_move(&self, frame: &mut Frame, from: Pos, to: Pos) {
        if let Some(object) = self.take_live(frame, from) {
            Coordinates::of(to).store(frame, object);
            self.put_live(frame, to, object);
        }
        if let Some(data) = self.data.close(frame, from) {
            self.data.set(frame, to, data);
        }
    }

    /// The hook can still read the box's data, which `stored` gives.
    pub fn follow_removal(
        &self,
        frame: &mut Frame,
        pos: Pos,
        stored: impl FnOnce() -> data::Table,
    ) {
        if let Some(object) = self.take_live(frame, pos) {
            let data = self.data.open(frame, pos, stored);
            frame.remove_metatable(object);
            frame.set(object, c"data", data);
        }
        self.data.close(frame, pos);
    }

    /// Whether the running hook has left nothing to be stored or forgotten.
    #[inline]
    pub fn is_settled(&self) -> bool {
        !self.has_live.get() && self.data.is_empty()
    }

    pub fn forget(&self, frame: &mut Frame) {
        if self.has_live.take() {
            let live = frame.table(self.live);
            frame.clear(live);
        }
        self.data.forget(frame);
    }
}
