//! Finds mods, reads their manifests and works out the order in which they load.

pub mod files;
pub mod manifest;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use files::{Files, file_name, file_stem, has_extension, visible_entries};
use include_dir::{Dir, include_dir};
pub use manifest::{GameKind, Manifest};

use crate::engine::Failure;
use crate::engine::record::{Script, Setting};
use crate::platform::files::{is_file, is_folder, real_path};
use crate::text::{MAX_FILE_BYTES, clip, decode, suggest};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");

/// The API's definitions for editors, which sit among the mods.
pub const META_FILE: &str = "tilewright.d.lua";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Bundled,
    User,
    ModsDir,
    Path,
}

impl Origin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bundled => "bundled",
            Self::User => "user",
            Self::ModsDir => "mods-dir",
            Self::Path => "path",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mod {
    pub id: String,
    pub origin: Origin,
    pub files: Files,
    /// Empty when there is a `fault`.
    pub manifest: Manifest,
    /// Why its manifest or main file cannot be read.
    pub fault: Option<String>,
    /// The mods of the same id that this one hides.
    pub hides: Vec<Origin>,
}

impl Mod {
    fn new(id: String, origin: Origin, files: Files) -> Self {
        let read = || {
            let main = decode(
                &files
                    .read(&files.main())
                    .map_err(|error| error.to_string())?,
            );
            let (file, text) = match files.read("mod.toml") {
                Ok(bytes) => (format!("{id}/mod.toml"), decode(&bytes)),
                Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                    return Err(error.to_string());
                }
                Err(_) => (
                    files.main(),
                    manifest::in_comment(&main).unwrap_or_default(),
                ),
            };
            Manifest::read(&file, &text).map_err(|problems| problems.to_string())
        };
        let (manifest, fault) =
            read().map_or_else(|why| (Manifest::default(), Some(why)), |it| (it, None));
        Self {
            id,
            origin,
            files,
            manifest,
            fault,
            hides: Vec::new(),
        }
    }

    /// The mod in a Lua file or a folder. A folder's `init.lua` stands for the folder.
    pub fn at(path: &Path, origin: Origin) -> Option<Self> {
        let path = std::path::absolute(path).ok()?;
        let path = if path.ends_with("..") {
            real_path(&path).ok()?
        } else {
            path
        };
        match file_name(&path) {
            name if is_folder(&path) => Some(Self::new(name, origin, Files::Folder(path))),
            name if name == "init.lua" && origin == Origin::Path => {
                Self::at(path.parent()?, origin)
            }
            _ => is_file(&path).then(|| Self::new(file_stem(&path), origin, Files::Single(path))),
        }
    }

    pub fn title(&self) -> &str {
        if self.manifest.name.is_empty() {
            &self.id
        } else {
            &self.manifest.name
        }
    }

    pub fn conflicts_with(&self, other: &Self) -> bool {
        let names = |a: &Self, b: &Self| {
            a.manifest
                .conflicts
                .iter()
                .any(|id| id.eq_ignore_ascii_case(&b.id))
        };
        self.id != other.id && (names(self, other) || names(other, self))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalog {
    mods: BTreeMap<String, Mod>,
}

/// Whether a mod is named by its path rather than its id.
pub fn is_path(name: &str) -> bool {
    name.contains(std::path::is_separator) || has_extension(name, "lua") || name == "."
}

impl Catalog {
    pub fn add_bundled(&mut self) {
        for dir in BUNDLED.dirs() {
            self.add(Mod::new(
                file_name(dir.path()),
                Origin::Bundled,
                Files::Embedded(dir),
            ));
        }
    }

    pub fn add_folder(&mut self, folder: &Path, origin: Origin) {
        let is_lua =
            |path: &Path| has_extension(path, "lua") && !file_name(path).ends_with(".d.lua");
        let has_code = |path: &Path| {
            visible_entries(path)
                .iter()
                .any(|it| is_lua(it) || it.ends_with("mod.toml"))
        };
        for path in visible_entries(folder)
            .iter()
            .filter(|path| is_lua(path) || has_code(path))
        {
            Mod::at(path, origin)
                .into_iter()
                .for_each(|found| self.add(found));
        }
    }

    /// Adds a mod, which hides any other of its id.
    pub fn add(&mut self, mut found: Mod) {
        if let Some(hidden) = self.mods.remove(&found.id) {
            found.hides = hidden.hides;
            found
                .hides
                .extend((hidden.files != found.files).then_some(hidden.origin));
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

    /// The wanted mods of one game, each after what it depends on.
    pub fn load_order<'a>(
        &'a self,
        wanted: &[&'a Mod],
        game: GameKind,
    ) -> Result<Vec<&'a Mod>, Failure> {
        let mut order = Vec::new();
        for wanted in wanted
            .iter()
            .filter(|it| it.manifest.game == game || it.fault.is_some())
        {
            self.visit(wanted, &mut Vec::new(), &mut order)?;
        }
        for (at, later) in order.iter().enumerate() {
            if let Some(earlier) = order[..at]
                .iter()
                .find(|earlier| earlier.conflicts_with(later))
            {
                let why = format!("it conflicts with `{}`; switch one of them off", earlier.id);
                return Err(Failure::in_mod(&later.id, why));
            }
        }
        Ok(order)
    }

    fn visit<'a>(
        &'a self,
        it: &'a Mod,
        trail: &mut Vec<&'a str>,
        order: &mut Vec<&'a Mod>,
    ) -> Result<(), Failure> {
        let fail = |why: String| Failure::in_mod(&it.id, why);
        if let Some(fault) = &it.fault {
            return Err(fail(fault.clone()));
        }
        if let Some(start) = trail.iter().position(|id| *id == it.id) {
            let cycle = trail[start..].join(" -> ");
            return Err(fail(format!(
                "its dependencies form a cycle, {cycle} -> {}; remove one from `depends`",
                it.id
            )));
        }
        if order.iter().all(|placed| placed.id != it.id) {
            trail.push(&it.id);
            for id in &it.manifest.depends {
                let needed = self
                    .find(id)
                    .map_err(|why| fail(format!("it depends on {why}")))?;
                if needed.manifest.game != it.manifest.game && needed.fault.is_none() {
                    return Err(fail(format!(
                        "it depends on `{id}`, which is a mod for the other game"
                    )));
                }
                self.visit(needed, trail, order)?;
            }
            trail.pop();
            order.push(it);
        }
        Ok(())
    }

    /// Reads a mod's code.
    pub fn script(&self, it: &Mod, settings: BTreeMap<String, Setting>) -> Result<Script, Failure> {
        let (main, mut files, mut size) = (it.files.main(), BTreeMap::new(), 0);
        let is_code = |name: &String| {
            *name == main || has_extension(name, "lua") && !name.ends_with(".d.lua")
        };
        for name in it.files.list().into_iter().filter(is_code) {
            let bytes = it
                .files
                .read(&name)
                .map_err(|error| Failure::in_mod(&it.id, error.to_string()))?;
            size += bytes.len() as u64;
            if size > MAX_FILE_BYTES {
                return Err(Failure::in_mod(
                    &it.id,
                    "its Lua files are larger than the limit of 64 MB",
                ));
            }
            files.insert(name, decode(&bytes));
        }
        let depends = it
            .manifest
            .depends
            .iter()
            .filter_map(|id| Some(self.get(id)?.id.clone()))
            .collect();
        Ok(Script {
            id: it.id.clone(),
            depends,
            settings,
            main,
            files: Arc::new(files),
        })
    }

    /// An image or a sound of a mod's.
    pub fn asset(&self, id: &str, name: &str) -> Result<Vec<u8>, String> {
        let found = self
            .get(id)
            .ok_or_else(|| format!("{name} is missing, because the mod is not installed"))?;
        found.files.read(name).map_err(|error| error.to_string())
    }

    /// Every mod's files in its folder `folder`, such as `themes`.
    pub fn files_in(&self, folder: &str) -> Vec<(&Mod, String)> {
        let prefix = format!("{folder}/");
        let all = self
            .mods()
            .flat_map(|it| it.files.list().into_iter().map(move |name| (it, name)));
        all.filter(|(_, name)| name.starts_with(&prefix)).collect()
    }
}
