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
pub struct Position {
    pub boxes: Squares,
    /// Where the player can walk.
    pub reach: Squares,
}

pub struct Survey {
    room: Room,
    /// The turns of each position, and the boxes that have been pulled on from it within that turn.
    seen: FxHashMap<Position, (u32, Squares)>,
    /// The best position to start from, and its merit.
    pub start: Option<(Position, i32)>,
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
            start: None,
        };
        let (mut layer, mut rest) = (Vec::new(), room.floor & !room.goals);
        while rest != 0 {
            let solved = Position {
                boxes: room.goals,
                reach: flood(first(rest), rest),
            };
            survey.seen.insert(solved, (0, 0));
            layer.push(solved);
            rest ^= solved.reach;
        }
        for turns in 1..=max_turns {
            layer = survey.next_layer(&layer, turns);
            for &position in &layer {
                let placed = (position.boxes & room.goals).count_ones() as i32;
                let merit = turns as i32 * TURN_MERIT - placed * PLACED_BOX_COST;
                if position.boxes != room.goals
                    && survey.start.is_none_or(|(_, best)| merit >= best)
                {
                    survey.start = Some((position, merit));
                }
            }
        }
        survey
    }

    fn next_layer(&mut self, layer: &[Position], turns: u32) -> Vec<Position> {
        let (mut next, mut pending) = (Vec::new(), Vec::new());
        for &position in layer {
            let untried = position.boxes & grow(position.reach) & !self.seen[&position].1;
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
                let pulled = Position {
                    boxes,
                    reach: flood(player, self.room.floor & !boxes),
                };
                let (its_turns, tried) = self.seen.entry(pulled).or_insert_with(|| {
                    next.push(pulled);
                    (turns, 0)
                });
                if *its_turns == turns && *tried & to == 0 {
                    *tried |= to;
                    pending.push((pulled, to));
                }
            }
        }
        next
    }

    pub fn position_count(&self) -> usize {
        self.seen.len()
    }

    pub fn turns(&self, position: Position) -> Option<u32> {
        self.seen.get(&position).map(|&(turns, _)| turns)
    }

    /// The fewest moves that solve the room, and among those the fewest pushes, if the survey was complete.
    pub fn shortest_solution(&self, boxes: Squares, player: Squares) -> Option<Vec<Direction>> {
        let mut earlier = FxHashMap::default();
        let mut queue = BinaryHeap::from([Reverse(((0, 0), (boxes, player), None))]);
        let mut last = loop {
            let Reverse(((moves, pushes), now, before)) = queue.pop()?;
            let Entry::Vacant(entry) = earlier.entry(now) else {
                continue;
            };
            entry.insert(before);
            let (boxes, player) = now;
            if boxes == self.room.goals {
                break now;
            }
            let free = self.room.floor & !boxes;
            for direction in Direction::ALL {
                let ahead = shift(player, direction);
                let beyond = shift(ahead & boxes, direction) & free;
                let (cost, boxes) = match beyond {
                    0 if ahead & free == 0 => continue,
                    0 => ((moves + 1, pushes), boxes),
                    _ => ((moves + 1, pushes + 1), boxes ^ ahead ^ beyond),
                };
                let is_solvable = || {
                    self.turns(Position {
                        boxes,
                        reach: flood(ahead, self.room.floor & !boxes),
                    })
                };
                if !earlier.contains_key(&(boxes, ahead))
                    && (beyond == 0 || is_solvable().is_some())
                {
                    queue.push(Reverse((
                        cost,
                        (boxes, ahead),
                        Some((now, direction as usize)),
                    )));
                }
            }
        };
        let mut moves = Vec::new();
        while let Some((before, direction)) = earlier[&last] {
            moves.push(Direction::ALL[direction]);
            last = before;
        }
        moves.reverse();
        Some(moves)
    }
}
