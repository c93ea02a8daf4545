//! Small rooms as sets of bits, and the random changes that they evolve by.

use std::ops::Range;

use crate::board::{Direction, Pos};
use crate::games::sokoban::level::{Map, Square};
use crate::random::Random;

/// One bit for each square, in rows of `STRIDE`.
pub type Squares = u64;

/// A row's last bit is never floor, so that nothing wraps around to the next row.
const STRIDE: usize = 9;

pub fn shift(squares: Squares, direction: Direction) -> Squares {
    match direction {
        Direction::Left => squares >> 1,
        Direction::Up => squares >> STRIDE,
        Direction::Right => squares << 1,
        Direction::Down => squares << STRIDE,
    }
}

/// `squares` and their neighbours.
pub fn grow(squares: Squares) -> Squares {
    squares | squares >> 1 | squares << 1 | squares >> STRIDE | squares << STRIDE
}

pub fn flood(mut reached: Squares, open: Squares) -> Squares {
    loop {
        let more = grow(reached) & open;
        if more == reached {
            return reached;
        }
        reached = more;
    }
}

pub fn first(squares: Squares) -> Squares {
    squares & squares.wrapping_neg()
}

/// Each square as a set of its own.
pub fn each(mut squares: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let square = first(squares);
        squares ^= square;
        (square != 0).then_some(square)
    })
}

/// No square if there is none to pick.
pub fn pick(squares: Squares, random: &mut Random) -> Squares {
    each(squares)
        .nth(random.index(squares.count_ones() as usize))
        .unwrap_or(0)
}

/// At most 8 by 7.
pub fn rectangle(width: usize, height: usize) -> Squares {
    (0..height).fold(0, |rows, y| rows | ((1 << width) - 1) << (y * STRIDE))
}

/// A connected floor with goals on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub floor: Squares,
    pub goals: Squares,
}

impl Room {
    /// Wears walls into `bounds` until `area` squares are left.
    pub fn random(bounds: Squares, area: u32, goal_count: u32, random: &mut Random) -> Self {
        let mut room = Self {
            floor: bounds,
            goals: 0,
        };
        while room.floor.count_ones() > area {
            let smaller = Self {
                floor: room.floor ^ pick(room.floor, random),
                ..room
            };
            if smaller.is_connected() {
                room = smaller;
            }
        }
        for _ in 0..goal_count {
            room.goals |= pick(room.floor & !room.goals, random);
        }
        room
    }

    /// The room with a goal moved, or with a wall added, removed or moved.
    pub fn varied(self, bounds: Squares, random: &mut Random) -> Self {
        loop {
            let plain = pick(self.floor & !self.goals, random);
            let wall = pick(grow(self.floor) & bounds & !self.floor, random);
            let mut room = self;
            match random.index(5) {
                0 => room.goals ^= pick(self.goals, random) ^ plain,
                1 => room.floor ^= plain,
                2 => room.floor ^= wall,
                _ => room.floor ^= plain ^ wall,
            }
            if room.is_connected() {
                return room;
            }
        }
    }

    fn is_connected(self) -> bool {
        self.floor != self.goals && flood(first(self.floor), self.floor) == self.floor
    }

    /// The floor with a wall all round it, and nothing further out.
    pub fn map(self, boxes: Squares, player: Squares) -> Map {
        let columns = self.extent(|bit| bit % STRIDE);
        let rows = self.extent(|bit| bit / STRIDE);
        let has = |squares: Squares, pos: Pos| {
            // The map's first column and row are wall.
            let x = pos.x + columns.start - 1;
            let y = pos.y + rows.start - 1;
            columns.contains(&x) && rows.contains(&y) && squares >> (y * STRIDE as i32 + x) & 1 == 1
        };
        let touches_floor = |pos: Pos| {
            (-1..=1).any(|dy| (-1..=1).any(|dx| has(self.floor, Pos::new(pos.x + dx, pos.y + dy))))
        };
        Map::from_fn(columns.len() + 2, rows.len() + 2, |pos| Square {
            wall: !has(self.floor, pos) && touches_floor(pos),
            goal: has(self.goals, pos),
            has_box: has(boxes, pos),
            player: has(player, pos),
            mark: None,
        })
    }

    /// The columns or the rows that the floor spans.
    fn extent(self, coordinate: fn(usize) -> usize) -> Range<i32> {
        let values =
            || each(self.floor).map(|square| coordinate(square.trailing_zeros() as usize) as i32);
        values().min().unwrap_or(0)..values().max().unwrap_or(0) + 1
    }
}
