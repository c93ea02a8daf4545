//! A game's state, a step in progress on it, and the events that the step reports.

use std::collections::VecDeque;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Tile, board};
use crate::board::{Direction, Grid, Pos};
use crate::engine::Position;
use crate::engine::{Memory, Notice, Standing};
use crate::random::Random;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(with = "board::as_rows")]
    pub board: Board,
    pub score: i64,
    pub moves: u64,
    #[serde(flatten)]
    pub standing: Standing,
    /// The stream that spawns draw from.
    pub random: Random,
    pub mods: Vec<Memory>,
}

impl Position for State {
    fn standing(&self) -> &Standing {
        &self.standing
    }

    fn memories(&self) -> &[Memory] {
        &self.mods
    }

    fn memories_mut(&mut self) -> &mut Vec<Memory> {
        &mut self.mods
    }

    fn size(&self) -> (usize, usize) {
        (self.board.width(), self.board.height())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Both tiles of a merge slide to its cell.
    Slid {
        from: Pos,
        to: Pos,
    },
    Merged {
        at: Pos,
        tile: Tile,
    },
    Appeared {
        at: Pos,
        tile: Tile,
    },
    Vanished {
        at: Pos,
        tile: Tile,
    },
    /// A mod gave a tile another value or kind.
    Changed {
        at: Pos,
        tile: Tile,
    },
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Slid { from, to } => write!(f, "slid {from} -> {to}"),
            Self::Merged { at, tile } => write!(f, "merged into {tile} at {at}"),
            Self::Appeared { at, tile } => write!(f, "{tile} appeared at {at}"),
            Self::Vanished { at, tile } => write!(f, "{tile} vanished at {at}"),
            Self::Changed { at, tile } => write!(f, "changed to {tile} at {at}"),
        }
    }
}

/// Events that happen together, and the board after them.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    pub events: Vec<Event>,
    pub board: Board,
}

#[derive(Clone, Debug)]
pub struct Merge {
    pub at: Pos,
    pub tile: Tile,
}

/// What hooks are told about a move.
#[derive(Clone, Debug)]
pub struct Move {
    pub direction: Direction,
    pub slides: Vec<(Pos, Pos)>,
    pub merges: Vec<Merge>,
    /// The tiles that went into `merges`, `merge_count` for each.
    pub consumed: Vec<Tile>,
    pub spawned: Vec<(Pos, Tile)>,
}

impl Move {
    pub(super) fn new(direction: Direction) -> Self {
        Self {
            direction,
            slides: Vec::new(),
            merges: Vec::new(),
            consumed: Vec::new(),
            spawned: Vec::new(),
        }
    }

    pub(super) fn points(&self) -> i64 {
        self.merges
            .iter()
            .fold(0, |sum, merge| sum.saturating_add(merge.tile.value))
    }

    pub(super) fn absorb(&mut self, later: Self) {
        self.slides.extend(later.slides);
        self.merges.extend(later.merges);
        self.consumed.extend(later.consumed);
    }
}

/// A tile about to spawn, which may not have a cell yet.
pub struct NewTile {
    pub at: Option<Pos>,
    pub tile: Tile,
}

/// Follows a tile through one hook's edits. A tile that was there at the start has the index of its cell.
pub type TileId = usize;

/// What a hook has done to the board so far.
struct Edits {
    before: Board,
    ids: Grid<Option<TileId>>,
    next_id: TileId,
}

/// A step in progress.
#[derive(Default)]
pub struct Turn {
    pub state: State,
    pub moved: Option<Move>,
    pub queued_slides: VecDeque<Direction>,
    /// How many slides mods have asked for in this step.
    pub slides_asked: usize,
    pub notices: Vec<Notice>,
    pub watched: bool,
    pub(super) phases: Vec<Phase>,
    edits: Option<Box<Edits>>,
}

impl Turn {
    pub fn new(state: State, watched: bool) -> Self {
        Self {
            state,
            watched,
            ..Self::default()
        }
    }

