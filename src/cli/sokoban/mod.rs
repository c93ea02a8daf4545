//! The commands that only Sokoban has.

pub mod generate;
pub mod levels;
pub mod open;
mod pack_files;
