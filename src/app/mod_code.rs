//! The Lua that mods really load, which is all that a game and its record get of them.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use crate::catalog::{Catalog, Mod};
use crate::engine::Failure;
use crate::engine::record::{Script, Setting};
use crate::lua::{self, ModuleSource};

struct InstalledModules {
    owner: Mod,
    /// Listing a crowded folder is slow, and only advice on a wrong name needs it.
    paths: OnceCell<Vec<String>>,
}

impl ModuleSource for InstalledModules {
    fn read(&self, path: &str) -> Result<Option<String>, String> {
        self.owner.read_module(path)
    }

    fn paths(&self) -> &[String] {
        self.paths.get_or_init(|| self.owner.modules())
    }
}

/// The scripts of mods of one game, each with the files that it requires under its settings.
pub fn scripts(
    catalog: &Catalog,
    mods: &[&Mod],
    settings_of: impl Fn(&Mod) -> BTreeMap<String, Setting>,
) -> Result<Vec<Script>, Failure> {
    let mut scripts = Vec::new();
    for it in mods {
        scripts.push(catalog.script(it, settings_of(it))?);
    }
    let Some(folder) = mods.iter().find(|it| !it.files.is_single()) else {
        return Ok(scripts);
    };
    let source_of = |it: &&Mod| -> Box<dyn ModuleSource> {
        Box::new(InstalledModules {
            owner: Mod::clone(it),
            paths: OnceCell::new(),
        })
    };
    let sources = mods.iter().map(source_of).collect();
    lua::with_required_files(catalog.game_of(folder), &scripts, sources)
}

/// Defaults are left out, so that a mod that gains a setting keeps its games, its scores and its codes.
pub fn chosen_settings(script: &Script, installed: Option<&Mod>) -> BTreeMap<String, Setting> {
    let mut chosen = script.settings.clone();
    for spec in installed.iter().flat_map(|it| &it.manifest.settings) {
        if chosen.get(&spec.name) == Some(&spec.default) {
            chosen.remove(&spec.name);
        }
    }
    chosen
}
