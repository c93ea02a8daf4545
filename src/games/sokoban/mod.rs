//! Sokoban: rules, level files, deadlocks, routes, the solver and the generator. No I/O and no Lua.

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

pub use game::{Replayed, Setup, Shift, Sokoban, Turn, replay};
pub use state::State;
