//! Follows tiles through what hooks do to the board, so that a live tile stays the same tile and the
//! changes can be animated.

use super::board::Board;
use super::event::Event;
use crate::board::CellIndex;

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
    /// Kept only for a step that is watched.
    before: Option<Board>,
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
    pub(super) fn open(&mut self, board: &Board, is_watched: bool) {
        if self.is_open() {
            return;
        }
        self.ids
            .extend(board.indices().map(|index| first_id(board, index)));
        self.last_id = self.ids.len() as u32;
        self.before = is_watched.then(|| board.clone());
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

    /// What has changed, if the step is watched. Ids start afresh after it.
    pub(super) fn close(&mut self, board: &Board) -> Vec<Event> {
        let events = self.before.take().map(|before| self.events(before, board));
        self.clear();
        events.unwrap_or_default()
    }

    /// Each tile that is still there is taken off `before`, which leaves those that vanished.
    fn events(&self, mut before: Board, board: &Board) -> Vec<Event> {
        let mut events = Vec::new();
        for index in board
            .indices()
            .filter(|&index| !board.cell(index).is_empty())
        {
            let cell = board.cell(index);
            let at = board.pos_of(index);
            let Some(origin) = self
                .origin_of(board, index)
                .filter(|&origin| !before.cell(origin).is_empty())
            else {
                events.push(Event::Appeared {
                    at,
                    tile: board.tile(cell),
                });
                continue;
            };
            if origin != index {
                events.push(Event::Slid {
                    from: board.pos_of(origin),
                    to: at,
                });
            }
            if before.cell(origin).without_data() != cell.without_data() {
                events.push(Event::Changed {
                    at,
                    tile: board.tile(cell),
                });
            }
            before.set(origin, Default::default());
        }
        events.extend(
            before
                .tiles()
                .map(|(at, tile)| Event::Vanished { at, tile }),
        );
        events
    }

    /// Where the tile at `index` was before the edits.
    fn origin_of(&self, board: &Board, index: CellIndex) -> Option<CellIndex> {
        let own = self.ids[usize::from(index)].and_then(|id| id.origin(board));
        // A tile that was set on top of another reads as that one changing.
        let has_replaced = || !self.ids.contains(&Some(TileId::first_in(index)));
        own.or_else(|| has_replaced().then_some(index))
    }
}

#[inline]
fn first_id(board: &Board, index: CellIndex) -> Option<TileId> {
    (!board.cell(index).is_empty()).then(|| TileId::first_in(index))
}
