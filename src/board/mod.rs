//! Cells, directions and lines as data, and the steps that a player takes.

mod direction;
mod grid;
mod heading;
mod map;
pub mod notation;
mod pos;
mod shape;
mod step;
mod tiling;

pub use direction::Direction;
pub use grid::Grid;
pub use heading::Heading;
pub use map::Map;
pub use pos::Pos;
pub use shape::{CellIndex, Line, Shape};
pub use step::{NamedStep, Step};
pub use tiling::Tiling;
