//! 2048's part of the Lua API.

mod binding;
mod directions;
mod game;
mod given;
mod hooks;
mod join;
mod kinds;
mod last_move;
mod levels;
mod live;
mod load;
mod look;
mod merge;
mod merge_cache;
mod place_watch;
mod rules;
mod scene;
mod set_rules;
mod spawn;
#[cfg(test)]
mod tests;
mod tile;

pub(super) use binding::TilesApi;
pub(super) use load::declarations;
pub use load::load;
