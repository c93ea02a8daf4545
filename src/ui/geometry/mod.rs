//! Places in layout units, which the window's size scales to pixels.

mod cells;
mod cursor;
mod figure;
mod rect;
#[cfg(test)]
mod tests;

pub use cells::{BoardPlan, CellLayout, vector_of};
pub use figure::{CellShape, Figure};
pub use rect::{Point, Rect};
