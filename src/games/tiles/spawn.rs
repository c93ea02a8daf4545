//! Drawing the tiles that spawn.

use super::cell::{Cell, Placed};
use super::setup::{Setup, SpawnChance};
use super::state::State;
use crate::board::{CellIndex, Shape};
use crate::random::Random;

pub(super) struct SpawnRules {
    /// Those that can be drawn.
    chances: Vec<SpawnChance>,
    total_weight: f64,
}

impl SpawnRules {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            chances: setup.possible_spawns().cloned().collect(),
            total_weight: setup.total_weight(),
        }
    }

    /// Each tile draws its cell and then its value. Records depend on that order. `free_cells` is room to
    /// work in.
    #[inline]
    pub(super) fn draw(
        &self,
        state: &mut State,
        shape: &Shape,
        count: usize,
        free_cells: &mut Vec<CellIndex>,
        spawns: &mut Vec<Placed>,
    ) {
        let State { board, random, .. } = state;
        let cells = shape.cells();
        free_cells.resize(cells.len(), 0);
        // Every cell is written and only the empty ones are kept, which needs no unpredictable branch.
        let mut free_count = 0;
        let contents = board.cells();
        let free_cells = free_cells.as_mut_slice();
        for &index in cells {
            free_cells[free_count] = index;
            free_count += usize::from(contents[usize::from(index)].is_empty());
        }
        spawns.clear();
        for left in (0..count.min(free_count)).rev() {
            let chosen = random.index(free_count);
            spawns.push(Placed {
                at: free_cells[chosen],
                tile: self.draw_tile(random),
            });
            if left > 0 {
                free_cells.copy_within(chosen + 1..free_count, chosen);
                free_count -= 1;
            }
        }
    }

    #[inline]
    fn draw_tile(&self, random: &mut Random) -> Cell {
        let mut left = random.fraction() * self.total_weight;
        let mut drawn = Cell::EMPTY;
        // Should rounding leave something over, the last entry takes it.
        for chance in &self.chances {
            drawn = chance.tile();
            left -= chance.weight;
            if left < 0.0 {
                break;
            }
        }
        drawn
    }
}
