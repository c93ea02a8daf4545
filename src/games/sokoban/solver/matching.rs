//! Checks that every box can have a goal of its own, with frozen boxes counted as walls.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::board::{Board, Side, Square};
use super::budget::{Budget, Stop};

/// A bit for each goal.
type Goals = u128;

/// The tables are forgotten when they grow past this.
const CACHE_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Matching {
    bytes: usize,
    /// For each set of frozen boxes, the goals that a lone box can reach from each square.
    reach: FxHashMap<Vec<Square>, Vec<Goals>>,
}

impl Matching {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Levels with too many goals to track always pass.
    pub fn exists(
        &mut self,
        board: &Board,
        boxes: &[Square],
        frozen: &[Square],
        budget: &Budget,
    ) -> Result<bool, Stop> {
        if board.goals.len() > Goals::BITS as usize {
            return Ok(true);
        }
        if !self.reach.contains_key(frozen) {
            if self.bytes > CACHE_BYTES {
                *self = Self::default();
            }
            self.bytes += board.size() * size_of::<Goals>();
            self.reach
                .insert(frozen.to_vec(), reachable_goals(board, frozen, budget)?);
        }
        let mut pairing = Pairing {
            reach: &self.reach[frozen],
            owners: [0; _],
            taken: 0,
            tried: 0,
        };
        Ok(boxes.iter().all(|&square| {
            pairing.tried = 0;
            pairing.assign(square)
        }))
    }
}

fn reachable_goals(board: &Board, frozen: &[Square], budget: &Budget) -> Result<Vec<Goals>, Stop> {
    let mut open = board.is_floor.clone();
    frozen
        .iter()
        .for_each(|&square| open[square as usize] = false);
    let sides = board.sides_within(&open);
    let mut reach = vec![[0 as Goals; 4]; board.size()];
    let mut pending = VecDeque::<(Square, Side)>::new();
    let mut is_pending = vec![[false; 4]; board.size()];
    for (index, &goal) in board.goals.iter().enumerate() {
        reach[goal as usize] = [1 << index; 4];
        pending.extend((0..4).map(|side| (goal, side)));
    }
    let mut visits = 0_usize;
    while let Some((square, side)) = pending.pop_front() {
        if visits.is_multiple_of(board.floor.len()) {
            budget.spend()?;
        }
        visits += 1;
        is_pending[square as usize][side] = false;
        let Some(from) = board.came_from(square, side, &sides) else {
            continue;
        };
        let (goals, from_sides) = (reach[square as usize][side], sides[from as usize]);
        for other in (0..4).filter(|&other| from_sides[other] == from_sides[side]) {
            if goals & !reach[from as usize][other] != 0 {
                reach[from as usize][other] |= goals;
                if !std::mem::replace(&mut is_pending[from as usize][other], true) {
                    pending.push_back((from, other));
                }
            }
        }
    }
    Ok(reach.iter().map(|[a, b, c, d]| a | b | c | d).collect())
}

/// Kuhn's algorithm for bipartite matching.
struct Pairing<'a> {
    reach: &'a [Goals],
    owners: [Square; Goals::BITS as usize],
    taken: Goals,
    tried: Goals,
}

impl Pairing<'_> {
    fn assign(&mut self, square: Square) -> bool {
        let reach = self.reach[square as usize];
        loop {
            let vacant = reach & !self.taken;
            let choices = if vacant != 0 {
                vacant
            } else {
                reach & !self.tried
            };
            if choices == 0 {
                return false;
            }
            let goal = choices.trailing_zeros() as usize;
            self.tried |= 1 << goal;
            if vacant != 0 || self.assign(self.owners[goal]) {
                self.owners[goal] = square;
                self.taken |= 1 << goal;
                return true;
            }
        }
    }
}