    /// Gives each tile an empty cell: its own if that is free, else a random one. Tiles left over are dropped.
    pub fn place(&mut self, tiles: Vec<NewTile>) -> Vec<(Pos, Tile)> {
        let board = &self.state.board;
        let mut placed: Vec<(Pos, Tile)> = Vec::with_capacity(tiles.len());
        let mut homeless = Vec::new();
        for NewTile { at, tile } in tiles {
            match at.filter(|&at| {
                board.get(at) == Some(&None) && placed.iter().all(|(taken, _)| *taken != at)
            }) {
                Some(at) => placed.push((at, tile)),
                None => homeless.push(tile),
            }
        }
        if !homeless.is_empty() {
            let mut free: Vec<Pos> = board::empty_cells(board).collect();
            free.retain(|cell| placed.iter().all(|(taken, _)| taken != cell));
            for tile in homeless.into_iter().take(free.len()) {
                placed.push((free.remove(self.state.random.index(free.len())), tile));
            }
        }
        placed
    }

    pub fn id_at(&self, pos: Pos) -> Option<TileId> {
        self.state.board.get(pos)?.as_ref()?;
        self.edits
            .as_ref()
            .map_or(Some(self.state.board.index_of(pos)), |edits| edits.ids[pos])
    }

    /// Where a tile is now, trying `hint` first.
    pub fn find(&self, id: TileId, hint: Pos) -> Option<Pos> {
        if self.id_at(hint) == Some(id) {
            return Some(hint);
        }
        self.edits
            .as_ref()?
            .ids
            .iter()
            .find(|(_, other)| **other == Some(id))
            .map(|(pos, _)| pos)
    }

    /// Replaces a cell. `id` is for a tile that was taken off the board and is being put back.
    pub fn set(&mut self, pos: Pos, tile: Option<Tile>, id: Option<TileId>) -> Option<Tile> {
        let edits = self.edits();
        edits.next_id += 1;
        edits.ids[pos] = tile.as_ref().map(|_| id.unwrap_or(edits.next_id));
        std::mem::replace(&mut self.state.board[pos], tile)
    }

    pub fn swap(&mut self, a: Pos, b: Pos) {
        self.edits().ids.swap(a, b);
        self.state.board.swap(a, b);
    }

    pub fn tile_mut(&mut self, pos: Pos) -> Option<&mut Tile> {
        self.edits();
        self.state.board[pos].as_mut()
    }

    fn edits(&mut self) -> &mut Edits {
        let board = &self.state.board;
        self.edits.get_or_insert_with(|| {
            let id = |pos| board[pos].as_ref().map(|_| board.index_of(pos));
            let before = if self.watched {
                board.clone()
            } else {
                Board::default()
            };
            Box::new(Edits {
                before,
                ids: Grid::from_fn(board.width(), board.height(), id),
                next_id: board.cells().len(),
            })
        })
    }

    /// Reports what the hooks changed as one phase. Tile ids start afresh after it.
    pub(super) fn close_edits(&mut self) {
        let Some(edits) = self.edits.take().filter(|_| self.watched) else {
            return;
        };
        let mut gone = edits.before.clone();
        let mut events = Vec::new();
        for (at, tile) in board::tiles(&self.state.board) {
            let origin = edits.ids[at]
                .filter(|&id| id < gone.cells().len())
                .map(|id| gone.pos_of(id));
            // A tile that was set on top of another reads as that one changing.
            let replaced = || !edits.ids.cells().contains(&Some(edits.before.index_of(at)));
            let from = origin.or_else(|| replaced().then_some(at));
            match from.and_then(|from| Some((from, gone[from].take()?))) {
                Some((from, old)) => {
                    events.extend((from != at).then_some(Event::Slid { from, to: at }));
                    let changed = (old.value, &old.kind) != (tile.value, &tile.kind);
                    events.extend(changed.then(|| Event::Changed {
                        at,
                        tile: tile.clone(),
                    }));
                }
                None => events.push(Event::Appeared {
                    at,
                    tile: tile.clone(),
                }),
            }
        }
        events.extend(board::tiles(&gone).map(|(at, tile)| Event::Vanished {
            at,
            tile: tile.clone(),
        }));
        self.report(|| events);
    }

    pub(super) fn report(&mut self, events: impl FnOnce() -> Vec<Event>) {
        if self.watched {
            let events = events();
            if !events.is_empty() {
                self.phases.push(Phase {
                    events,
                    board: self.state.board.clone(),
                });
            }
        }
    }
}
