//! Plays 2048 under any rules. It knows no Lua and no files: it is handed engines.
//!
//! [`search`] looks ahead through the real engine, so it works for every mod and size. Where the rules
//! allow, [`packed`] compiles them into tables, and [`learn`] can train a value function on those.

mod budget;
mod heuristic;
pub mod learn;
mod packed;
mod search;
pub mod sim;
mod steps;
#[cfg(test)]
mod test_rules;
mod thinker;
mod workers;

pub use budget::Budget;
pub use packed::{Tables, Unpackable};
pub use thinker::{Knowledge, Thinker};
pub use workers::Progress;
