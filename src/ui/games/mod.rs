//! Each game's own screens and board.

pub mod sokoban;
mod tiles;

use super::game_ui::GameUi;
use crate::games::GameKind;

pub fn get(game: GameKind) -> &'static dyn GameUi {
    match game {
        GameKind::Tiles => &tiles::TilesUi,
        GameKind::Sokoban => &sokoban::SokobanUi,
    }
}

pub fn all() -> Vec<&'static dyn GameUi> {
    GameKind::ALL.into_iter().map(get).collect()
}
