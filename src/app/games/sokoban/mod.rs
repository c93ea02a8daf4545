//! Sokoban, as matches and commands see it.

pub mod draft;
mod drafts;
pub mod editor;
mod game;
pub mod jobs;
pub mod paste;
mod place;
pub mod rehearsal;
pub mod saving;
pub mod solving;

pub use game::SokobanGame;
pub use place::Place;
