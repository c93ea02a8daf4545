//! Plays many games and counts how they went. Each game depends on its seed alone, so the result is the
//! same on any number of threads.

mod game;
mod plan;
mod queue;
mod tally;
#[cfg(test)]
mod tests;
mod worker;

pub use plan::{Mishap, Plan, Player, Purpose};
pub use tally::Tally;
pub use worker::simulate;
