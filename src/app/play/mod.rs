//! [`Match`]: one game in play, without a window. `run`, the window and the tests all drive it.

mod any_match;
mod autosave;
mod clock;
mod game;
mod preset;
mod reload;
mod renewal;
mod rules;
mod saving;
#[cfg(test)]
mod tests;
mod undo;

pub use any_match::{AnyMatch, Snapshot};
pub use game::{Match, StepResult, Transition};
pub use reload::Reload;
pub use rules::Offer;
pub use undo::UndoLimit;
