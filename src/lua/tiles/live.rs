//! Keeps track of the live tiles that hooks are given.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::board::Pos;
use crate::games::tiles::{Placed, TileId, Turn};
use crate::lua::api::open_data::OpenData;
use crate::lua::vm::{Address, Frame, Table, TableRef, Value};

/// Twice the largest board. Only a hook that sets tile after tile makes more.
const MAX_KEPT: usize = 2048;

/// A live tile is an empty table that stands for a [`TileId`]. Since a mod cannot keep one from hook to
/// hook, the same tables serve them all.
pub struct LiveTiles {
    pub metatable: TableRef,
    by_id: TableRef,
    ids: RefCell<FxHashMap<Address, TileId>>,
    pub data: OpenData<TileId>,
    /// The tiles that the running hook took off the board, which it may still read or put back.
    removed: RefCell<FxHashMap<TileId, Placed>>,
}

impl LiveTiles {
    pub fn new(frame: &mut Frame) -> Self {
        Self {
            metatable: frame.keep_new_table(),
            by_id: frame.keep_new_table(),
            ids: RefCell::default(),
            data: OpenData::new(frame, slot),
            removed: RefCell::default(),
        }
    }

    #[inline]
    pub fn tile<'f>(&self, frame: &mut Frame<'f>, id: TileId) -> Table<'f> {
        let by_id = frame.table(self.by_id);
        if let Value::Table(tile) = frame.item(by_id, slot(id)) {
            return tile;
        }
        let tile = frame.new_table(0, 0);
        frame.set_metatable(tile, self.metatable);
        frame.set_item(by_id, slot(id), tile);
        self.ids.borrow_mut().insert(frame.address(tile), id);
        tile
    }

    /// `None` for any other table, and for a tile that the console has kept.
    #[inline]
    pub fn id_of(&self, address: Address) -> Option<TileId> {
        self.ids.borrow().get(&address).copied()
    }

    /// Where a tile is, or was when the running hook took it off the board.
    #[inline]
    pub fn find(&self, turn: &Turn, id: TileId) -> Option<Placed> {
        match turn.find(id) {
            Some(at) => Some(Placed {
                at,
                tile: turn.state.board.cell(at),
            }),
            None => self.removed.borrow().get(&id).copied(),
        }
    }

    /// `changed` is where [`Self::find`] found it.
    pub fn change(&self, turn: &mut Turn, id: TileId, changed: Placed) {
        match self.removed.borrow_mut().get_mut(&id) {
            Some(removed) => *removed = changed,
            None => turn.set(changed.at, changed.tile, Some(id)),
        }
    }

    /// Replaces a cell. A `source` that is put back stays the same tile, and one that is still elsewhere
    /// is copied.
    pub fn put(&self, turn: &mut Turn, new: Placed, source: Option<TileId>) {
        let mut removed = self.removed.borrow_mut();
        let old_id = turn.id_at(new.at);
        let id = source.filter(|id| old_id == source || removed.remove(id).is_some());
        if let Some(old) = old_id
            && old_id != id
        {
            removed.insert(
                old,
                Placed {
                    at: new.at,
                    tile: turn.state.board.cell(new.at),
                },
            );
        }
        turn.set(new.at, new.tile, id);
    }

    /// Follows a change of shape. A tile that the running hook took off a cell that is gone is gone too.
    pub fn reshape(&self, frame: &mut Frame, old_width: usize, turn: &Turn) {
        self.removed.borrow_mut().retain(|_, removed| {
            let index = usize::from(removed.at);
            let pos = Pos::new((index % old_width) as i32, (index / old_width) as i32);
            let at = turn.state.board.index_of(pos);
            removed.at = at.unwrap_or(removed.at);
            at.is_some()
        });
        self.data.retain(frame, |id| self.find(turn, id).is_some());
    }

    /// Whether the running hook has left nothing to be stored or forgotten.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.data.is_empty() && self.removed.borrow().is_empty()
    }

    pub fn end_hook(&self, frame: &mut Frame) {
        self.data.forget(frame);
        self.removed.borrow_mut().clear();
        if self.ids.borrow().len() > MAX_KEPT {
            self.forget(frame);
        }
    }

    /// Disowns every tile that has been given out.
    pub fn forget(&self, frame: &mut Frame) {
        let by_id = frame.table(self.by_id);
        frame.clear(by_id);
        self.data.forget(frame);
        self.ids.take();
        self.removed.take();
    }
}

#[inline]
fn slot(id: TileId) -> i64 {
    i64::from(id.0) + 1
}
