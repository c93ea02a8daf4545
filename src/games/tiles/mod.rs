//! 2048 and its variants: tiles that slide and merge.

mod board;
mod board_text;
mod cell;
mod classic;
mod edits;
mod event;
mod game;
mod identity;
mod kind;
mod look;
mod mods;
mod moves;
mod setup;
mod slide;
mod state;
#[cfg(test)]
mod tests;
mod tile;
mod turn;

pub use board::Board;
pub use cell::{Cell, Placed};
pub use edits::TileId;
pub use event::{Event, Phase};
pub use game::Tiles;
pub use kind::{Kind, KindRule};
pub use look::{ImageFile, Look};
pub use mods::TileMods;
pub use setup::{MAX_MERGE_COUNT, MAX_SIDE, MIN_SIDE, Setup};
pub use slide::{Merger, Slider, default_merge};
pub use state::State;
pub use tile::Tile;
pub use turn::{NewTile, Turn};
