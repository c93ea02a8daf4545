//! A network for rules that compile into tables. Such rules are the same in every reflection of the board.

mod learner;
mod network;

pub(super) use learner::train;
pub use network::TabledNetwork;
