//! Moves plain data between Lua and a game's state, at a cost that follows what a mod touches.

mod convert;
mod read;
mod stand_ins;

pub use convert::{build, build_from, fill};
pub use read::{MAX_STATE_ENTRIES, MAX_TILE_ENTRIES, Reading};
pub use stand_ins::{LOCKED, StandIns};
