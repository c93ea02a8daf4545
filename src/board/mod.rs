//! Cells, directions and lines as data, and the steps that a player takes.

mod direction;
mod grid;
pub mod notation;
mod pos;
mod shape;
mod step;

pub use direction::Direction;
pub use grid::Grid;
pub use pos::Pos;
pub use shape::{CellIndex, Line, Shape};
pub use step::{ActionCall, Step};
