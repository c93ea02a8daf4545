//! A step of 2048 in progress, and what hooks can do to it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::cell::{Cell, Placed};
use super::edits::{Edits, Join, TileId};
use super::event::{Event, Phase};
use super::moves::{Merged, Move};
use super::rules::Rules;
use super::state::State;
use crate::board::{CellIndex, Heading, Pos};
use crate::engine;
use crate::engine::data::Table;

/// Far more than any rule needs, and few enough to animate.
const MAX_QUEUED_SLIDES: usize = 1000;
const MAX_JOINS: usize = 10_000;
/// Each holds a board. The picture jumps over any later ones.
const MAX_PHASES: usize = 4096;

pub type Turn = engine::Turn<State, Work>;

/// A tile about to spawn, which may not have a cell yet.
#[derive(Clone, Copy, Debug)]
pub struct NewTile {
    pub at: Option<CellIndex>,
    pub tile: Cell,
}

/// How far a step has come with its move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Stage {
    /// There is none, or it has been scored. Merges add to the score at once.
    #[default]
    NoMove,
    /// A mod is making it in place of the built-in slide.
    ModIsMoving,
    /// Tiles have moved, and their points are still to be scored.
    Moved,
}

#[derive(Default)]
pub struct Work {
    /// The rules in force, if they are not those that the game was set up with.
    pub(super) changed_rules: Option<Rc<Rules>>,
    pub(super) stage: Stage,
    pub(super) moved: Move,
    /// The direction of a slide that `moved` lacks. Its details are worked out only if a hook asks.
    pub(super) unnoted: Option<Heading>,
    /// The cells before that slide.
    pub(super) before_slide: Vec<Cell>,
    /// The tiles that are about to appear, while `spawn` runs.
    pub spawns: Vec<Placed>,
    /// The sum of the tiles that have merged in the move.
    pub(super) points: i64,
    pub(super) queued_slides: VecDeque<Heading>,
    slides_asked: usize,
    joins: usize,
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
    pub(super) fn reset(&mut self, width: usize) {
        self.stage = Stage::NoMove;
        self.moved.clear(width);
        self.unnoted = None;
        self.points = 0;
        self.queued_slides.clear();
        self.slides_asked = 0;
        self.joins = 0;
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
    pub fn queue_slide(&mut self, heading: Heading) -> Result<(), String> {
        self.work.slides_asked += 1;
        if self.work.slides_asked > MAX_QUEUED_SLIDES {
            return Err(format!(
                "one step asked for more than {MAX_QUEUED_SLIDES} slides; do they ever end?"
            ));
        }
        self.work.queued_slides.push_back(heading);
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
        self.open_edits();
        let edits = &mut self.work.edits;
        let id = id.unwrap_or_else(|| edits.fresh_id());
        edits.set(index, (!cell.is_empty()).then_some(id));
        self.state.board.set(index, cell);
    }

    pub fn swap(&mut self, a: CellIndex, b: CellIndex) {
        self.open_edits();
        self.work.edits.swap(a, b);
        self.state.board.cells_mut().swap(a.into(), b.into());
    }

    pub(super) fn set_cell_data(&mut self, pos: Pos, data: Table) {
        self.open_edits();
        self.state.board.set_cell_data(pos, data);
    }

    /// Makes the tiles on `sources` one. [`super::Tiles::note_move`] must have been called. `replace` is
    /// [`Self::set`] without an id, for a caller that follows the tiles.
    pub fn join(
        &mut self,
        sources: &[CellIndex],
        result: Placed,
        mut replace: impl FnMut(&mut Self, Placed),
    ) -> Result<(), String> {
        self.work.joins += 1;
        if self.work.joins > MAX_JOINS {
            return Err(format!(
                "one step made more than {MAX_JOINS} joins; do they ever end?"
            ));
        }
        self.open_edits();
        let is_unreported = |id| self.work.edits.is_unreported(id);
        if sources
            .iter()
            .filter_map(|&at| self.id_at(at))
            .any(is_unreported)
        {
            self.report_edits();
        }
        let mut ids = Vec::new();
        let mut consumed = Vec::new();
        for &at in sources {
            if let Some(id) = self.id_at(at) {
                ids.push(id);
                consumed.push(self.state.board.cell(at));
                let tile = Cell::EMPTY;
                replace(self, Placed { at, tile });
            }
        }
        replace(self, result);
        let at = self.state.board.pos_of(result.at);
        let tile = result.tile;
        if let Some(result) = self.id_at(result.at) {
            let sources = ids;
            self.work.edits.note_join(Join {
                sources,
                result,
                at,
                tile,
            });
        }
        let from = &consumed;
        self.work.moved.add_merge(Merged { at, tile, from });
        self.earn(tile.value);
        Ok(())
    }

    /// Counts the points of a merge.
    #[inline]
    pub(super) fn earn(&mut self, points: i64) {
        match self.work.stage {
            Stage::NoMove => self.state.add_score(points),
            Stage::ModIsMoving | Stage::Moved => {
                self.work.points = self.work.points.saturating_add(points);
            }
        }
    }

    /// Gives the board the size and the map of `rules`, in a phase of its own.
    pub(super) fn reshape(&mut self, rules: &Rules) {
        self.open_edits();
        self.report_edits();
        let old = self.state.board.clone();
        self.state
            .board
            .reshape(rules.setup.size(), rules.map.clone());
        self.work.edits.reshape(&old, &self.state.board);
        self.work.moved.make_room();
        self.report_edits();
    }

    #[inline]
    fn open_edits(&mut self) {
        // What a mod's own move does to the tiles is `move.slides`, whoever watches.
        let is_reported = self.is_watched || self.work.stage == Stage::ModIsMoving;
        self.work.edits.open(&self.state.board, is_reported);
    }

    /// Reports what a hook has changed so far as one phase.
    pub(super) fn report_edits(&mut self) {
        if self.work.edits.is_open() {
            let events = self.work.edits.report(&self.state.board);
            self.pass_on(events);
        }
    }

    /// Reports what the hooks changed as one phase. No live tile outlasts this.
    #[inline]
    pub(super) fn close_edits(&mut self) {
        if self.work.edits.is_open() {
            let events = self.work.edits.close(&self.state.board);
            self.pass_on(events);
        }
    }

    fn pass_on(&mut self, events: Vec<Event>) {
        if self.work.stage == Stage::ModIsMoving {
            for event in &events {
                if let Event::Slid { from, to } = *event {
                    self.work.moved.add_slide(from, to);
                }
            }
        }
        self.report(events);
    }

    pub(super) fn report(&mut self, events: Vec<Event>) {
        if self.is_watched && !events.is_empty() && self.work.phases.len() < MAX_PHASES {
            self.work.phases.push(Phase {
                events,
                board: self.state.board.clone(),
                beat: self.beat,
            });
        }
    }
}
