//! The least total distance when every box has a goal of its own: the Hungarian method.

use super::board::{Board, Square, least};
use super::budget::{Budget, Stop, bytes_of};

/// The cost of a goal that cannot be reached.
const UNREACHABLE: i32 = 1 << 20;
const NOBODY: usize = usize::MAX;
/// Beyond these the method is too slow, or its table too large.
const MOST_GOALS: usize = 64;
const LARGEST_TABLE: usize = 1 << 20;

/// For each square, a lone box's distance to each goal.
pub struct Distances {
    goal_count: usize,
    table: Vec<i32>,
}

impl Distances {
    /// `None` for a level that is too large.
    pub fn new(board: &Board, budget: &Budget) -> Result<Option<Self>, Stop> {
        let goal_count = board.goals.len();
        if goal_count > MOST_GOALS || board.size() * goal_count > LARGEST_TABLE {
            return Ok(None);
        }
        let mut table = vec![0; board.size() * goal_count];
        for (index, &goal) in board.goals.iter().enumerate() {
            budget.spend_many(4)?;
            for (square, by_side) in board.distances_to(&[goal], &board.sides).iter().enumerate() {
                table[square * goal_count + index] = least(by_side).min(UNREACHABLE as u32) as i32;
            }
        }
        Ok(Some(Self { goal_count, table }))
    }

    fn of(&self, square: Square) -> &[i32] {
        &self.table[square as usize * self.goal_count..][..self.goal_count]
    }
}

/// Keeps its last result, so a position that differs in a few boxes is quick.
pub struct Assignment {
    distances: Distances,
    /// For each goal its box, and its dual price.
    owners: Vec<Option<Square>>,
    prices: Vec<i32>,
    slack: Vec<i32>,
    earlier: Vec<usize>,
    is_settled: Vec<bool>,
}

impl Assignment {
    pub fn new(distances: Distances) -> Self {
        let count = distances.goal_count;
        Self {
            distances,
            owners: vec![None; count],
            prices: vec![0; count],
            slack: vec![0; count],
            earlier: vec![0; count],
            is_settled: vec![false; count],
        }
    }

    /// The least total for sorted `boxes`, or `None` if they cannot all have goals.
    pub fn solve(&mut self, boxes: &[Square], budget: &Budget) -> Result<Option<u32>, Stop> {
        for owner in &mut self.owners {
            owner.take_if(|square| boxes.binary_search(square).is_err());
        }
        for &square in boxes {
            if !self.owners.contains(&Some(square)) {
                budget.spend()?;
                self.assign(square);
            }
        }
        let cost = |(goal, owner): (usize, &Option<Square>)| {
            owner
                .map(|it| self.distances.of(it)[goal])
                .filter(|&cost| cost < UNREACHABLE)
                .map(|it| it as u32)
        };
        let total: Option<u32> = self.owners.iter().enumerate().map(cost).sum();
        let highest = self.prices.iter().copied().max().unwrap_or(0);
        self.prices.iter_mut().for_each(|price| *price -= highest);
        if total.is_none() {
            self.owners.fill(None);
            self.prices.fill(0);
        }
        Ok(total)
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.distances.table)
    }

    /// Dijkstra's algorithm finds the cheapest chain of swaps that ends at a vacant goal.
    fn assign(&mut self, square: Square) {
        self.slack.fill(i32::MAX);
        self.is_settled.fill(false);
        let (mut owner, mut last, mut offset) = (square, NOBODY, 0);
        loop {
            let mut nearest = (i32::MAX, true, 0);
            for (goal, cost) in self.distances.of(owner).iter().enumerate() {
                if !self.is_settled[goal] {
                    let slack = offset + cost - self.prices[goal];
                    if slack < self.slack[goal] {
                        (self.slack[goal], self.earlier[goal]) = (slack, last);
                    }
                    nearest = nearest.min((self.slack[goal], self.owners[goal].is_some(), goal));
                }
            }
            last = nearest.2;
            let Some(next) = self.owners[last] else { break };
            self.is_settled[last] = true;
            (owner, offset) = (
                next,
                nearest.0 - (self.distances.of(next)[last] - self.prices[last]),
            );
        }
        for goal in (0..self.prices.len()).filter(|&goal| self.is_settled[goal]) {
            self.prices[goal] -= self.slack[last] - self.slack[goal];
        }
        while self.earlier[last] != NOBODY {
            self.owners[last] = self.owners[self.earlier[last]];
            last = self.earlier[last];
        }
        self.owners[last] = Some(square);
    }
}
