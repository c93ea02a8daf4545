//! A network for any rules on any board, which learns by playing through the engine.

mod aim;
mod codes;
mod judge;
mod layout;
mod learner;
mod links;
mod network;
mod notes;
mod symmetry;

pub use aim::Account;
pub use judge::{Judge, Preview};
pub(super) use learner::train;
pub use network::GeneralNetwork;
