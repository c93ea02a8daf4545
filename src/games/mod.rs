//! What is particular to each game. No I/O, no Lua and no clock.

pub mod sokoban;
pub mod tiles;
