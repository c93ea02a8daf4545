//! Pulls the boxes off their goals in every possible way, which finds all of a room's solvable positions.
//!
//! Positions are graded by *turns*: the fewest times that a player must take up a box other than the last
//! one pushed. Long corridors do not raise it. Boxes that get in each other's way do.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::room::{Room, Squares, each, first, flood, grow, shift};
use crate::board::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomPosition {
    pub boxes: Squares,
    /// Where the player can walk.
    pub reach: Squares,
}

/// A position to start from.
#[derive(Clone, Copy)]
pub struct Opening {
    pub position: RoomPosition,
    pub merit: i32,
}

struct Seen {
    turns: u32,
    /// The boxes that have been pulled on from the position within that turn.
    pulled: Squares,
}

pub struct Survey {
    room: Room,
    seen: FxHashMap<RoomPosition, Seen>,
    /// The best one.
    pub opening: Option<Opening>,
}

/// Where everything stands, down to the player's square.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Placement {
    boxes: Squares,
    player: Squares,
}

/// A way to a placement. The fields are in the order in which ways are ranked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PartialSolution {
    moves: u32,
    pushes: u32,
    end: Placement,
    /// `None` at the start.
    last_move: Option<LastMove>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LastMove {
    from: Placement,
    direction: Direction,
}

/// What one turn adds to a start's merit.
pub const TURN_MERIT: i32 = 8;
/// A box that starts on a goal makes a level look half done.
const PLACED_BOX_COST: i32 = 10;

impl Survey {
    /// Looks no further than `max_turns` from the solved position.
    pub fn new(room: Room, max_turns: u32) -> Self {
        let mut survey = Self {
            room,
            seen: FxHashMap::default(),
            opening: None,
        };
        let mut layer = survey.solved_positions();
        for turns in 1..=max_turns {
            layer = survey.next_layer(&layer, turns);
            for &position in &layer {
                survey.consider_opening(position, turns);
            }
        }
        survey
    }

    /// One for each part of the floor that the boxes on their goals cut off.
    fn solved_positions(&mut self) -> Vec<RoomPosition> {
        let mut positions = Vec::new();
        let mut rest = self.room.floor & !self.room.goals;
        while rest != 0 {
            let solved = RoomPosition {
                boxes: self.room.goals,
                reach: flood(first(rest), rest),
            };
            self.seen.insert(
                solved,
                Seen {
                    turns: 0,
                    pulled: 0,
                },
            );
            positions.push(solved);
            rest ^= solved.reach;
        }
        positions
    }

    fn consider_opening(&mut self, position: RoomPosition, turns: u32) {
        let placed = (position.boxes & self.room.goals).count_ones() as i32;
        let merit = turns as i32 * TURN_MERIT - placed * PLACED_BOX_COST;
        let is_solved = position.boxes == self.room.goals;
        if !is_solved && self.opening.is_none_or(|best| merit >= best.merit) {
            self.opening = Some(Opening { position, merit });
        }
    }

    /// The new positions that pulling any one box, as far as it goes, leads to from `layer`.
    fn next_layer(&mut self, layer: &[RoomPosition], turns: u32) -> Vec<RoomPosition> {
        let mut next = Vec::new();
        let mut pending = Vec::new();
        for &position in layer {
            let untried = position.boxes & grow(position.reach) & !self.seen[&position].pulled;
            pending.extend(each(untried).map(|held| (position, held)));
        }
        while let Some((position, held)) = pending.pop() {
            for direction in Direction::ALL {
                let to = shift(held, direction) & position.reach;
                let player = shift(to, direction) & position.reach;
                if player == 0 {
                    continue;
                }
                let boxes = position.boxes ^ held ^ to;
                let pulled = RoomPosition {
                    boxes,
                    reach: flood(player, self.room.floor & !boxes),
                };
                let seen = self.seen.entry(pulled).or_insert_with(|| {
                    next.push(pulled);
                    Seen { turns, pulled: 0 }
                });
                if seen.turns == turns && seen.pulled & to == 0 {
                    seen.pulled |= to;
                    pending.push((pulled, to));
                }
            }
        }
        next
    }

    pub fn position_count(&self) -> usize {
        self.seen.len()
    }

    pub fn turns(&self, position: RoomPosition) -> Option<u32> {
        self.seen.get(&position).map(|seen| seen.turns)
    }

    /// The fewest moves that solve the room, and among those the fewest pushes, if the survey was complete.
    pub fn shortest_solution(&self, boxes: Squares, player: Squares) -> Option<Vec<Direction>> {
        let start = PartialSolution {
            moves: 0,
            pushes: 0,
            end: Placement { boxes, player },
            last_move: None,
        };
        let mut queue = BinaryHeap::from([Reverse(start)]);
        let mut last_moves = FxHashMap::default();
        while let Some(Reverse(way)) = queue.pop() {
            let Entry::Vacant(slot) = last_moves.entry(way.end) else {
                continue;
            };
            slot.insert(way.last_move);
            if way.end.boxes == self.room.goals {
                return Some(moves_to(way.end, &last_moves));
            }
            for direction in Direction::ALL {
                if let Some(longer) = self.extend(way, direction)
                    && !last_moves.contains_key(&longer.end)
                {
                    queue.push(Reverse(longer));
                }
            }
        }
        None
    }

    /// `way` and one more move, if that is possible and leaves the room solvable.
    fn extend(&self, mut way: PartialSolution, direction: Direction) -> Option<PartialSolution> {
        let from = way.end;
        let free = self.room.floor & !from.boxes;
        let ahead = shift(from.player, direction);
        if ahead & free == 0 {
            let beyond = shift(ahead & from.boxes, direction) & free;
            if beyond == 0 {
                return None;
            }
            let boxes = from.boxes ^ ahead ^ beyond;
            let reach = flood(ahead, self.room.floor & !boxes);
            if !self.seen.contains_key(&RoomPosition { boxes, reach }) {
                return None;
            }
            way.end.boxes = boxes;
            way.pushes += 1;
        }
        way.end.player = ahead;
        way.moves += 1;
        way.last_move = Some(LastMove { from, direction });
        Some(way)
    }
}

fn moves_to(end: Placement, last_moves: &FxHashMap<Placement, Option<LastMove>>) -> Vec<Direction> {
    let mut moves = Vec::new();
    let mut placement = end;
    while let Some(last) = last_moves[&placement] {
        moves.push(last.direction);
        placement = last.from;
    }
    moves.reverse();
    moves
}
