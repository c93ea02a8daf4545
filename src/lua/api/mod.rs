//! The objects that mods of every game are given, one module each.

pub mod action;
pub mod answer;
mod binding;
pub mod cell;
mod cell_objects;
pub mod cells;
mod game;
pub mod hud;
mod last_move;
pub mod look;
mod object;
mod open;
pub mod open_data;
mod place_fields;
mod question;
pub mod rules;
mod show;

pub use binding::{ApiContext, Binding, Member, MemberKind, TurnFor};
pub use cell_objects::CellObjects;
pub use object::new_object;
pub use open::open;
pub use place_fields::PlaceFields;
pub use show::say;
