//! Where a cursor goes among a board's cells.

use std::iter::successors;

use super::cells::{CellLayout, offset_of};
use crate::board::{Direction, Heading, Pos, Tiling};

/// How much more a cursor minds a detour to the side than a longer way ahead.
const DETOUR_COST: f32 = 2.0;

impl CellLayout {
    /// Where an arrow key leads: on along the line and over holes, or else to the nearest cell on that side.
    pub fn step(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        let ahead = match self.sides_toward(pos, direction) {
            Some(sides) => sides
                .into_iter()
                .filter_map(|side| self.tiling.step(pos, side))
                .find(|&next| self.has(next)),
            None => self.step_toward(pos, direction.into()),
        };
        ahead.or_else(|| self.nearest_toward(pos, direction))
    }

    /// The next cell of the line, over any holes.
    pub fn step_toward(&self, pos: Pos, heading: Heading) -> Option<Pos> {
        successors(Some(pos), |&pos| self.tiling.step(pos, heading))
            .skip(1)
            .take_while(|&pos| self.spans(pos))
            .find(|&pos| self.has(pos))
    }

    /// A hexagon has two neighbours above it, and two below. The first keeps the cursor in its column.
    fn sides_toward(&self, pos: Pos, direction: Direction) -> Option<[Heading; 2]> {
        let mut sides = match (self.tiling, direction) {
            (Tiling::Hex, Direction::Up) => [Heading::UpRight, Heading::UpLeft],
            (Tiling::Hex, Direction::Down) => [Heading::DownRight, Heading::DownLeft],
            _ => return None,
        };
        if pos.y % 2 == 1 {
            sides.reverse();
        }
        Some(sides)
    }

    fn nearest_toward(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        let (dx, dy) = direction.offset();
        let cost = |cell: Pos| {
            let (x, y) = offset_of(self.tiling, Pos::new(cell.x - pos.x, cell.y - pos.y));
            let ahead = x * dx as f32 + y * dy as f32;
            let aside = (x * dy as f32 + y * dx as f32).abs();
            (ahead > 0.0).then_some((cell, ahead + DETOUR_COST * aside))
        };
        let costs = self.cells().filter_map(cost);
        let (cell, _) = costs.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(cell)
    }

    /// `pos` itself, if it is a cell.
    pub fn nearest_cell(&self, pos: Pos) -> Pos {
        if self.has(pos) {
            return pos;
        }
        self.nearest_to(self.center(pos), self.cells())
            .unwrap_or_default()
    }

    /// The cell nearest to the middle of the frame.
    pub fn middle(&self) -> Pos {
        self.nearest_to(self.frame.center(), self.cells())
            .unwrap_or_default()
    }
}
