//! The queues of a feature-space search: one for each cell of the space. Lower cells are better.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::bytes_of;

struct Cell<T> {
    key: u64,
    /// How often it has been favoured.
    favours: usize,
    queue: BinaryHeap<Reverse<T>>,
}

pub struct Cells<T> {
    /// Sorted by key.
    cells: Vec<Cell<T>>,
    /// The key that the round of all cells has come down to.
    round: u64,
    is_favouring: bool,
    capacity: usize,
}

impl<T: Ord> Cells<T> {
    pub fn new() -> Self {
        Self {
            cells: Vec::new(),
            round: 0,
            is_favouring: true,
            capacity: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.capacity * size_of::<T>() + bytes_of(&self.cells)
    }

    pub fn push(&mut self, key: u64, item: T) {
        let index = self.find(key).unwrap_or_else(|index| {
            self.cells.insert(
                index,
                Cell {
                    key,
                    favours: 0,
                    queue: BinaryHeap::new(),
                },
            );
            index
        });
        let queue = &mut self.cells[index].queue;
        self.capacity -= queue.capacity();
        queue.push(Reverse(item));
        self.capacity += queue.capacity();
    }

    /// The least item of a cell.
    pub fn pop(&mut self, key: u64) -> Option<T> {
        let index = self.find(key).ok()?;
        self.cells[index].queue.pop().map(|Reverse(item)| item)
    }

    /// Whose turn it is, or `None` when all are empty. Half of the turns go round all the cells. The others
    /// favour cells that are good or new.
    pub fn next_cell(&mut self) -> Option<u64> {
        self.is_favouring = !self.is_favouring;
        if self.is_favouring {
            let waiting = self.cells.iter_mut().filter(|cell| !cell.queue.is_empty());
            let (_, cell) = (1..)
                .zip(waiting)
                .min_by_key(|(rank, cell)| rank * (cell.favours + 1))?;
            cell.favours += 1;
            return Some(cell.key);
        }
        let (lower, higher) = self
            .cells
            .split_at(self.cells.partition_point(|cell| cell.key < self.round));
        self.round = higher
            .iter()
            .chain(lower)
            .rfind(|cell| !cell.queue.is_empty())?
            .key;
        Some(self.round)
    }

    fn find(&self, key: u64) -> Result<usize, usize> {
        self.cells.binary_search_by_key(&key, |cell| cell.key)
    }
}
