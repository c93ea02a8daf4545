//! Which boxes are in each other's way.

use super::board::{Board, FAR, Square, least};
use super::budget::{Budget, Stop};

/// On larger boards the table would take too long to fill, and is left empty.
const LARGEST_BOARD: usize = 1200;

/// For each pair of squares, how many of two boxes there keep the other from every goal.
pub struct Conflicts(Vec<Vec<u8>>);

impl Conflicts {
    pub fn new(board: &Board, budget: &Budget) -> Result<Self, Stop> {
        let mut table = vec![Vec::new(); board.size()];
        if board.size() > LARGEST_BOARD {
            return Ok(Self(table));
        }
        let is_on_the_way =
            |&&square: &&Square| board.is_live(square) && !board.is_goal[square as usize];
        let squares: Vec<usize> = board
            .floor
            .iter()
            .filter(is_on_the_way)
            .map(|&it| it.into())
            .collect();
        squares
            .iter()
            .for_each(|&square| table[square] = vec![0; board.size()]);
        let mut open = board.is_floor.clone();
        for &blocker in &squares {
            budget.spend_many(8)?;
            open[blocker] = false;
            let distances = board.distances_to(&board.goals, &board.sides_within(&open));
            open[blocker] = true;
            for &other in squares
                .iter()
                .filter(|&&other| other != blocker && least(&distances[other]) == FAR)
            {
                table[blocker][other] += 1;
                table[other][blocker] += 1;
            }
        }
        Ok(Self(table))
    }

    /// By the other box's square. Empty if a box on `square` has no conflicts.
    pub fn of(&self, square: Square) -> &[u8] {
        &self.0[square as usize]
    }
}
