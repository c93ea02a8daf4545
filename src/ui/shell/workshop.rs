//! What the page's workshop asks of the window.

use super::Shell;
use crate::app::AnyMatch;
use crate::app::packs::PackSource;
use crate::ui::context::Request;

impl Shell {
    pub fn game_in_play(&self) -> Option<&dyn AnyMatch> {
        Some(self.screens.game()?.view().any_match())
    }

    /// Puts the mod on show. Unless it is in play already, it becomes the only one of its game.
    pub fn play_mod(&mut self, id: &str) {
        let workspace = self.cx.workspace();
        let Some(it) = workspace.catalog.get(id) else {
            return;
        };
        let is_in_play = self
            .game_in_play()
            .is_some_and(|game| game.scripts().iter().any(|script| script.id == id));
        // While its manifest has a mistake, nobody knows which game it is for.
        if it.fault.is_some() && is_in_play {
            return;
        }
        let game = workspace.catalog.game_of(it);
        let is_on = it.is_game() || workspace.enabled.contains(&it.id);
        let is_on_show = is_on && self.game_in_play().is_some_and(|it| it.kind() == game);
        let pack = PackSource::of_mod(it, workspace).filter(|_| !is_on_show);
        let mut mods = workspace.enabled.clone();
        mods.retain(|other| workspace.game_of(other) != game);
        mods.push(it.id.clone());
        if !is_on_show {
            self.cx.clear_console();
        }
        if !is_on {
            self.cx.set(&["mods"], mods);
        }
        self.carry_out(match pack {
            Some(pack) => Request::PlayLevel(pack, None),
            None => Request::Switch(game),
        });
    }

    pub fn carry_out(&mut self, request: Request) {
        self.cx.ask(request);
        self.screens.serve_requests(&mut self.cx);
    }

    /// Saves all that is in play, since a page that is hidden may never run again.
    pub fn prepare_to_vanish(&mut self) {
        self.finish_typing();
        self.screens.pause_game();
    }
}
