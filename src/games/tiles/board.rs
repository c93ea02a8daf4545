//! The tiles on a board.

use std::num::NonZeroU32;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::cell::Cell;
use super::tile::Tile;
use crate::board::{CellIndex, Grid, Pos};
use crate::engine::data::Table;

/// The rules work on its [`Cell`]s, and everything else on its [`Tile`]s.
#[derive(Debug, Default)]
pub struct Board {
    grid: Grid<Cell>,
    /// The tiles' data. Within a step it only grows, so a cell that has left the board keeps its meaning.
    data: Vec<Table>,
}

impl Board {
    pub fn empty(width: usize, height: usize) -> Self {
        Self::from_cells(Grid::filled(width, height, Cell::EMPTY))
    }

    /// No cell may have data.
    pub fn from_cells(grid: Grid<Cell>) -> Self {
        Self {
            grid,
            data: Vec::new(),
        }
    }

    /// `None` unless all rows are equally long.
    pub fn from_rows(rows: Vec<Vec<Option<Tile>>>) -> Option<Self> {
        let mut board = Self::default();
        let mut cell = |tile: Option<Tile>| match tile {
            Some(tile) => board.with_data(Cell::new(tile.value, tile.kind), tile.data),
            None => Cell::EMPTY,
        };
        let rows = rows
            .into_iter()
            .map(|row| row.into_iter().map(&mut cell).collect())
            .collect();
        board.grid = Grid::from_rows(rows)?;
        Some(board)
    }

    pub fn width(&self) -> usize {
        self.grid.width()
    }

    pub fn height(&self) -> usize {
        self.grid.height()
    }

    /// `None` off the board.
    #[inline]
    pub fn index_of(&self, pos: Pos) -> Option<CellIndex> {
        self.grid
            .contains(pos)
            .then(|| self.grid.index_of(pos) as CellIndex)
    }

    #[inline]
    pub fn pos_of(&self, index: CellIndex) -> Pos {
        self.grid.pos_of(index.into())
    }

    /// In reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        self.grid.cells()
    }

    #[inline]
    pub fn cells_mut(&mut self) -> &mut [Cell] {
        self.grid.cells_mut()
    }

    #[inline]
    pub fn cell(&self, index: CellIndex) -> Cell {
        self.cells()[usize::from(index)]
    }

    #[inline]
    pub fn set(&mut self, index: CellIndex, cell: Cell) {
        self.cells_mut()[usize::from(index)] = cell;
    }

    pub fn indices(&self) -> impl Iterator<Item = CellIndex> + Clone + use<> {
        0..self.cells().len() as CellIndex
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = CellIndex> + Clone {
        self.indices().filter(|&index| self.cell(index).is_empty())
    }

    /// The tile in one of this board's cells, which must not be empty.
    pub fn tile(&self, cell: Cell) -> Tile {
        Tile {
            value: cell.value,
            kind: cell.kind(),
            data: self.data(cell).cloned().unwrap_or_default(),
        }
    }

    fn contents(&self, cell: Cell) -> Option<Tile> {
        (!cell.is_empty()).then(|| self.tile(cell))
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.grid
            .iter()
            .filter_map(|(pos, &cell)| Some((pos, self.contents(cell)?)))
    }

    /// From the top.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Option<Tile>>> {
        self.grid
            .rows()
            .map(|row| row.iter().map(|&cell| self.contents(cell)).collect())
    }

    /// The highest plain tile.
    pub fn top_value(&self) -> Option<i64> {
        self.cells()
            .iter()
            .filter(|cell| cell.is_plain())
            .map(|cell| cell.value)
            .max()
    }

    fn data(&self, cell: Cell) -> Option<&Table> {
        self.data.get(cell.data?.get() as usize - 1)
    }

    fn with_data(&mut self, mut cell: Cell, data: Table) -> Cell {
        cell.data = None;
        if !data.is_empty() {
            self.data.push(data);
            cell.data = NonZeroU32::new(self.data.len() as u32);
        }
        cell
    }

    /// One mod's table on a tile.
    pub fn mod_data(&self, cell: Cell, mod_id: &str) -> Table {
        self.data(cell)
            .map(|data| data.table_at(mod_id))
            .unwrap_or_default()
    }

    /// `cell` with another table for one mod. It is not yet on the board.
    pub fn with_mod_data(&mut self, cell: Cell, mod_id: &str, table: Table) -> Cell {
        let all = self.data(cell).cloned().unwrap_or_default();
        self.with_data(cell, all.with_table_at(mod_id, table))
    }

    /// Forgets the data of tiles that are gone. Only cells on the board keep their meaning.
    #[inline]
    pub(super) fn drop_unused_data(&mut self) {
        if self.data.is_empty() {
            return;
        }
        let old = std::mem::take(&mut self.data);
        for index in self.indices() {
            let cell = self.cell(index);
            if let Some(number) = cell.data {
                let renumbered = self.with_data(cell, old[number.get() as usize - 1].clone());
                self.set(index, renumbered);
            }
        }
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self {
            grid: self.grid.clone(),
            data: self.data.clone(),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        if !(self.data.is_empty() && source.data.is_empty()) {
            self.data.clone_from(&source.data);
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.rows().eq(other.rows())
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(Vec::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a board's rows are uneven"))
    }
}
