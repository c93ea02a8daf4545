//! Small rooms as sets of bits, and the random changes that they evolve by.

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
            let room = match random.index(5) {
                0 => Self {
                    goals: self.goals ^ pick(self.goals, random) ^ plain,
                    ..self
                },
                1 => Self {
                    floor: self.floor ^ plain,
                    ..self
                },
                2 => Self {
                    floor: self.floor ^ wall,
                    ..self
                },
                _ => Self {
                    floor: self.floor ^ plain ^ wall,
                    ..self
                },
            };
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
        let (left, right) = self.extent(|bit| bit % STRIDE);
        let (top, bottom) = self.extent(|bit| bit / STRIDE);
        let has = |squares: Squares, pos: Pos| {
            let (x, y) = (pos.x + left - 1, pos.y + top - 1);
            (left..=right).contains(&x)
                && (top..=bottom).contains(&y)
                && squares >> (y * STRIDE as i32 + x) & 1 == 1
        };
        Map::from_fn(
            (right - left + 3) as usize,
            (bottom - top + 3) as usize,
            |pos| {
                let mut near = (0..9).map(|it| Pos::new(pos.x + it % 3 - 1, pos.y + it / 3 - 1));
                Square {
                    wall: !has(self.floor, pos) && near.any(|it| has(self.floor, it)),
                    goal: has(self.goals, pos),
                    has_box: has(boxes, pos),
                    player: has(player, pos),
                }
            },
        )
    }

    fn extent(self, coordinate: fn(usize) -> usize) -> (i32, i32) {
        let values =
            each(self.floor).map(|square| coordinate(square.trailing_zeros() as usize) as i32);
        values.fold((i32::MAX, 0), |(low, high), value| {
            (low.min(value), high.max(value))
        })
    }
}
