//! Sokoban, as matches and commands see it.

pub mod draft;
pub mod editor;
mod game;
mod place;

pub use game::SokobanGame;
pub use place::Place;
