//! Tells what a box would cut off on any square, from the eight squares around it.
//!
//! Walls and boxes that touch, even by a corner, form one obstacle. A box that touches the same obstacle twice
//! closes a ring and splits the floor in two. One that joins two obstacles closes the way between them.

use super::board::{Board, Square};

/// What a box on some square does to the floor around it.
#[derive(Clone, Copy)]
pub struct Surroundings {
    /// The player can walk between sides with the same label; 0 marks a side that is closed.
    pub sides: [u8; 4],
    /// How many more islands of wall are tied to another.
    pub ties: u8,
}

pub struct Obstacles<'a> {
    board: &'a Board,
    /// Islands of wall are numbered from 1, and the boxes follow. Floor is 0.
    numbers: Vec<u16>,
    island_count: u16,
    boxes: Vec<Square>,
    /// Each box with each earlier box and island that it touches.
    contacts: Vec<(u16, u16)>,
    /// A union-find forest in which the least number is the root. The lifted box's root is 0.
    roots: Vec<u16>,
    /// How many islands the boxes tie to another.
    pub ties: u16,
}

/// The place in [`Board::ring`] of each side.
const RING_PLACES: [usize; 4] = [0, 2, 4, 6];

impl<'a> Obstacles<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (mut numbers, mut island_count) = (vec![0; board.size()], 0);
        for start in 0..board.size() {
            if board.is_floor[start] || numbers[start] != 0 {
                continue;
            }
            island_count += 1;
            let mut pending = vec![start as Square];
            while let Some(square) = pending.pop() {
                // Stepping off one side of the grid lands on the other, which is the same outer wall.
                if board.is_floor.get(square as usize) == Some(&false)
                    && numbers[square as usize] == 0
                {
                    numbers[square as usize] = island_count;
                    pending.extend(board.ring(square));
                }
            }
        }
        Self {
            board,
            numbers,
            island_count,
            boxes: Vec::new(),
            contacts: Vec::new(),
            roots: Vec::new(),
            ties: 0,
        }
    }

    pub fn place(&mut self, boxes: &[Square]) {
        self.boxes
            .drain(..)
            .for_each(|square| self.numbers[square as usize] = 0);
        self.boxes.extend_from_slice(boxes);
        self.contacts.clear();
        for (number, &square) in (self.island_count + 1..).zip(boxes) {
            self.numbers[square as usize] = number;
            for next in self.board.ring(square) {
                let other = self.numbers[next as usize];
                if other != 0 && self.contacts.last() != Some(&(number, other)) {
                    self.contacts.push((number, other));
                }
            }
        }
    }

    /// Joins up the obstacles without the box on `from`.
    pub fn lift(&mut self, from: Square) {
        let (lifted, roots) = (self.numbers[from as usize], &mut self.roots);
        roots.clear();
        roots.extend(0..=self.island_count + self.boxes.len() as u16);
        self.ties = 0;
        for &(one, other) in self
            .contacts
            .iter()
            .filter(|&&(one, other)| one != lifted && other != lifted)
        {
            let (one, other) = (root(roots, one), root(roots, other));
            self.ties += u16::from((one != other) & (one.max(other) <= self.island_count));
            roots[one.max(other) as usize] = one.min(other);
        }
        for number in 0..roots.len() {
            roots[number] = roots[roots[number] as usize];
        }
        roots[lifted as usize] = 0;
    }

    /// What the lifted box would do on `square`.
    #[inline]
    pub fn around(&self, square: Square) -> Surroundings {
        let (mut ring, mut blocked) = ([0; 8], 0_u8);
        for (place, next) in self.board.ring(square).into_iter().enumerate() {
            ring[place] = self.roots[self.numbers[next as usize] as usize];
            blocked |= u8::from(ring[place] != 0) << place;
        }
        // A corner between two closed sides leads nowhere.
        let closed = blocked | blocked.rotate_left(1) & blocked.rotate_right(1) & 0b1010_1010;
        let mut arc_starts = closed & !closed.rotate_left(1);
        let (mut sides, mut islands) = ([1; 4], 0_u8);
        if arc_starts.count_ones() > 1 {
            let (mut arcs, mut count) = ([0; 4], 0);
            while arc_starts != 0 {
                let start = arc_starts.trailing_zeros() as usize;
                arc_starts &= arc_starts - 1;
                match arcs[..count]
                    .iter()
                    .rfind(|&&earlier| ring[earlier] == ring[start])
                {
                    Some(&earlier) => (0..4)
                        .filter(|&side| (earlier..start).contains(&RING_PLACES[side]))
                        .for_each(|side| sides[side] |= 1 << count),
                    None => islands += u8::from(ring[start] <= self.island_count),
                }
                arcs[count] = start;
                count += 1;
            }
        }
        (0..4).for_each(|side| sides[side] *= u8::from(ring[RING_PLACES[side]] == 0));
        Surroundings {
            sides,
            ties: islands.saturating_sub(1),
        }
    }
}

fn root(roots: &[u16], mut number: u16) -> u16 {
    while roots[number as usize] != number {
        number = roots[number as usize];
    }
    number
}
