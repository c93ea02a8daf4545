//! Expectimax on packed boards, deepened for as long as the time lasts.

use super::board::Packed;
use super::spawn::surprise;
use super::tables::Tables;
use crate::ai::thinking_time::ThinkingTime;
use crate::board::Direction;
use crate::random::Random;

/// A search's reach is counted in halves of a bit. A line of play uses up as many as it is unlikely, and these
/// for each move. So a crowded board, which has few outcomes and most danger, is searched furthest.
const MOVE_COST: u8 = 2;
const FARTHEST: u8 = 120;
/// What each round adds to the reach.
const STRIDE: usize = 3;
/// How many outcomes stand in for all of them when several tiles spawn at once.
const SAMPLES: u32 = 8;
/// The least by which one more round multiplies a search's cost.
const GROWTH: u64 = 2;
const MEMO_BITS: u32 = 15;

/// Values a board that has slid and awaits its spawn.
pub trait Judge {
    /// The nominal price of looking at one such board.
    const NANOS: u64;
    /// What a point on the way adds to the worth.
    const POINT: f32;

    fn worth(&self, after: Packed) -> f32;

    /// The worth of having no move, in a search from `root`.
    fn loss(&self, root: Packed) -> f32;

    /// How far behind the best a move may look and still be worth searching.
    fn margin(&self, best: f32) -> f32;
}

/// The boards already valued in this search.
#[derive(Default)]
pub struct Memo {
    entries: Vec<Valued>,
    /// Entries of earlier searches are ignored, so that an answer never depends on earlier questions.
    search: u64,
}

#[derive(Clone, Copy, Default)]
struct Valued {
    after: Packed,
    search: u64,
    worth: f32,
    reach: u8,
}

struct PackedLookahead<'a, J> {
    tables: &'a Tables,
    judge: &'a J,
    memo: &'a mut Memo,
    time: ThinkingTime,
    loss: f32,
}

/// `None` when no move is possible.
pub fn best_move<J: Judge>(
    tables: &Tables,
    judge: &J,
    memo: &mut Memo,
    board: Packed,
    time: ThinkingTime,
) -> Option<Direction> {
    memo.entries.resize(1 << MEMO_BITS, Valued::default());
    memo.search += 1;
    let mut search = PackedLookahead {
        tables,
        judge,
        memo,
        time,
        loss: judge.loss(board),
    };
    let moves = tables.moves(board);
    let mut worths = search.glance(board, &moves);
    let mut last_cost = 0;
    // Any reach short of this would only repeat the first round.
    let second = 1 + MOVE_COST + tables.spawner.least_surprise(board);
    for reach in std::iter::once(1).chain((second..=FARTHEST).step_by(STRIDE)) {
        let spent = search.time.spent();
        // A first glance is too rough to rule a move out at the root.
        let floor = if reach == 1 {
            f32::MIN
        } else {
            search.floor(worths)
        };
        let is_settled = worths.iter().filter(|&&worth| worth >= floor).count() < 2;
        if is_settled || !search.time.affords(last_cost * GROWTH) || search.time.is_late() {
            break;
        }
        let Some(deeper) = search.deepen(&moves, worths, floor, reach) else {
            break;
        };
        worths = deeper;
        last_cost = search.time.spent() - spent;
    }
    let possible = Direction::ALL
        .into_iter()
        .zip(worths)
        .filter(|&(_, worth)| worth > f32::NEG_INFINITY);
    possible
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(direction, _)| direction)
}

impl<J: Judge> PackedLookahead<'_, J> {
    /// Each move's worth without looking further. That of an impossible move is minus infinity.
    #[inline]
    fn glance(&mut self, board: Packed, moves: &[(Packed, u32); 4]) -> [f32; 4] {
        let mut worths = [f32::NEG_INFINITY; 4];
        for (worth, &(after, points)) in worths.iter_mut().zip(moves) {
            if after != board {
                self.time.spend(J::NANOS);
                *worth = J::POINT * points as f32 + self.judge.worth(after);
            }
        }
        worths
    }

    fn floor(&self, worths: [f32; 4]) -> f32 {
        let best = highest(worths);
        (best - self.judge.margin(best)).max(f32::MIN)
    }

    /// Searches the moves worth at least `floor`, and drops the others. `None` when the time ran out.
    fn deepen(
        &mut self,
        moves: &[(Packed, u32); 4],
        worths: [f32; 4],
        floor: f32,
        reach: u8,
    ) -> Option<[f32; 4]> {
        let mut deeper = [f32::NEG_INFINITY; 4];
        for (n, &(after, points)) in moves
            .iter()
            .enumerate()
            .filter(|(n, _)| worths[*n] >= floor)
        {
            deeper[n] = if after.is_outgrown() {
                worths[n]
            } else {
                J::POINT * points as f32 + self.expected(after, reach)?
            };
        }
        Some(deeper)
    }

    /// The mean worth over the spawns, within `reach`.
    fn expected(&mut self, after: Packed, reach: u8) -> Option<f32> {
        let hash = (after.low ^ after.high.rotate_left(1)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (hash >> (64 - MEMO_BITS)) as usize;
        let known = self.memo.entries[slot];
        if known.search == self.memo.search && known.after == after && known.reach >= reach {
            return Some(known.worth);
        }
        if !self.time.affords(0) {
            return None;
        }
        let spawner = &self.tables.spawner;
        let mut empties = after.empties(spawner.cells);
        let mut total = 0.0;
        let mut count = 0;
        if spawner.per_move == 0 || empties == 0 {
            total = self.best(after, reach.saturating_sub(2 * MOVE_COST))?;
            count = 1;
        } else if spawner.per_move == 1 {
            let of_cell = MOVE_COST + spawner.cell_surprise(empties);
            while empties != 0 {
                let cell = empties & empties.wrapping_neg();
                for (&(code, chance), &of_tile) in
                    spawner.chances.iter().zip(&spawner.tile_surprises)
                {
                    let left = reach.saturating_sub(of_cell + of_tile);
                    total += chance * self.best(after.with(cell, code), left)?;
                }
                empties ^= cell;
                count += 1;
            }
        } else {
            let mut random = Random::new(hash);
            while count < SAMPLES {
                let left = reach.saturating_sub(MOVE_COST + surprise(1.0 / f64::from(SAMPLES)));
                total += self.best(self.tables.spawn(after, &mut random), left)?;
                count += 1;
            }
        }
        let worth = total / count as f32;
        self.memo.entries[slot] = Valued {
            after,
            search: self.memo.search,
            worth,
            reach,
        };
        Some(worth)
    }

    #[inline]
    fn best(&mut self, board: Packed, reach: u8) -> Option<f32> {
        let moves = self.tables.moves(board);
        let mut worths = self.glance(board, &moves);
        if reach > 0 {
            worths = self.deepen(&moves, worths, self.floor(worths), reach)?;
        }
        Some(highest(worths).max(self.loss))
    }
}

#[inline]
fn highest([a, b, c, d]: [f32; 4]) -> f32 {
    // Unlike `f32::max`, this is one instruction.
    let higher = |a: f32, b: f32| if a > b { a } else { b };
    higher(higher(a, b), higher(c, d))
}
