//! Where a board has holes and marked cells.

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::pos::Pos;
use crate::text::count;

const HOLE: char = '#';
const PLAIN: char = '.';

/// `rules.map`: a character for each place of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Map(Grid<char>);

impl Map {
    /// A map without symbols.
    pub fn with_holes(width: usize, height: usize, is_hole: impl Fn(Pos) -> bool) -> Self {
        let mark = |pos| if is_hole(pos) { HOLE } else { PLAIN };
        Self(Grid::from_fn(width, height, mark))
    }

    /// Cuts two corners off a rhombus of hexagons.
    pub fn hexagon(width: usize, height: usize) -> Self {
        Self::with_holes(width, height, |pos| {
            let diagonal = 2 * (pos.x + pos.y + 1) as usize;
            diagonal.abs_diff(width + height) > width.max(height)
        })
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0.width(), self.0.height())
    }

    #[inline]
    pub fn is_hole(&self, pos: Pos) -> bool {
        self.0.get(pos) == Some(&HOLE)
    }

    pub fn symbol(&self, pos: Pos) -> Option<char> {
        let mark = *self.0.get(pos)?;
        (mark != HOLE && mark != PLAIN).then_some(mark)
    }

    pub fn cell_count(&self) -> usize {
        self.0.cells().iter().filter(|&&mark| mark != HOLE).count()
    }

    /// Whether it has neither holes nor symbols.
    pub fn is_plain(&self) -> bool {
        self.0.cells().iter().all(|&mark| mark == PLAIN)
    }

    /// Every place keeps its coordinates, and new ones are plain cells.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let mark = |pos| self.0.get(pos).copied().unwrap_or(PLAIN);
        Self(Grid::from_fn(width, height, mark))
    }

    /// The same holes, with the symbols that `other` has on its cells.
    pub fn with_symbols_of(&self, other: &Self) -> Self {
        let mark = |pos| match other.symbol(pos) {
            Some(symbol) if !self.is_hole(pos) => symbol,
            _ => self.0[pos],
        };
        Self(Grid::from_fn(self.0.width(), self.0.height(), mark))
    }
}

/// The error reads on from the map's name.
impl TryFrom<Vec<String>> for Map {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
        let width = rows.first().map_or(0, Vec::len);
        for (row, number) in rows.iter().zip(1..) {
            if row.len() != width {
                return Err(format!(
                    "has {} in row {number}, but {width} in row 1; fill a short row with #",
                    count(row.len(), "character", "characters")
                ));
            }
        }
        let grid = Grid::from_rows(rows).ok_or("has no rows")?;
        Ok(Self(grid))
    }
}

impl From<Map> for Vec<String> {
    fn from(map: Map) -> Self {
        map.0.rows().map(String::from_iter).collect()
    }
}
