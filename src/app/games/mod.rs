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

/// The files that `mod new` writes, by name: for a mod of `game`, or else for a game of its own.
pub fn template(game: Option<GameKind>) -> &'static [(&'static str, &'static str)] {
    game.map_or(tiles::OWN_TEMPLATE, |game| get(game).template())
}

/// Every job that the window starts.
#[cfg(target_os = "emscripten")]
pub const TRADES: [crate::platform::worker::Trade; 4] = {
    use super::study::jobs::{Advising, Studying};
    use crate::platform::worker::Trade;
    use sokoban::jobs::{Generating, Searching};
    [
        Trade::of::<Advising>(),
        Trade::of::<Studying>(),
        Trade::of::<Searching>(),
        Trade::of::<Generating>(),
    ]
};
