//! Dijkstra's algorithm over the places of one box, while the others stay where they are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::walker::Walker;
use crate::board::{Direction, Grid, Pos};
use crate::games::sokoban::detours::Detours;
use crate::games::sokoban::level::{Level, is_on_edge};

/// One push's result. The fields are in the order in which candidates are ranked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BoxStop {
    moves: u64,
    pushes: u64,
    /// Where the box stands.
    pos: Pos,
    /// The push that put it there, which also says where the player stands. `None` at the start.
    last_push: Option<Direction>,
    push_before: Option<Direction>,
}

/// What is known about bringing the box to a square by a push in one direction.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Approach {
    Unknown,
    FirstPush,
    AfterPush(Direction),
}

pub struct BoxSearch {
    walker: Walker,
    detours: Detours,
    player: Pos,
    from: Pos,
    /// By square and direction.
    approaches: Grid<[Approach; 4]>,
    candidates: BinaryHeap<Reverse<BoxStop>>,
}

impl BoxSearch {
    /// `None` unless `from` has a box within the player's part of the level.
    pub fn new(level: &Level, boxes: &[Pos], player: Pos, from: Pos) -> Option<Self> {
        if boxes.binary_search(&from).is_err()
            || !level.is_inside(from)
            || is_on_edge(level.map(), from)
        {
            return None;
        }
        let mut walker = Walker::new(level, boxes);
        walker.open[from] = true;
        // A mod may have opened the outer wall, and detours cannot reach the edge.
        for pos in level.map().positions() {
            walker.open[pos] &= !is_on_edge(level.map(), pos);
        }
        let open = &walker.open;
        let mut detours = Detours::new(level.width(), open.cells().len());
        detours.survey(open.index_of(from), |square| open.cells()[square]);
        Some(Self {
            walker,
            detours,
            player,
            from,
            approaches: Grid::filled(level.width(), level.height(), [Approach::Unknown; 4]),
            candidates: BinaryHeap::new(),
        })
    }

    /// The directions of the pushes on the best way to `target`.
    pub fn pushes_to(mut self, target: Pos) -> Option<Vec<Direction>> {
        let mut stop = self.start();
        while stop.pos != target {
            self.add_walked_pushes(stop);
            stop = self.settle_best()?;
        }
        let mut pos = target;
        let mut direction = stop.last_push?;
        let mut pushes = vec![direction];
        while let Approach::AfterPush(earlier) = self.approaches[pos][direction as usize] {
            pos = pos.toward(direction.opposite());
            direction = earlier;
            pushes.push(direction);
        }
        pushes.reverse();
        Some(pushes)
    }

    /// Every other square that the box can get to, in reading order.
    pub fn targets(mut self) -> Vec<Pos> {
        self.add_walked_pushes(self.start());
        while let Some(stop) = self.settle_best() {
            // After the first push the detours tell which sides can be reached, and distances do not matter.
            for direction in self.new_pushes(stop) {
                self.add_candidate(stop, direction, 0);
            }
        }
        let is_target =
            |&pos: &Pos| pos != self.from && self.approaches[pos] != [Approach::Unknown; 4];
        self.approaches.positions().filter(is_target).collect()
    }

    fn start(&self) -> BoxStop {
        BoxStop {
            moves: 0,
            pushes: 0,
            pos: self.from,
            last_push: None,
            push_before: None,
        }
    }

    /// Takes the best candidate that leads somewhere new.
    fn settle_best(&mut self) -> Option<BoxStop> {
        loop {
            let Reverse(stop) = self.candidates.pop()?;
            let approach = &mut self.approaches[stop.pos][stop.last_push? as usize];
            if *approach == Approach::Unknown {
                *approach = stop
                    .push_before
                    .map_or(Approach::FirstPush, Approach::AfterPush);
                return Some(stop);
            }
        }
    }

    /// The directions in which the box may go on from `stop` to somewhere new.
    fn new_pushes(&self, stop: BoxStop) -> Vec<Direction> {
        let sides = self.detours.sides(self.walker.open.index_of(stop.pos));
        let side_behind = |direction: Direction| sides[direction.opposite() as usize];
        let is_new = |&direction: &Direction| {
            let has_room = sides[direction as usize] != 0;
            let can_get_behind = match stop.last_push {
                Some(last) => side_behind(direction) == side_behind(last),
                None => side_behind(direction) != 0,
            };
            has_room
                && can_get_behind
                && self.approaches[stop.pos.toward(direction)][direction as usize]
                    == Approach::Unknown
        };
        Direction::ALL.into_iter().filter(is_new).collect()
    }

    /// Adds the pushes from `stop`, each with the walk before it.
    fn add_walked_pushes(&mut self, stop: BoxStop) {
        let behind = |direction: Direction| stop.pos.toward(direction.opposite());
        let player = stop.last_push.map_or(self.player, behind);
        let directions = self.new_pushes(stop);
        let stands: Vec<Pos> = directions.iter().copied().map(behind).collect();
        self.walker.open[stop.pos] = false;
        self.walker.spread(player, &stands);
        self.walker.open[stop.pos] = true;
        for direction in directions {
            if let Some(walk) = self.walker.distance(behind(direction)) {
                self.add_candidate(stop, direction, walk);
            }
        }
    }

    fn add_candidate(&mut self, stop: BoxStop, direction: Direction, walk: u32) {
        self.candidates.push(Reverse(BoxStop {
            moves: stop.moves + u64::from(walk) + 1,
            pushes: stop.pushes + 1,
            pos: stop.pos.toward(direction),
            last_push: Some(direction),
            push_before: stop.last_push,
        }));
    }
}
