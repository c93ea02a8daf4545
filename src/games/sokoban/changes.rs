//! What a step did to the boxes, the player and the walls, in enough detail to animate it.

use rustc_hash::FxHashMap;

use super::level::Level;
use super::state::State;
use crate::board::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Player,
    Box,
}

/// A square that a piece was moved to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub at: Pos,
    /// Whether it got there without crossing the squares between.
    pub is_jump: bool,
}

impl Stop {
    pub(super) fn stepped_to(at: Pos) -> Self {
        Self { at, is_jump: false }
    }

    /// A mod does not say how a piece travels. It slides along a clear row or column, unless it goes from
    /// one symbol to another over other floor, as between two teleporters.
    pub(super) fn reached(from: Pos, at: Pos, level: &Level, state: &State) -> Self {
        let (dx, dy) = (at.x - from.x, at.y - from.y);
        let mut between = (1..dx.abs().max(dy.abs()))
            .map(|steps| Pos::new(from.x + steps * dx.signum(), from.y + steps * dy.signum()));
        let joins_symbols = level.mark(from).is_some() && level.mark(at).is_some();
        let is_in_the_way = |pos: Pos| {
            state.is_wall(level, pos)
                || state.has_box(pos)
                || joins_symbols && level.mark(pos).is_none()
        };
        let is_jump = dx != 0 && dy != 0 || between.any(is_in_the_way);
        Self { at, is_jump }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Moved { piece: Piece, from: Pos, to: Stop },
    AddedBox(Pos),
    RemovedBox(Pos),
    Wall(Pos),
}

/// All that became of the player or of one box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey {
    pub piece: Piece,
    pub from: Pos,
    pub stops: Vec<Stop>,
    /// Whether it was added, at `from`.
    pub is_new: bool,
    /// Whether it was removed, at its last stop.
    pub is_gone: bool,
}

impl Journey {
    fn starting(piece: Piece, from: Pos) -> Self {
        Self {
            piece,
            from,
            stops: Vec::new(),
            is_new: false,
            is_gone: false,
        }
    }

    pub fn to(&self) -> Pos {
        self.stops.last().map_or(self.from, |stop| stop.at)
    }
}

/// The part of a step that is shown at once.
#[derive(Clone, Debug)]
pub struct Beat {
    pub(super) changes: Vec<Change>,
    /// Without the mods' memory, which is not shown.
    pub after: State,
}

impl Beat {
    pub fn journeys(&self) -> Vec<Journey> {
        journeys(&self.changes)
    }

    /// Whether it has any [`Self::journeys`], without working them out.
    pub fn has_journeys(&self) -> bool {
        let is_of_piece = |change: &Change| !matches!(change, Change::Wall(_));
        self.changes.iter().any(is_of_piece)
    }

    /// Where a wall was built or opened.
    pub fn walls(&self) -> Vec<Pos> {
        let wall_of = |change: &Change| match *change {
            Change::Wall(pos) => Some(pos),
            _ => None,
        };
        self.changes.iter().filter_map(wall_of).collect()
    }
}

/// In the order in which they began.
pub(super) fn journeys(changes: &[Change]) -> Vec<Journey> {
    let mut journeys = Journeys::default();
    for &change in changes {
        match change {
            Change::Moved { piece, from, to } => {
                let index = journeys.take_up(piece, from);
                journeys.all[index].stops.push(to);
                journeys.resting.insert((piece, to.at), index);
            }
            Change::AddedBox(pos) => {
                let index = journeys.take_up(Piece::Box, pos);
                journeys.all[index].is_new = true;
                journeys.resting.insert((Piece::Box, pos), index);
            }
            Change::RemovedBox(pos) => {
                let index = journeys.take_up(Piece::Box, pos);
                journeys.all[index].is_gone = true;
            }
            Change::Wall(_) => {}
        }
    }
    journeys.all
}

#[derive(Default)]
struct Journeys {
    all: Vec<Journey>,
    /// The place in `all` of what has got to a square.
    resting: FxHashMap<(Piece, Pos), usize>,
}

impl Journeys {
    /// The place in `all` of the journey that goes on from `pos`, or begins there.
    fn take_up(&mut self, piece: Piece, pos: Pos) -> usize {
        self.resting.remove(&(piece, pos)).unwrap_or_else(|| {
            self.all.push(Journey::starting(piece, pos));
            self.all.len() - 1
        })
    }
}
