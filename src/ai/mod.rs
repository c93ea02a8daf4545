//! Plays 2048 under any rules. It knows no Lua and no files: it is handed engines.
//!
//! [`lookahead`] searches through the real engine, so it works for every mod and size. Where the rules
//! allow, [`packed`] compiles them into tables, and [`learn`] can train a value function on those.

mod appraisal;
mod chance;
mod heuristic;
mod hooks;
pub mod learn;
mod lookahead;
mod packed;
mod progress;
pub mod sim;
#[cfg(test)]
mod test_rules;
mod thinker;
mod thinking_time;

pub use packed::{Tables, Unpackable};
pub use progress::Progress;
pub use thinker::{Knowledge, Thinker};
pub use thinking_time::ThinkingTime;
