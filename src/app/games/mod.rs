//! What is particular to each game, between its rules and its screens.

pub mod sokoban;
pub mod tiles;

use super::any_game::AnyGame;
use crate::games::GameKind;

pub fn get(game: GameKind) -> &'static dyn AnyGame {
    match game {
        GameKind::Tiles | GameKind::Own(_) => &tiles::TilesGame,
        GameKind::Sokoban => &sokoban::SokobanGame,
    }
}
