//! Finds mods, reads their manifests and works out the order in which they load.

pub mod archive;
pub mod files;
mod games;
mod installed;
mod locate;
pub mod lua_text;
pub mod manifest;
mod manifest_comment;
mod names;
mod setting;
mod tables;
mod words;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use files::{Files, file_name, file_stem, has_extension};
use include_dir::Dir;
pub use installed::{Mod, Origin};
pub use locate::{is_init, mod_at};
pub use setting::SettingSpec;
pub use tables::{NamedTable, TableEntry};
pub use words::Words;

use crate::engine::Failure;
use crate::engine::record::{Script, Setting};
use crate::games::GameKind;
use crate::text::{clip, nearest, suggest};

#[cfg(not(target_os = "emscripten"))]
static BUNDLED: Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/mods");
#[cfg(target_os = "emscripten")]
static BUNDLED: std::sync::LazyLock<Dir> =
    std::sync::LazyLock::new(|| crate::platform::bundled::folder("mods"));

/// The API's definitions for editors, which sit among the mods.
pub const META_FILE: &str = "tilewright.d.lua";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalog {
    mods: BTreeMap<String, Mod>,
}

/// Whether a mod is named by its path rather than its id.
pub fn is_path(name: &str) -> bool {
    name.contains(std::path::is_separator) || is_mod_file(Path::new(name)) || name == "."
}

/// Whether a file's name is one that a mod can have.
pub fn is_mod_file(path: &Path) -> bool {
    has_extension(path, "lua") || has_extension(path, "zip")
}

/// The mod of that id as it is built into the program, whatever hides it.
pub fn bundled(id: &str) -> Option<Mod> {
    let dir = BUNDLED.dirs().find(|dir| file_name(dir.path()) == id)?;
    Some(Mod::new(
        id.to_owned(),
        Origin::Bundled,
        Files::Embedded(dir),
    ))
}

impl Catalog {
    pub fn add_bundled(&mut self) {
        for dir in BUNDLED.dirs() {
            let id = file_name(dir.path());
            self.add(Mod::new(id, Origin::Bundled, Files::Embedded(dir)));
        }
    }

    pub fn add_folder(&mut self, folder: &Path, origin: Origin) {
        for found in locate::mods_in(folder, origin) {
            self.add(found);
        }
    }

    /// Adds a mod, which hides any other of its id.
    pub fn add(&mut self, mut found: Mod) {
        if let Some(hidden) = self.mods.remove(&found.id) {
            found.hides = hidden.hides;
            if hidden.files != found.files {
                found.hides.push(hidden.origin);
            }
        }
        self.mods.insert(found.id.clone(), found);
    }

    /// Sorted by id.
    pub fn mods(&self) -> impl Iterator<Item = &Mod> {
        self.mods.values()
    }

    pub fn get(&self, id: &str) -> Option<&Mod> {
        self.mods
            .get(id)
            .or_else(|| self.mods().find(|it| it.id.eq_ignore_ascii_case(id)))
    }

    /// The mod in the file, folder or zip that is called `name`, with or without its extension.
    pub fn found_under(&self, name: &str) -> Option<&Mod> {
        let is_named = |path: &Path| file_name(path) == name || file_stem(path) == name;
        self.mods()
            .find(|it| it.found_at.as_deref().is_some_and(is_named))
    }

    /// Like [`Self::get`]. The error reads on from "names" or "depends on".
    pub fn find(&self, id: &str) -> Result<&Mod, String> {
        self.get(id).ok_or_else(|| {
            let advice = suggest(id, self.mods.keys().map(String::as_str));
            format!(
                "the mod `{}`, which is not installed; {advice}",
                clip(id, 60)
            )
        })
    }

