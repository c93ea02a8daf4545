//! 2048 and its variants: pure rules, with no I/O, no Lua and no clock.

pub mod board;
mod engine;
mod hooks;
mod identity;
mod setup;
mod slide;
#[cfg(test)]
mod tests;
mod turn;

pub use board::{Board, Kind, Tile};
pub use engine::Engine;
pub use hooks::{Hooks, Look, default_merge};
pub use setup::{MAX_MERGE_COUNT, MAX_SIDE, MIN_SIDE, Setup};
pub use slide::Slider;
pub use turn::{Event, Move, NewTile, Phase, State, TileId, Turn};
