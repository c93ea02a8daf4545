//! Breadth-first walks whose cost depends on how far they go, not on the level's size.

use crate::board::{Direction, Grid, Pos};
use crate::games::sokoban::level::Level;

pub struct Walker {
    /// Where the player may step.
    pub open: Grid<bool>,
    /// How the last walk got to each square that it reached.
    trail: Grid<Option<Footprint>>,
    /// Those squares, nearest first.
    visited: Vec<Pos>,
}

#[derive(Clone, Copy)]
struct Footprint {
    distance: u32,
    /// `None` at the start.
    last_step: Option<Direction>,
}

impl Walker {
    pub fn new(level: &Level, boxes: &[Pos]) -> Self {
        let mut open = Grid::from_fn(level.width(), level.height(), |pos| level.is_inside(pos));
        for &pos in boxes {
            open[pos] = false;
        }
        Self {
            open,
            trail: Grid::filled(level.width(), level.height(), None),
            visited: Vec::new(),
        }
    }

    /// Spreads from `start` until it has reached every one of `targets` or can go no further.
    pub fn spread(&mut self, start: Pos, targets: &[Pos]) {
        for pos in self.visited.drain(..) {
            self.trail[pos] = None;
        }
        self.visit(
            start,
            Footprint {
                distance: 0,
                last_step: None,
            },
        );
        let mut done = 0;
        while let Some(&pos) = self.visited.get(done)
            && let Some(distance) = self.distance(pos)
            && !self.has_reached(targets)
        {
            done += 1;
            for direction in Direction::ALL {
                let next = pos.toward(direction);
                if self.open.get(next) == Some(&true) && self.trail[next].is_none() {
                    self.visit(
                        next,
                        Footprint {
                            distance: distance + 1,
                            last_step: Some(direction),
                        },
                    );
                }
            }
        }
    }

    fn visit(&mut self, pos: Pos, footprint: Footprint) {
        self.trail[pos] = Some(footprint);
        self.visited.push(pos);
    }

    fn footprint(&self, pos: Pos) -> Option<Footprint> {
        *self.trail.get(pos)?
    }

    fn has_reached(&self, targets: &[Pos]) -> bool {
        targets
            .iter()
            .all(|&target| self.footprint(target).is_some())
    }

    /// From the start of the last [`Self::spread`].
    pub fn distance(&self, pos: Pos) -> Option<u32> {
        Some(self.footprint(pos)?.distance)
    }

    pub fn route(&mut self, from: Pos, to: Pos) -> Option<Vec<Direction>> {
        self.spread(from, &[to]);
        let mut moves = Vec::new();
        let mut pos = to;
        while let Some(direction) = self.footprint(pos)?.last_step {
            moves.push(direction);
            pos = pos.toward(direction.opposite());
        }
        moves.reverse();
        Some(moves)
    }
}
