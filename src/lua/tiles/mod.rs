//! 2048's part of the Lua API.

mod binding;
mod game;
mod given;
mod hooks;
mod kinds;
mod last_move;
mod live;
mod load;
mod look;
mod merge;
mod scene;
mod spawn;
mod tile;

pub(super) use binding::TilesApi;
pub(super) use kinds::Kinds;
pub use load::load;
