//! 2048 and its variants: tiles that slide and merge.

mod board;
mod board_text;
mod cell;
mod changes;
mod classic;
mod edits;
mod event;
mod game;
mod identity;
mod in_force;
mod levels;
mod mods;
mod moves;
mod play;
mod rule_book;
mod rule_keys;
mod rules;
mod setup;
mod setup_fields;
mod slide;
mod spawn;
mod state;
mod stored_board;
#[cfg(test)]
mod tests;
mod turn;

pub use board::{Board, Spot};
pub use cell::{Cell, Placed};
pub use changes::RuleChanges;
pub use edits::TileId;
pub use event::{Event, Phase};
pub use game::Tiles;
pub use in_force::RulesInForce;
pub use levels::{Level, LevelChoice, Levels};
pub use mods::TileMods;
pub use rules::{KindRule, OwnLines, Parts};
pub use setup::{MAX_MERGE_COUNT, MAX_SIDE, MIN_SIDE, Setup};
pub use setup_fields::{Best, MAX_DIRECTIONS};
pub use slide::{Merger, Slider, default_merge};
pub use state::State;
pub use turn::{NewTile, Turn};

pub use crate::engine::{Kind, Tile};
pub use rule_keys::RULE_KEYS;
