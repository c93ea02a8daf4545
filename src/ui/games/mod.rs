//! Each game's own screens and board.

pub mod sokoban;
pub mod tiles;

use std::rc::Rc;

use super::game_ui::GameUi;
use crate::games::GameKind;

pub fn get(game: GameKind) -> Rc<dyn GameUi> {
    match game {
        GameKind::Tiles | GameKind::Own(_) => Rc::new(tiles::TilesUi { game }),
        GameKind::Sokoban => Rc::new(sokoban::SokobanUi),
    }
}

/// Those that are built in.
pub fn all() -> Vec<Rc<dyn GameUi>> {
    GameKind::ALL.into_iter().map(get).collect()
}
