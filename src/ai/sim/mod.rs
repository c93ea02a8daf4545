//! Plays many games and counts how they went. Each game depends on its seed alone, so the result is the
//! same on any number of threads.

mod answers;
mod contrast;
mod game;
mod plan;
mod queue;
mod rate;
mod tally;
#[cfg(test)]
mod tests;
mod worker;

pub use answers::{Answers, OptionName, OptionTally};
pub use contrast::{Contrast, Difference};
pub use plan::{Mishap, Plan, Player, Purpose};
pub use rate::Rate;
pub use tally::Tally;
pub use worker::simulate;
