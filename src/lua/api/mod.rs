//! The objects that mods of every game are given, one module each.

pub mod action;
pub mod answer;
mod binding;
pub mod cell;
mod game;
pub mod hud;
mod last_move;
mod object;
mod open;
pub mod rules;

pub use binding::{ApiContext, Binding, Member, TurnFor};
pub use game::say;
pub use object::new_object;
pub use open::open;
