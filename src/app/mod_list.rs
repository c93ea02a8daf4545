//! One game's mods as a list in which the player switches them on and orders them.

use super::workspace::Workspace;
use crate::catalog::{Mod, Origin};
use crate::games::GameKind;

/// A change gives the new value of the config's `mods`, which the caller sets.
pub struct ModList {
    game: GameKind,
    /// Mods load in this order. Switching one on does not move it from under the pointer.
    ids: Vec<String>,
}

/// How a mod stands with those that are switched on.
pub struct Relations<'a> {
    pub is_on: bool,
    pub conflicts_with: Vec<&'a Mod>,
    pub needed_by: Vec<&'a Mod>,
}

impl<'a> Relations<'a> {
    pub fn of(it: &Mod, workspace: &'a Workspace) -> Self {
        let others = || enabled_mods(workspace);
        Self {
            is_on: workspace.enabled.contains(&it.id),
            conflicts_with: others().filter(|other| other.conflicts_with(it)).collect(),
            needed_by: others()
                .filter(|other| other.manifest.depends.contains(&it.id))
                .collect(),
        }
    }

    pub fn is_in_play(&self) -> bool {
        self.is_on || !self.needed_by.is_empty()
    }
}

impl ModList {
    pub fn new(game: GameKind, workspace: &Workspace) -> Self {
        let mut list = Self {
            game,
            ids: Vec::new(),
        };
        list.refresh(workspace);
        list
    }

    /// Adds new mods at the end, those that are switched on first, and drops those that are gone.
    pub fn refresh(&mut self, workspace: &Workspace) {
        let installed = workspace.catalog.mods().map(|it| &it.id);
        for id in workspace.enabled.iter().chain(installed) {
            if !self.ids.contains(id) {
                self.ids.push(id.clone());
            }
        }
        self.ids.retain(|id| {
            let found = workspace.catalog.get(id);
            found.is_some_and(|it| !it.is_game() && workspace.catalog.game_of(it) == self.game)
        });
    }

    pub fn ids(&self) -> &[String] {
        &self.ids
    }

    /// The ids of those that are switched on.
    pub fn load_order(&self, workspace: &Workspace) -> Vec<&str> {
        let enabled = self.ids.iter().filter(|id| workspace.enabled.contains(id));
        enabled.map(String::as_str).collect()
    }

    /// Switching a mod on switches off those that it conflicts with.
    pub fn toggle(&self, it: &Mod, workspace: &Workspace) -> Vec<String> {
        let mut mods: Vec<&Mod> = enabled_mods(workspace)
            .filter(|other| other.id != it.id)
            .collect();
        if !workspace.enabled.contains(&it.id) {
            mods.retain(|other| !other.conflicts_with(it));
            mods.push(it);
        }
        self.config_names(mods, workspace)
    }

    /// Swaps a mod with the one that loads `by` places later. `None` if there is no such mod.
    pub fn reorder(&mut self, id: &str, by: isize, workspace: &Workspace) -> Option<Vec<String>> {
        let order = self.load_order(workspace);
        let place = order.iter().position(|other| *other == id)?;
        let other = order.get(place.checked_add_signed(by)?)?;
        let from = self.index_of(id)?;
        let to = self.index_of(other)?;
        self.ids.swap(from, to);
        Some(self.config_names(enabled_mods(workspace).collect(), workspace))
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.ids.iter().position(|listed| listed == id)
    }

    /// Other games' mods come first.
    fn config_names(&self, mut mods: Vec<&Mod>, workspace: &Workspace) -> Vec<String> {
        if workspace.has_mods_from_flag() {
            // The flag only started it. In the config it would be the game of every command.
            mods.retain(|it| !it.is_game() || it.origin == Origin::Path);
        }
        mods.sort_by_key(|it| self.index_of(&it.id));
        mods.into_iter().map(Mod::name_in_config).collect()
    }
}

fn enabled_mods(workspace: &Workspace) -> impl Iterator<Item = &Mod> {
    workspace
        .enabled
        .iter()
        .filter_map(|id| workspace.catalog.get(id))
}
