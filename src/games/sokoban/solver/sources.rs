//! Where boxes come from: starting squares that other boxes can be brought to, whatever stands on the goals.

use super::board::{Board, FAR, least};
use super::budget::{Budget, Stop};
use super::carry::Landing;

/// Which of the starting squares count.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Supply {
    /// Those that most of the boxes can reach. A plan from these suits any box, but there may be none.
    Main,
    /// All that are not goals.
    Any,
}

/// A main source can be reached by at least this percentage of the boxes that reach the best one.
const MAIN_PERCENT: usize = 60;

pub struct Sources {
    /// By the square and the player's side.
    is_source: Vec<[bool; 4]>,
    /// The squares from which a box can be brought to a source.
    pub is_outside: Vec<bool>,
}

impl Sources {
    pub fn new(
        board: &Board,
        reverse: &Board,
        supply: Supply,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut open = board.is_floor.clone();
        board
            .goals
            .iter()
            .for_each(|&goal| open[goal as usize] = false);
        let sides = board.sides_within(&open);
        let mut starts = board.starts.clone();
        starts.retain(|&start| open[start as usize]);
        let mut suppliers = vec![[0_usize; 4]; starts.len()];
        for &start in &starts {
            budget.spend_many(4)?;
            let distances = reverse.distances_to(&[start], &sides);
            for (counts, &other) in suppliers.iter_mut().zip(&starts) {
                (0..4).for_each(|side| {
                    counts[side] += usize::from(distances[other as usize][side] != FAR)
                });
            }
        }
        let most = suppliers.iter().flatten().copied().max().unwrap_or(0);
        let mut is_source = vec![[false; 4]; board.size()];
        for (counts, &start) in suppliers.iter().zip(&starts) {
            is_source[start as usize] =
                counts.map(|count| supply == Supply::Any || count * 100 >= most * MAIN_PERCENT);
        }
        starts.retain(|&start| is_source[start as usize].contains(&true));
        let is_outside = board
            .distances_to(&starts, &sides)
            .iter()
            .map(|it| least(it) != FAR)
            .collect();
        Ok(Self {
            is_source,
            is_outside,
        })
    }

    pub fn contains(&self, landing: &Landing) -> bool {
        self.is_source[landing.square as usize][landing.side()]
    }
}
