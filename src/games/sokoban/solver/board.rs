//! What never changes during a search: the floor, the goals and how far each square is from them.

use std::collections::VecDeque;

use crate::board::{Direction, Pos};
use crate::games::sokoban::detours::Detours;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::route::Push;

/// An index into the level's grid. A side is at most 255, so it fits.
pub type Square = u16;
/// An index into `Direction::ALL`.
pub type Side = usize;
/// The squares that one box passes without another box moving, with both ends.
pub type Track = Vec<Square>;

/// The distance of a square from which no goal can be reached.
pub const FAR: u32 = u32::MAX;

pub fn opposite(side: Side) -> Side {
    side ^ 2
}

/// A search that pulls plays the level backwards: its goals are where the level's boxes start.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Motion {
    Push,
    Pull,
}

impl Motion {
    pub fn reversed(self) -> Self {
        if self == Self::Push {
            Self::Pull
        } else {
            Self::Push
        }
    }
}

pub struct Board {
    pub motion: Motion,
    pub width: usize,
    steps: [i16; 4],
    pub is_floor: Vec<bool>,
    pub floor: Vec<Square>,
    pub is_goal: Vec<bool>,
    pub goals: Vec<Square>,
    pub starts: Vec<Square>,
    /// Where the level's player starts.
    pub player: Square,
    /// The steps that bring a lone box to the nearest goal, for each side that the player may be on.
    pub distance_by_side: Vec<[u32; 4]>,
    /// The same from the best side.
    pub distance: Vec<u32>,
    /// For a lone box on each square, the labels of [`Detours::sides`].
    pub sides: Vec<[u32; 4]>,
}

impl Board {
    /// Leaves out the boxes and goals that are walled off from the player.
    pub fn new(level: &Level, motion: Motion) -> Self {
        let map = level.map();
        let inside = |cells: &[Pos]| -> Vec<Square> {
            cells
                .iter()
                .filter(|&&pos| level.is_inside(pos))
                .map(|&pos| map.index_of(pos) as Square)
                .collect()
        };
        let (starts, goals) = match motion {
            Motion::Push => (inside(level.boxes()), inside(level.goals())),
            Motion::Pull => (inside(level.goals()), inside(level.boxes())),
        };
        let is_floor: Vec<bool> = map.positions().map(|pos| level.is_inside(pos)).collect();
        let mut is_goal = vec![false; is_floor.len()];
        goals.iter().for_each(|&goal| is_goal[goal as usize] = true);
        let width = level.width();
        let mut board = Self {
            motion,
            width,
            steps: [-1, -(width as i16), 1, width as i16],
            floor: inside(&map.positions().collect::<Vec<_>>()),
            is_floor,
            is_goal,
            goals,
            starts,
            player: map.index_of(level.player()) as Square,
            distance_by_side: Vec::new(),
            distance: Vec::new(),
            sides: Vec::new(),
        };
        board.sides = board.sides_within(&board.is_floor);
        board.distance_by_side = board.distances_to(&board.goals, &board.sides);
        board.distance = board.distance_by_side.iter().map(least).collect();
        board
    }

    pub fn size(&self) -> usize {
        self.is_floor.len()
    }

    #[inline]
    pub fn step(&self, square: Square, side: Side) -> Square {
        square.wrapping_add_signed(self.steps[side])
    }

    #[inline]
    pub fn around(&self, square: Square) -> [Square; 4] {
        [
            self.step(square, 0),
            self.step(square, 1),
            self.step(square, 2),
            self.step(square, 3),
        ]
    }

    /// The eight squares that touch `square`, clockwise from the left.
    #[inline]
    pub fn ring(&self, square: Square) -> [Square; 8] {
        let row = self.steps[3];
        let mut ring = [square; 8];
        for (next, step) in
            ring.iter_mut()
                .zip([-1, -row - 1, -row, -row + 1, 1, row + 1, row, row - 1])
        {
            *next = next.wrapping_add_signed(step);
        }
        ring
    }

    /// The side of a box that the player is on while it moves in `direction`, and also the reverse.
    #[inline]
    pub fn player_side(&self, direction: Side) -> Side {
        if self.motion == Motion::Push {
            opposite(direction)
        } else {
            direction
        }
    }

    #[inline]
    pub fn is_live(&self, square: Square) -> bool {
        self.distance[square as usize] != FAR
    }

    fn pos(&self, square: Square) -> Pos {
        Pos::new(
            (square as usize % self.width) as i32,
            (square as usize / self.width) as i32,
        )
    }

    /// How far apart two squares are, along the axis where that is more.
    pub fn gap(&self, one: Square, other: Square) -> i32 {
        let (one, other) = (self.pos(one), self.pos(other));
        (one.x - other.x).abs().max((one.y - other.y).abs())
    }

    /// Each push as the box's square and its direction.
    pub fn pushes(&self, tracks: &[Track]) -> Vec<Push> {
        let push = |pair: &[Square]| {
            let direction = self
                .around(pair[0])
                .iter()
                .position(|&next| next == pair[1])?;
            Some(Push {
                from: self.pos(pair[0]),
                direction: Direction::ALL[direction],
            })
        };
        tracks
            .iter()
            .flat_map(|track| track.windows(2))
            .filter_map(push)
            .collect()
    }

    /// The labels of [`Detours::sides`] for every square, when only the `open` squares are floor.
    pub fn sides_within(&self, open: &[bool]) -> Vec<[u32; 4]> {
        let mut sides = vec![[0; 4]; self.size()];
        let mut detours = Detours::new(self.width, self.size());
        for &start in &self.floor {
            if open[start as usize] && sides[start as usize] == [0; 4] {
                detours.survey(start as usize, |square| open[square]);
                detours
                    .surveyed()
                    .for_each(|square| sides[square] = detours.sides(square));
            }
        }
        sides
    }

    /// Where a lone box was one step before it stood on `square` with the player on `side`.
    pub fn came_from(&self, square: Square, side: Side, sides: &[[u32; 4]]) -> Option<Square> {
        let back = opposite(self.player_side(side));
        let from = self.step(square, back);
        let here = sides[square as usize];
        (here[side] != 0 && here[back] != 0 && sides[from as usize][side] != 0).then_some(from)
    }

    /// How many steps bring a lone box to the nearest of `targets`, by its square and the player's side.
    pub fn distances_to(&self, targets: &[Square], sides: &[[u32; 4]]) -> Vec<[u32; 4]> {
        let mut distances = vec![[FAR; 4]; self.size()];
        targets
            .iter()
            .for_each(|&target| distances[target as usize] = [0; 4]);
        let mut queue: VecDeque<(Square, Side)> = targets
            .iter()
            .flat_map(|&target| (0..4).map(move |side| (target, side)))
            .collect();
        while let Some((square, side)) = queue.pop_front() {
            let Some(from) = self.came_from(square, side, sides) else {
                continue;
            };
            let labels = sides[from as usize];
            for other in (0..4).filter(|&other| labels[other] == labels[side]) {
                if distances[from as usize][other] == FAR {
                    distances[from as usize][other] = distances[square as usize][side] + 1;
                    queue.push_back((from, other));
                }
            }
        }
        distances
    }
}

pub fn least(by_side: &[u32; 4]) -> u32 {
    by_side.iter().copied().fold(FAR, u32::min)
}
