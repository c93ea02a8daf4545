//! The value function: a sum of weights, one for what each of four groups of cells holds, in all eight
//! reflections of the board.

use std::hint::select_unpredictable;
use std::sync::Arc;

use crate::ai::learn::weights::{self, Weight};
use crate::ai::packed::{CELLS, Judge, Packed, Tables, transpose};

const TUPLES: usize = 4;
/// Where each group's weights start. Larger groups could learn more, but not within minutes.
const STARTS: [usize; TUPLES] = [0, 1 << 24, (1 << 24) + (1 << 20), (1 << 24) + (2 << 20)];
const WEIGHTS: usize = STARTS[TUPLES - 1] + (1 << 16);
/// How many weights count for one board.
const FEATURES: f32 = (8 * TUPLES) as f32;
/// A move that looks worse than the best by this share is almost never the best.
const MARGIN: f32 = 0.08;

pub struct TabledNetwork {
    pub(in crate::ai::learn) weights: Box<[Weight; WEIGHTS]>,
    pub tables: Arc<Tables>,
    /// The cells that a board smaller than 4x4 lacks. They look like huge tiles, which never move.
    padding: u64,
}

#[derive(Clone, Copy)]
pub struct BestMove {
    pub after: Packed,
    pub points: f32,
    /// The move's points and all those expected after it.
    pub worth: f32,
}

impl TabledNetwork {
    pub fn untrained(tables: Arc<Tables>) -> Self {
        Self {
            weights: weights::zeroed(),
            padding: !(tables.cells() * 15),
            tables,
        }
    }

    /// The move that looks best without a search.
    #[inline]
    pub fn best_move(&self, board: Packed) -> Option<BestMove> {
        let moves = self.tables.moves(board);
        let mut worths = [f32::NEG_INFINITY; 4];
        for (worth, &(after, points)) in worths.iter_mut().zip(&moves) {
            if after != board {
                *worth = points as f32 + self.worth(after);
            }
        }
        // A branch on a worth would make each move's lookups wait for those of the one before.
        let better = |a: usize, b: usize| select_unpredictable(worths[a] >= worths[b], a, b);
        let best = better(better(0, 1), better(2, 3));
        let (after, points) = moves[best];
        (after != board).then_some(BestMove {
            after,
            points: points as f32,
            worth: worths[best],
        })
    }

    /// Moves the worth of `after` by about `rate` of the way to `target`, and returns what it has become.
    #[inline]
    pub(super) fn learn(&self, after: Packed, target: f32, rate: f32) -> f32 {
        let worth = self.worth(after);
        let change = rate * (target - worth);
        let views = self.views(after);
        let add = |amount: f32| {
            for view in views {
                for weight in self.weights_of(view) {
                    weight.set(weight.get() + amount);
                }
            }
        };
        add(change / FEATURES);
        // On a sparse or symmetric board one weight counts several times. Left alone, the overshoot diverges.
        let changed = self.worth(after) - worth;
        if changed.abs() > (target - worth).abs() {
            add((target - worth - changed) / changed * change / FEATURES);
            return target;
        }
        worth + changed
    }

    #[inline(always)]
    fn views(&self, after: Packed) -> [u64; 8] {
        // Codes past 15 all look like 15. Such tiles are few, and the search still sees how they merge.
        reflections(after.low | ((after.high & CELLS) * 15) | self.padding)
    }

    /// The weights for these groups of cells:
    ///
    /// ```text
    /// x x x .   x x x x   . . . .   . . . .
    /// x x x .   x . . .   x x x .   x x x x
    /// . . . .   . . . .   x x . .   . . . .
    /// ```
    #[inline(always)]
    fn weights_of(&self, view: u64) -> [&Weight; TUPLES] {
        let (outer, inner) = (view as u32, (view >> 16) as u32);
        let groups = [
            outer & 0xfff | outer >> 4 & 0xff_f000,
            outer & 0xf_ffff,
            inner & 0xfff | inner >> 4 & 0xf_f000,
            inner & 0xffff,
        ];
        std::array::from_fn(|n| &self.weights[STARTS[n] + groups[n] as usize])
    }
}

#[inline]
fn reflections(board: u64) -> [u64; 8] {
    const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    const ROWS: u64 = 0x0000_ffff_0000_ffff;
    let half_turn = |board: u64| ((board & NIBBLES) << 4 | board >> 4 & NIBBLES).swap_bytes();
    let flip = |board: u64| ((board & ROWS) << 16 | board >> 16 & ROWS).rotate_left(32);
    let (a, b) = (board, transpose(board));
    let (c, d) = (half_turn(a), half_turn(b));
    [a, b, c, d, flip(a), flip(b), flip(c), flip(d)]
}

impl Judge for TabledNetwork {
    const NANOS: u64 = 110;
    const POINT: f32 = 1.0;

    #[inline(never)]
    fn worth(&self, after: Packed) -> f32 {
        let mut sums = [0.0; TUPLES];
        for view in self.views(after) {
            for (sum, weight) in sums.iter_mut().zip(self.weights_of(view)) {
                *sum += weight.get();
            }
        }
        (sums[0] + sums[1]) + (sums[2] + sums[3])
    }

    fn loss(&self, _root: Packed) -> f32 {
        0.0
    }

    fn margin(&self, best: f32) -> f32 {
        MARGIN * best.abs()
    }
}
