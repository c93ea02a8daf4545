//! Sokoban: rules, level files, deadlocks, routes, the solver and the generator. No I/O and no Lua.

mod changes;
pub mod deadlock;
mod detours;
pub mod follow;
mod game;
pub mod generate;
pub mod level;
pub mod pack;
pub mod route;
#[cfg(test)]
mod samples;
pub mod solver;
mod state;
mod symbols;
mod turn;

pub use changes::{Beat, Journey, Piece, Stop};
pub use game::{Setup, Sokoban, replay, replay_in};
pub use state::State;
pub use symbols::Symbols;
pub use turn::Turn;
