//! Follows tiles through what hooks do to the board, so that a live tile stays the same tile and the
//! changes can be animated.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::cell::Cell;
use super::event::Event;
use crate::board::{CellIndex, Pos};

/// A tile that was there before the edits has the index of its cell. Later ones count on from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileId(pub u32);

impl TileId {
    fn first_in(index: CellIndex) -> Self {
        Self(index.into())
    }

    fn origin(self, board: &Board) -> Option<CellIndex> {
        ((self.0 as usize) < board.cells().len()).then_some(self.0 as CellIndex)
    }
}

#[derive(Default)]
pub struct Edits {
    /// For each cell. It is empty until the first edit.
    ids: Vec<Option<TileId>>,
    last_id: u32,
    /// Kept only if the changes are to be reported.
    reported: Option<Reported>,
}

/// The board as it was last reported, and the joins since.
struct Reported {
    board: Board,
    ids: Vec<Option<TileId>>,
    last_id: u32,
    joins: Vec<Join>,
}

pub(super) struct Join {
    pub sources: Vec<TileId>,
    pub result: TileId,
    pub at: Pos,
    pub tile: Cell,
}

impl Edits {
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        !self.ids.is_empty()
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.ids.clear();
    }

    /// Comes before every change to `board`.
    pub(super) fn open(&mut self, board: &Board, is_reported: bool) {
        if self.is_open() {
            return;
        }
        self.ids
            .extend(board.indices().map(|index| first_id(board, index)));
        self.last_id = self.ids.len() as u32;
        self.reported = is_reported.then(|| self.as_reported(board));
    }

    fn as_reported(&self, board: &Board) -> Reported {
        Reported {
            board: board.clone(),
            ids: self.ids.clone(),
            last_id: self.last_id,
            joins: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn id_at(&self, board: &Board, index: CellIndex) -> Option<TileId> {
        match self.ids.get(usize::from(index)) {
            Some(&id) => id,
            None => first_id(board, index),
        }
    }

    /// Where a tile is now.
    #[inline]
    pub(super) fn find(&self, board: &Board, id: TileId) -> Option<CellIndex> {
        let unmoved = id
            .origin(board)
            .filter(|&origin| self.id_at(board, origin) == Some(id));
        unmoved.or_else(|| {
            self.ids
                .iter()
                .position(|&other| other == Some(id))
                .map(|index| index as CellIndex)
        })
    }

    pub(super) fn fresh_id(&mut self) -> TileId {
        self.last_id += 1;
        TileId(self.last_id)
    }

    pub(super) fn set(&mut self, index: CellIndex, id: Option<TileId>) {
        self.ids[usize::from(index)] = id;
    }

    pub(super) fn swap(&mut self, a: CellIndex, b: CellIndex) {
        self.ids.swap(a.into(), b.into());
    }

    /// Whether a tile has come since the last report, so that it cannot yet be seen to travel.
    pub(super) fn is_unreported(&self, id: TileId) -> bool {
        self.reported.as_ref().is_some_and(|it| id.0 > it.last_id)
    }

    pub(super) fn note_join(&mut self, join: Join) {
        if let Some(reported) = &mut self.reported {
            reported.joins.push(join);
        }
    }

    /// Follows a change of shape, from `old` to `new`.
    pub(super) fn reshape(&mut self, old: &Board, new: &Board) {
        let id_at = |index| {
            let pos = new.pos_of(index);
            new.index_of(pos)?;
            self.ids[usize::from(old.index_of(pos)?)]
        };
        self.ids = new.indices().map(id_at).collect();
    }

    /// What has changed since the last report, if changes are reported. Tiles keep their ids.
    pub(super) fn report(&mut self, board: &Board) -> Vec<Event> {
        let Some(before) = self.reported.take() else {
            return Vec::new();
        };
        self.reported = Some(self.as_reported(board));
        before.events(board, &self.ids)
    }

    /// Like [`Self::report`], but ids start afresh after it.
    pub(super) fn close(&mut self, board: &Board) -> Vec<Event> {
        let events = self.reported.take().map(|it| it.events(board, &self.ids));
        self.clear();
        events.unwrap_or_default()
    }
}

impl Reported {
    /// Each tile that is accounted for is taken off the old board, which leaves those that vanished.
    fn events(mut self, board: &Board, ids: &[Option<TileId>]) -> Vec<Event> {
        let origins = places_of(&self.ids);
        let mut places = places_of(ids);
        let mut events = Vec::new();
        for join in std::mem::take(&mut self.joins) {
            let place = places.remove(&join.result);
            let at = place.map_or(join.at, |index| board.pos_of(index));
            for &origin in join.sources.iter().filter_map(|id| origins.get(id)) {
                self.take_tile(origin, at, &mut events);
            }
            let tile = board.tile(place.map_or(join.tile, |index| board.cell(index)));
            events.push(Event::Merged {
                at,
                tile: tile.clone(),
            });
            if place.is_none() {
                events.push(Event::Vanished { at, tile });
            }
        }
        for (index, id) in board.indices().zip(ids) {
            let Some(id) = id.filter(|id| places.contains_key(id)) else {
                continue;
            };
            let at = board.pos_of(index);
            let cell = board.cell(index);
            // A tile that was set on top of another reads as that one changing.
            let replaced = || {
                let origin = self.board.index_of(at)?;
                let old_id = self.ids[usize::from(origin)]?;
                (!places.contains_key(&old_id)).then_some(origin)
            };
            let origin = origins.get(&id).copied().or_else(replaced);
            let tile = board.tile(cell);
            match origin.filter(|&origin| !self.board.cell(origin).is_empty()) {
                None => events.push(Event::Appeared { at, tile }),
                Some(origin) => {
                    let old = self.take_tile(origin, at, &mut events);
                    if old.without_data() != cell.without_data() {
                        events.push(Event::Changed { at, tile });
                    }
                }
            }
        }
        let vanished = self.board.tiles();
        events.extend(vanished.map(|(at, tile)| Event::Vanished { at, tile }));
        self.add_cell_events(board, &mut events);
        events
    }

    /// Accounts for the tile at `origin` as having gone to `to`.
    fn take_tile(&mut self, origin: CellIndex, to: Pos, events: &mut Vec<Event>) -> Cell {
        let from = self.board.pos_of(origin);
        if from != to {
            events.push(Event::Slid { from, to });
        }
        let tile = self.board.cell(origin);
        self.board.set(origin, Cell::EMPTY);
        tile
    }

    fn add_cell_events(&self, board: &Board, events: &mut Vec<Event>) {
        if board.size() != self.board.size() || board.map() != self.board.map() {
            events.push(Event::Reshaped);
        } else if board.cell_data() != self.board.cell_data() {
            let pairs = board.views().zip(self.board.views());
            let marked = pairs.filter(|(new, old)| new != old);
            events.extend(marked.map(|(new, _)| Event::Marked { at: new.at }));
        }
    }
}

fn places_of(ids: &[Option<TileId>]) -> FxHashMap<TileId, CellIndex> {
    let place = |(id, index): (&Option<TileId>, CellIndex)| Some(((*id)?, index));
    ids.iter().zip(0..).filter_map(place).collect()
}

#[inline]
fn first_id(board: &Board, index: CellIndex) -> Option<TileId> {
    (!board.cell(index).is_empty()).then(|| TileId::first_in(index))
}
