//! A cell's place on a board.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::direction::Direction;

/// A cell, from 0 at the top left. Users see cells from 1. Cells sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i64; 2]", into = "[i64; 2]")]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that a user calls `x, y`. Absurd numbers stay off every board.
    pub fn from_user(x: i64, y: i64) -> Self {
        let shift = |n: i64| n.clamp(-1_000_000, 1_000_000) as i32 - 1;
        Self::new(shift(x), shift(y))
    }

    /// Every place of a rectangle, in reading order.
    pub fn all_within((width, height): (usize, usize)) -> impl Iterator<Item = Self> + Clone {
        (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| Self::new(x, y)))
    }

    pub fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }
}

impl From<[i64; 2]> for Pos {
    fn from([x, y]: [i64; 2]) -> Self {
        Self::from_user(x, y)
    }
}

impl From<Pos> for [i64; 2] {
    fn from(pos: Pos) -> Self {
        [i64::from(pos.x) + 1, i64::from(pos.y) + 1]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x + 1, self.y + 1)
    }
}
