//! Cells, directions and the steps that a player takes.

pub mod notation;

use std::fmt;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A cell, from 0 at the top left. Users see cells from 1. Cells sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i64; 2]", into = "[i64; 2]")]
pub struct Pos {
    pub y: i32,
    pub x: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that a user calls `x, y`. Absurd numbers stay off every board.
    pub fn from_user(x: i64, y: i64) -> Self {
        let shift = |n: i64| n.clamp(-1_000_000, 1_000_000) as i32 - 1;
        Self::new(shift(x), shift(y))
    }

    pub fn toward(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }
}

impl From<[i64; 2]> for Pos {
    fn from([x, y]: [i64; 2]) -> Self {
        Self::from_user(x, y)
    }
}

impl From<Pos> for [i64; 2] {
    fn from(pos: Pos) -> Self {
        [i64::from(pos.x) + 1, i64::from(pos.y) + 1]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x + 1, self.y + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Left,
    Up,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    pub const fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, -1), (1, 0), (0, 1)][self as usize]
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }

    pub const fn letter(self) -> char {
        ['l', 'u', 'r', 'd'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter.to_ascii_lowercase())
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.name() == name)
    }
}

/// What advances a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Direction),
    Tick,
    Action(Arc<ActionCall>),
}

/// A mod's action, with the cells that the player picked for it.
#[derive(Debug, PartialEq, Eq)]
pub struct ActionCall {
    pub name: String,
    pub cells: Vec<Pos>,
}

impl Step {
    pub fn action(name: &str, cells: Vec<Pos>) -> Self {
        Self::Action(Arc::new(ActionCall {
            name: name.to_owned(),
            cells,
        }))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(width: usize, height: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            width,
            height,
            cells: vec![value; width * height],
        }
    }

    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Pos) -> T) -> Self {
        Self {
            width,
            height,
            cells: reading_order(width, height).map(cell).collect(),
        }
    }

    /// `None` unless all rows are equally long.
    pub fn from_rows(rows: Vec<Vec<T>>) -> Option<Self> {
        let (width, height) = (rows.first()?.len(), rows.len());
        let even = rows.iter().all(|row| row.len() == width);
        even.then(|| Self {
            width,
            height,
            cells: rows.into_iter().flatten().collect(),
        })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn contains(&self, pos: Pos) -> bool {
        (pos.x as usize) < self.width && (pos.y as usize) < self.height
    }

    /// Where `pos`, which must be on the grid, is in [`Self::cells`].
    pub fn index_of(&self, pos: Pos) -> usize {
        debug_assert!(self.contains(pos));
        pos.y as usize * self.width + pos.x as usize
    }

    pub fn pos_of(&self, index: usize) -> Pos {
        Pos::new((index % self.width) as i32, (index / self.width) as i32)
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (a, b) = (self.index_of(a), self.index_of(b));
        self.cells.swap(a, b);
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        reading_order(self.width, self.height)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }
}

fn reading_order(width: usize, height: usize) -> impl Iterator<Item = Pos> {
    (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| Pos::new(x, y)))
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}
