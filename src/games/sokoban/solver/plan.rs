//! A packing order, and how far a position has come along it.

use super::board::{Board, FAR, Square, least};
use super::budget::{Budget, Stop};

/// A box arrives on `fill`, from outside or from where it was parked.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub fill: Square,
    pub vacate: Option<Square>,
}

pub struct Plan {
    stages: Vec<Stage>,
    /// After each number of stages, the squares where a box is about to be shut in.
    is_stray: Vec<Vec<bool>>,
}

/// A box counts as a stray this many stages before its last chance to be used.
const WARNING_STAGES: usize = 3;

impl Plan {
    /// A box on a square that `is_outside` stays usable whatever is on the goals.
    pub fn new(
        board: &Board,
        stages: Vec<Stage>,
        is_outside: &[bool],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut open_after = vec![board.is_floor.clone()];
        let mut last_chance = vec![None; board.size()];
        for (done, stage) in stages.iter().enumerate() {
            let mut open = open_after[done].clone();
            if let Some(square) = stage.vacate {
                open[square as usize] = true;
            } else {
                budget.spend_many(8)?;
                let distances = board.distances_to(&[stage.fill], &board.sides_within(&open));
                let usable = last_chance
                    .iter_mut()
                    .zip(&distances)
                    .filter(|(_, it)| least(it) != FAR);
                usable.for_each(|(chance, _)| *chance = Some(done));
            }
            open[stage.fill as usize] = false;
            open_after.push(open);
        }
        let last_arrival = stages.iter().rposition(|stage| stage.vacate.is_none());
        let strays_after = |(done, open): (usize, &Vec<bool>)| {
            let soon = last_arrival.min(Some(done + WARNING_STAGES));
            (0..board.size())
                .map(|it| open[it] && !is_outside[it] && last_chance[it] < soon)
                .collect()
        };
        Ok(Self {
            is_stray: open_after.iter().enumerate().map(strays_after).collect(),
            stages,
        })
    }

    pub fn stage_count(&self) -> usize {
        self.stages.len()
    }

    pub fn strays(&self, done: usize, boxes: impl IntoIterator<Item = Square>) -> usize {
        boxes
            .into_iter()
            .filter(|&square| self.is_stray[done][square as usize])
            .count()
    }

    /// The stages that are done. `finishers` gets each square where one more box would make that more.
    pub fn progress(
        &self,
        has_box: impl Fn(Square) -> bool,
        finishers: &mut Vec<(Square, usize)>,
    ) -> usize {
        finishers.clear();
        // When one square is missing, the exclusive or of all missing squares names it.
        let (mut done, mut missing, mut which) = (0, 0, 0);
        for (count, stage) in (1..).zip(&self.stages) {
            if let Some(square) = stage.vacate.filter(|&square| !has_box(square)) {
                (missing, which) = (missing - 1, which ^ square);
            }
            if !has_box(stage.fill) {
                (missing, which) = (missing + 1, which ^ stage.fill);
            }
            match missing {
                0 => {
                    done = count;
                    finishers.clear();
                }
                1 => finishers.push((which, count)),
                _ => {}
            }
        }
        done
    }
}
