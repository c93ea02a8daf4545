//! What is particular to each game. No I/O, no Lua and no clock.

mod list;
pub mod sokoban;
pub mod tiles;

pub use list::GameKind;
pub use sokoban::Symbols;
