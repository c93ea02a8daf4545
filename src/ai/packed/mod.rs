//! The fast path: rules compiled into a table of lines, played on boards that fit in two words.

mod alphabet;
mod board;
mod lookahead;
mod random;
mod spawn;
mod tables;
#[cfg(test)]
mod tests;
mod worths;

pub use board::{CELLS, Packed, transpose};
pub use lookahead::{Judge, Memo, best_move};
pub use random::{RandomGame, RandomPlay};
pub use tables::Tables;
pub use worths::LineWorths;
