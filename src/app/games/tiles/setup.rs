//! Where a game's rules come from.

use crate::app::workspace::Workspace;
use crate::catalog::Mod;
use crate::games::GameKind;
use crate::games::tiles::Setup;

/// The rules of `game` before any mod changes them.
pub fn setup_of(workspace: &Workspace, game: GameKind) -> Setup {
    let Some(id) = game.own_id() else {
        return workspace.config.rules.clone();
    };
    let installed = workspace.catalog.get(id);
    Setup::of_own_game(id, installed.map_or(id, Mod::title))
}
