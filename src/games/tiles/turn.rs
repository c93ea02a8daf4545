//! A step of 2048 in progress, and what hooks can do to it.

use std::collections::VecDeque;

use super::cell::{Cell, Placed};
use super::edits::{Edits, TileId};
use super::event::{Event, Phase};
use super::moves::Move;
use super::state::State;
use crate::board::{CellIndex, Direction};
use crate::engine;

/// Far more than any rule needs, and few enough to animate.
const MAX_QUEUED_SLIDES: usize = 1000;

pub type Turn = engine::Turn<State, Work>;

/// A tile about to spawn, which may not have a cell yet.
#[derive(Clone, Copy, Debug)]
pub struct NewTile {
    pub at: Option<CellIndex>,
    pub tile: Cell,
}

#[derive(Default)]
pub struct Work {
    pub(super) moved: Move,
    /// The direction of a slide that `moved` lacks. Its details are worked out only if a hook asks.
    pub(super) unnoted: Option<Direction>,
    /// The cells before that slide.
    pub(super) before_slide: Vec<Cell>,
    /// The tiles that are about to appear, while `spawn` runs.
    pub spawns: Vec<Placed>,
    /// The tiles that have appeared after the move.
    pub spawned: Vec<Placed>,
    /// The sum of the tiles that have merged in the move.
    pub(super) points: i64,
    pub(super) queued_slides: VecDeque<Direction>,
    slides_asked: usize,
    pub(super) phases: Vec<Phase>,
    edits: Edits,
    /// Room for a list of the empty cells.
    pub(super) free_cells: Vec<CellIndex>,
}

impl Work {
    /// What has slid and merged, once [`super::Tiles::note_move`] has been called.
    pub fn moved(&self) -> &Move {
        &self.moved
    }

    #[inline]
    pub(super) fn reset(&mut self) {
        self.moved.clear();
        self.unnoted = None;
        self.spawned.clear();
        self.queued_slides.clear();
        self.slides_asked = 0;
        self.edits.clear();
        if !self.phases.is_empty() {
            self.phases.clear();
        }
    }
}

impl Turn {
    /// Makes `tiles` the ones about to spawn. Each gets its own cell if that is free, else a random one,
    /// and those left over are dropped.
    pub fn replace_spawns(&mut self, tiles: &[NewTile]) {
        let State { board, random, .. } = &mut self.state;
        let spawns = &mut self.work.spawns;
        let is_unclaimed =
            |spawns: &[Placed], at: CellIndex| spawns.iter().all(|spawn| spawn.at != at);
        spawns.clear();
        let mut homeless = Vec::new();
        for &NewTile { at, tile } in tiles {
            match at {
                Some(at) if board.cell(at).is_empty() && is_unclaimed(spawns, at) => {
                    spawns.push(Placed { at, tile })
                }
                _ => homeless.push(tile),
            }
        }
        if homeless.is_empty() {
            return;
        }
        let mut free: Vec<CellIndex> = board
            .empty_cells()
            .filter(|&at| is_unclaimed(spawns, at))
            .collect();
        for tile in homeless.into_iter().take(free.len()) {
            let at = free.remove(random.index(free.len()));
            spawns.push(Placed { at, tile });
        }
    }

    /// The slide is played once every mod has run the current hook.
    pub fn queue_slide(&mut self, direction: Direction) -> Result<(), String> {
        self.work.slides_asked += 1;
        if self.work.slides_asked > MAX_QUEUED_SLIDES {
            return Err(format!(
                "one step asked for more than {MAX_QUEUED_SLIDES} slides; do they ever end?"
            ));
        }
        self.work.queued_slides.push_back(direction);
        Ok(())
    }

    /// `None` for an empty cell.
    #[inline]
    pub fn id_at(&self, index: CellIndex) -> Option<TileId> {
        self.work.edits.id_at(&self.state.board, index)
    }

    /// Where a tile is now, if it is on the board.
    #[inline]
    pub fn find(&self, id: TileId) -> Option<CellIndex> {
        self.work.edits.find(&self.state.board, id)
    }

    /// Replaces a cell. `id` is for a tile that has been on the board, and stays the same tile.
    pub fn set(&mut self, index: CellIndex, cell: Cell, id: Option<TileId>) {
        let edits = &mut self.work.edits;
        edits.open(&self.state.board, self.is_watched);
        let id = id.unwrap_or_else(|| edits.fresh_id());
        edits.set(index, (!cell.is_empty()).then_some(id));
        self.state.board.set(index, cell);
    }

    pub fn swap(&mut self, a: CellIndex, b: CellIndex) {
        self.work.edits.open(&self.state.board, self.is_watched);
        self.work.edits.swap(a, b);
        self.state.board.cells_mut().swap(a.into(), b.into());
    }

    /// Reports what the hooks changed as one phase.
    #[inline]
    pub(super) fn close_edits(&mut self) {
        if self.work.edits.is_open() {
            let events = self.work.edits.close(&self.state.board);
            self.report(events);
        }
    }

    pub(super) fn report(&mut self, events: Vec<Event>) {
        if !events.is_empty() {
            self.work.phases.push(Phase {
                events,
                board: self.state.board.clone(),
            });
        }
    }
}
