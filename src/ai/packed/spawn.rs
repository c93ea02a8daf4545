//! New tiles on a packed board.

use super::board::{CELLS, Packed};
use crate::random::Random;

pub struct Spawner {
    /// The lowest bit of each cell that the board has.
    pub cells: u64,
    pub per_move: usize,
    /// Each code that spawns, and its probability.
    pub chances: Vec<(u8, f32)>,
    /// For each of `chances`.
    pub tile_surprises: Vec<u8>,
    /// By the number of empty cells, that of any one of them.
    cell_surprises: [u8; 17],
    /// For each code but the last, the draw from which the next one takes over.
    limits: Vec<u32>,
}

impl Spawner {
    /// `chances` is not empty, and adds up to 1.
    pub fn new(cells: u64, per_move: usize, chances: &[(u8, f64)]) -> Self {
        let mut so_far = 0.0;
        let limits = chances[..chances.len() - 1].iter().map(|(_, chance)| {
            so_far += chance;
            (so_far * 2_f64.powi(32)) as u32
        });
        let limits = limits.collect();
        Self {
            cells,
            per_move,
            chances: chances.iter().map(|&(code, p)| (code, p as f32)).collect(),
            tile_surprises: chances
                .iter()
                .map(|&(_, chance)| surprise(chance))
                .collect(),
            cell_surprises: std::array::from_fn(|cells| surprise(1.0 / cells as f64)),
            limits,
        }
    }

    #[inline]
    pub fn cell_surprise(&self, empties: u64) -> u8 {
        self.cell_surprises[empties.count_ones() as usize]
    }

    /// That of the likeliest spawn, on a board with as much room.
    pub fn least_surprise(&self, board: Packed) -> u8 {
        let of_tile = self.tile_surprises.iter().min().copied().unwrap_or(0);
        of_tile + self.cell_surprise(board.empties(self.cells))
    }

    #[inline]
    fn code(&self, draw: u32) -> u8 {
        self.chances[self.limits.iter().filter(|&&limit| draw >= limit).count()].0
    }

    /// For boards and spawns without fifth bits. Each draw's high half picks the cell, and its low the tile.
    #[inline(never)]
    pub fn add_one_to_each<const N: usize>(&self, boards: &mut [u64; N], draws: &[u64; N]) {
        let mut codes = [u32::from(self.chances[0].0); N];
        for (&limit, &(next, _)) in self.limits.iter().zip(&self.chances[1..]) {
            for (code, &draw) in codes.iter_mut().zip(draws) {
                *code = if draw as u32 >= limit {
                    next.into()
                } else {
                    *code
                };
            }
        }
        for ((low, draw), code) in boards.iter_mut().zip(draws).zip(codes) {
            let cell = pick_cell(
                Packed { low: *low, high: 0 }.empties(self.cells),
                (draw >> 32) as u32,
            );
            *low |= cell * u64::from(code);
        }
    }

    /// Adds `count` tiles, or as many as there is room for.
    #[inline]
    pub fn add(&self, mut board: Packed, count: usize, random: &mut Random) -> Packed {
        for _ in 0..count.min(16) {
            let draw = random.next_u64();
            let cell = pick_cell(board.empties(self.cells), (draw >> 32) as u32);
            board = board.with(cell, self.code(draw as u32));
        }
        board
    }
}

/// How unlikely something is, in halves of a bit. It uses no logarithm, which may differ between platforms.
pub fn surprise(chance: f64) -> u8 {
    const MOST: usize = 60;
    let thresholds =
        std::iter::successors(Some(0.84), |it| Some(it * std::f64::consts::FRAC_1_SQRT_2));
    thresholds.take(MOST).take_while(|&it| chance < it).count() as u8
}

/// One bit of `empties`, chosen by `draw` without a branch. It is 0 if there is none.
#[inline]
pub fn pick_cell(empties: u64, draw: u32) -> u64 {
    // Each nibble becomes the number of empty cells before it, which is at most 15.
    let before = (empties << 4).wrapping_mul(CELLS);
    let count = (before >> 60) + (empties >> 60);
    let chosen = (u64::from(draw) * count) >> 32;
    Packed {
        low: before ^ (chosen * CELLS),
        high: 0,
    }
    .empties(empties)
}
