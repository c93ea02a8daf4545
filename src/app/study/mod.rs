//! The AI, set up for one set of rules and mods. So far it plays only 2048.

mod adviser;
mod audition;
mod rating;
mod simulation;
mod subject;
#[cfg(test)]
mod tests;
mod training;

pub use adviser::Adviser;
pub use rating::rate;
pub use simulation::Study;
pub use subject::Subject;
pub use training::{Learnt, is_trained, train};

pub use crate::ai::{Advice, Progress};
