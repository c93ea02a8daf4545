//! Plays and solves games under any rules. It knows no Lua and no files: it is handed engines.
//!
//! [`lookahead`] searches through the real engine, so it works for every mod and size. Where the rules
//! allow, [`packed`] compiles them into tables. [`learn`] trains a value function for either, and [`solve`]
//! searches a puzzle to its end.

mod appraisal;
mod chance;
mod heuristic;
mod hooks;
mod knowledge;
pub mod learn;
mod lookahead;
mod opinion;
mod packed;
mod position;
mod price;
mod progress;
mod route;
pub mod sim;
pub mod solve;
mod survey;
#[cfg(test)]
mod test_rules;
mod thinker;
mod thinking_time;
mod twins;

pub use chance::imagined;
pub use knowledge::Knowledge;
pub use position::Position;
pub use progress::Progress;
pub use thinker::{Advice, Thinker};
pub use thinking_time::ThinkingTime;
