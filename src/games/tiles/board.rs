//! A board: its holes and marked cells, and the tiles on it.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::cell::Cell;
use crate::board::{CellIndex, Grid, Map, Pos};
use crate::engine::Tile;
use crate::engine::data::Table;
use crate::engine::{CellData, CellView};

/// The rules work on its [`Cell`]s, and everything else on its [`Tile`]s.
#[derive(Debug, Default)]
pub struct Board {
    grid: Grid<Cell>,
    /// The tiles' data. Within a step it only grows, so a cell that has left the board keeps its meaning.
    data: Vec<Table>,
    /// `None` without holes and symbols. A hole is a [`Cell`] that stays empty.
    map: Option<Arc<Map>>,
    cell_data: CellData,
}

/// What is at one place of a board.
pub enum Spot {
    Hole,
    Empty,
    Tile(Tile),
}

impl Board {
    /// No cell may have data.
    pub fn from_cells(grid: Grid<Cell>) -> Self {
        Self {
            grid,
            ..Self::default()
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

    pub fn size(&self) -> (usize, usize) {
        (self.width(), self.height())
    }

    /// `None` without holes and symbols.
    pub fn map(&self) -> Option<&Arc<Map>> {
        self.map.as_ref()
    }

    /// Tiles and cells keep their coordinates, and what has no cell any more is gone. `map` is of `size`.
    pub(super) fn reshape(&mut self, (width, height): (usize, usize), map: Option<Arc<Map>>) {
        self.map = map;
        let contents = |pos: Pos| match self.grid.get(pos) {
            Some(&cell) if !self.is_hole(pos) => cell,
            _ => Cell::EMPTY,
        };
        self.grid = Grid::from_fn(width, height, contents);
        let entries = self.cell_data.iter();
        let kept = entries.filter(|(pos, _)| self.index_of(*pos).is_some());
        self.cell_data = kept.map(|(pos, data)| (pos, data.clone())).collect();
    }

    #[inline]
    pub fn is_hole(&self, pos: Pos) -> bool {
        self.map.as_ref().is_some_and(|map| map.is_hole(pos))
    }

    /// `None` for a hole, and off the board.
    #[inline]
    pub fn index_of(&self, pos: Pos) -> Option<CellIndex> {
        let is_cell = self.grid.contains(pos) && !self.is_hole(pos);
        is_cell.then(|| self.grid.index_of(pos) as CellIndex)
    }

    /// The cell itself, without its tile.
    pub fn view(&self, pos: Pos) -> Option<CellView> {
        self.index_of(pos).map(|_| CellView {
            at: pos,
            symbol: self.map.as_ref().and_then(|map| map.symbol(pos)),
            data: self.cell_data.at(pos),
        })
    }

    /// Every cell, in reading order.
    pub fn views(&self) -> impl Iterator<Item = CellView> {
        self.grid.positions().filter_map(|pos| self.view(pos))
    }

    pub fn cell_data(&self) -> &CellData {
        &self.cell_data
    }

    pub(super) fn set_cell_data(&mut self, pos: Pos, data: Table) {
        self.cell_data.set(pos, data);
    }

    #[inline]
    pub fn pos_of(&self, index: CellIndex) -> Pos {
        self.grid.pos_of(index.into())
    }

    /// In reading order, holes too.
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

    /// Of holes too.
    pub fn indices(&self) -> impl Iterator<Item = CellIndex> + Clone + use<> {
        0..self.cells().len() as CellIndex
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = CellIndex> + Clone {
        let is_hole = |index| self.map.is_some() && self.is_hole(self.pos_of(index));
        self.indices()
            .filter(move |&index| self.cell(index).is_empty() && !is_hole(index))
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

    /// From the top, each place as `show` gives it.
    pub fn rows_of<T>(&self, mut show: impl FnMut(Spot) -> T) -> Vec<Vec<T>> {
        let mut rows: Vec<Vec<T>> = (0..self.height()).map(|_| Vec::new()).collect();
        for (pos, &cell) in self.grid.iter() {
            rows[pos.y as usize].push(show(match self.contents(cell) {
                Some(tile) => Spot::Tile(tile),
                None if self.is_hole(pos) => Spot::Hole,
                None => Spot::Empty,
            }));
        }
        rows
    }

    /// From the top. A hole is like an empty cell.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Option<Tile>>> {
        self.grid
            .rows()
            .map(|row| row.iter().map(|&cell| self.contents(cell)).collect())
    }

    /// Whether a plain tile has at least this value.
    #[inline]
    pub fn reaches(&self, value: i64) -> bool {
        let mut cells = self.cells().iter();
        cells.any(|cell| cell.value >= value && cell.is_plain())
    }

    /// The highest plain tile.
    pub fn top_value(&self) -> Option<i64> {
        self.cells()
            .iter()
            .filter(|cell| cell.is_plain())
            .map(|cell| cell.value)
            .max()
    }

    /// Every mod's table on a tile of this board.
    pub fn data(&self, cell: Cell) -> Option<&Table> {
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
            map: self.map.clone(),
            cell_data: self.cell_data.clone(),
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        if !(self.data.is_empty() && source.data.is_empty()) {
            self.data.clone_from(&source.data);
        }
        if self.map.as_ref().map(Arc::as_ptr) != source.map.as_ref().map(Arc::as_ptr) {
            self.map.clone_from(&source.map);
        }
        if !(self.cell_data.is_empty() && source.cell_data.is_empty()) {
            self.cell_data.clone_from(&source.cell_data);
        }
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.rows().eq(other.rows()) && self.map == other.map && self.cell_data == other.cell_data
    }
}
