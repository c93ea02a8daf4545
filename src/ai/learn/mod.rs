//! N-tuple networks that predict how a game will go on, learnt by temporal differences on afterstates.
//!
//! [`general`] learns any rules through the engine. [`tabled`] is several times as quick, for rules that
//! compile into tables.

pub mod general;
mod lives;
mod network;
mod schedule;
pub mod tabled;
#[cfg(test)]
mod tests;
mod weights;

pub use network::{Model, Network};
pub use schedule::Lesson;