    /// The wanted mods of one game, each after what it depends on. A game of its own comes before those
    /// that change it. `listed_at` is the line or the flag that asks for them.
    pub fn load_order<'a>(
        &'a self,
        wanted: &[&'a Mod],
        game: GameKind,
        listed_at: &str,
    ) -> Result<Vec<&'a Mod>, Failure> {
        let mut order = Vec::new();
        if let Some(id) = game.own_id() {
            self.place(self.find_game(id)?, &mut Vec::new(), &mut order)?;
        }
        for next in wanted {
            // Nobody knows which game a broken mod is for, and its fault must be told.
            if self.game_of(next) == game || self.fault_of(next).is_some() {
                self.place(next, &mut Vec::new(), &mut order)?;
            }
        }
        for (index, later) in order.iter().enumerate() {
            let rival = order[..index]
                .iter()
                .find(|earlier| earlier.conflicts_with(later));
            if let Some(rival) = rival {
                let why = format!(
                    "it conflicts with `{}`; {listed_at} switches on {} and {}, so take one out",
                    rival.id,
                    as_wanted(rival, wanted, &order),
                    as_wanted(later, wanted, &order),
                );
                return Err(Failure::in_mod(&later.id, why));
            }
        }
        Ok(order)
    }

    fn find_game(&self, id: &str) -> Result<&Mod, Failure> {
        let found = self.find(id);
        let found = found.map_err(|why| Failure::new(format!("the game needs {why}")))?;
        if found.is_game() || found.fault.is_some() {
            return Ok(found);
        }
        Err(Failure::in_mod(id, "its manifest lacks game = \"own\""))
    }

    /// A game of its own, and a mod for it, can build on the mods of the game whose API they have.
    fn check_dependency(&self, user: &Mod, needed: &Mod) -> Result<(), String> {
        let game = self.game_of(user);
        let other = self.game_of(needed);
        if other == game || other == game.base() || self.fault_of(needed).is_some() {
            return Ok(());
        }
        let id = &needed.id;
        Err(match other.own_id() {
            Some(own) if needed.is_game() => format!(
                "it depends on `{id}`, which is a game of its own; a mod that changes it says game = \"{own}\""
            ),
            Some(own) => format!("it depends on `{id}`, which is a mod for the game `{own}`"),
            None => format!("it depends on `{id}`, which is a mod for the other game"),
        })
    }

    /// Adds `next` to `order`, after its dependencies. `waiting` has the mods that led to it.
    fn place<'a>(
        &'a self,
        next: &'a Mod,
        waiting: &mut Vec<&'a str>,
        order: &mut Vec<&'a Mod>,
    ) -> Result<(), Failure> {
        let fail = |why: String| Failure::in_mod(&next.id, why);
        if let Some(fault) = self.fault_of(next) {
            return Err(fail(fault));
        }
        if let Some(start) = waiting.iter().position(|id| *id == next.id) {
            let cycle = waiting[start..].join(" -> ");
            return Err(fail(format!(
                "its dependencies form a cycle, {cycle} -> {}; remove one from `depends`",
                next.id
            )));
        }
        if order.iter().any(|placed| placed.id == next.id) {
            return Ok(());
        }
        waiting.push(&next.id);
        for id in &next.manifest.depends {
            let needed = self
                .find(id)
                .map_err(|why| fail(format!("it depends on {why}")))?;
            self.check_dependency(next, needed).map_err(fail)?;
            self.place(needed, waiting, order)?;
        }
        waiting.pop();
        order.push(next);
        Ok(())
    }

    /// A mod with its main file. Only running that tells which other files it needs.
    pub fn script(
        &self,
        found: &Mod,
        settings: BTreeMap<String, Setting>,
    ) -> Result<Script, Failure> {
        let source = found
            .read_main()
            .map_err(|why| Failure::in_mod(&found.id, why.to_string()))?;
        let code = BTreeMap::from([(found.files.main(), source)]);
        let named = found.manifest.depends.iter().filter_map(|id| self.get(id));
        let mut depends: Vec<String> = named.map(|needed| needed.id.clone()).collect();
        // A mod that changes a game of its own knows that game's kinds.
        if let Some(game) = self.mod_of(self.game_of(found))
            && game.id != found.id
            && !depends.contains(&game.id)
        {
            depends.push(game.id.clone());
        }
        Ok(Script {
            id: found.id.clone(),
            depends,
            settings,
            main: found.files.main(),
            files: Arc::new(code),
        })
    }

    /// An image or a sound of a mod's.
    pub fn asset(&self, id: &str, name: &str) -> Result<Vec<u8>, String> {
        let found = self
            .get(id)
            .ok_or_else(|| format!("{name} is missing, because the mod is not installed"))?;
        found.files.read(name).map_err(|error| {
            let names = found.files.list();
            match nearest(name, names.iter().map(String::as_str)) {
                Some(other) if other != name => format!("{error}; did you mean `{other}`?"),
                _ => error.to_string(),
            }
        })
    }

    /// Every mod's files in its folder `folder`, such as `themes`.
    pub fn files_in(&self, folder: &str) -> Vec<(&Mod, String)> {
        let mut found = Vec::new();
        for owner in self.mods() {
            for name in owner.files.list_in(folder) {
                found.push((owner, name));
            }
        }
        found
    }
}

/// The name of the wanted mod because of which `it` is in `order`.
fn as_wanted(it: &Mod, wanted: &[&Mod], order: &[&Mod]) -> String {
    let is_wanted = |it: &Mod| wanted.iter().any(|other| other.id == it.id);
    let mut cause = it;
    // A mod comes after all that it depends on.
    for later in order {
        let mut depends = later.manifest.depends.iter();
        if !is_wanted(cause) && depends.any(|id| id.eq_ignore_ascii_case(&cause.id)) {
            cause = later;
        }
    }
    if cause.id == it.id {
        format!("`{}`", it.id)
    } else {
        format!("`{}` (which needs `{}`)", cause.id, it.id)
    }
}
