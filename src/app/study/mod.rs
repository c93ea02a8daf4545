//! The AI, set up for one set of rules and mods. So far it plays only 2048.

mod adviser;
mod audition;
pub mod jobs;
mod rating;
mod simulation;
mod subject;
#[cfg(test)]
mod tests;
mod training;

pub use simulation::Study;
pub use subject::Subject;
pub use training::{Learnt, is_trained};

pub use crate::ai::{Advice, Progress};
