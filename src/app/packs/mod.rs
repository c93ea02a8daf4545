//! Level packs from the program, the user's folder and mods.

mod folder;
pub mod own;

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::workspace::Workspace;
use crate::catalog::files::{file_name, file_stem, visible_entries};
use crate::games::sokoban::Setup;
use crate::games::sokoban::pack::{self, Pack};
use crate::platform::files;
use crate::text::{self, count};

static BUNDLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PackSource {
    /// By its name, such as `first-steps`.
    Bundled(String),
    /// A file, or a folder of level files.
    File(PathBuf),
    /// A mod's id, and a path within it.
    InMod(String, String),
}

/// The number in front of a bundled file's name only orders the packs.
fn bundled_name(path: &Path) -> String {
    file_stem(path)
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == '-')
        .to_owned()
}

fn bundled_file(name: &str) -> Option<&'static [u8]> {
    let file = BUNDLED
        .files()
        .find(|file| bundled_name(file.path()) == name)?;
    Some(file.contents())
}

impl PackSource {
    pub fn bundled() -> impl Iterator<Item = Self> {
        let mut paths: Vec<&Path> = BUNDLED.files().map(|file| file.path()).collect();
        paths.sort();
        paths
            .into_iter()
            .map(|path| Self::Bundled(bundled_name(path)))
    }

    pub fn all(workspace: &Workspace) -> Vec<Self> {
        let mut sources: Vec<Self> = Self::bundled().collect();
        if let Some(folder) = &workspace.paths.levels {
            let mut own = visible_entries(folder);
            own.retain(|path| {
                files::is_folder(path) || files::is_file(path) && !folder::is_solution(path)
            });
            folder::sort_naturally(&mut own);
            sources.extend(own.into_iter().map(Self::File));
        }
        for (owner, name) in workspace.catalog.files_in("levels") {
            if !folder::is_solution(Path::new(&name)) {
                sources.push(Self::InMod(owner.id.clone(), name));
            }
        }
        sources
    }

    /// A file or a folder, or else the bundled pack of that name.
    pub fn named(path: &Path) -> Self {
        let name = path.display().to_string();
        if !files::exists(path) && bundled_file(&name).is_some() {
            Self::Bundled(name)
        } else {
            Self::File(path.to_owned())
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Bundled(name) => name.clone(),
            Self::File(path) => file_name(path),
            Self::InMod(id, name) => format!("{id}/{name}"),
        }
    }

    /// Only a mod's pack needs the `workspace`.
    pub fn read(&self, workspace: Option<&Workspace>) -> Result<Pack, String> {
        let missing = || format!("the pack {} is not installed", self.name());
        let bytes = match self {
            Self::Bundled(name) => bundled_file(name).ok_or_else(missing)?.to_vec(),
            Self::File(path) if files::is_folder(path) => return read_folder(path),
            Self::File(path) => text::read_bytes(path).map_err(|error| error.to_string())?,
            Self::InMod(id, name) => workspace.ok_or_else(missing)?.catalog.asset(id, name)?,
        };
        let name = match self {
            Self::File(path) => path.display().to_string(),
            _ => self.name(),
        };
        pack::read(&bytes).map_err(|why| format!("cannot read {name}: {why}"))
    }
}

fn read_folder(path: &Path) -> Result<Pack, String> {
    let why = match folder::read(path) {
        Ok(pack) if !pack.entries.is_empty() => return Ok(pack),
        Ok(_) => "no file directly in this folder holds a Sokoban level".to_owned(),
        Err(why) => why,
    };
    Err(format!("cannot read {}: {why}", path.display()))
}

/// Whether a file's content is a pack.
pub fn check(bytes: &[u8]) -> Result<(), String> {
    pack::read(bytes).map(drop).map_err(|why| why.to_string())
}

/// The game on a pack's level `number`, counted from 1.
pub fn level_setup(pack: &Pack, number: usize) -> Result<Setup, String> {
    let Some(entry) = number
        .checked_sub(1)
        .and_then(|index| pack.entries.get(index))
    else {
        let levels = count(pack.entries.len(), "level", "levels");
        return Err(format!(
            "there is no level {number}: the pack has {levels}, from 1"
        ));
    };
    let level = entry
        .level
        .clone()
        .map_err(|why| format!("level {number} is broken: {why}"))?;
    Ok(Setup::new(level, number, &entry.title))
}

/// A level as a command hands it to its game.
#[derive(Clone)]
pub enum GivenLevel {
    /// Rows that a person typed, one to a line.
    Typed(String),
    InPack(Setup),
}

impl GivenLevel {
    pub fn in_pack(pack: &Pack, number: usize) -> Result<Self, String> {
        level_setup(pack, number).map(Self::InPack)
    }

    pub fn rows(&self) -> String {
        match self {
            Self::Typed(rows) => rows.clone(),
            Self::InPack(setup) => setup.level.rows().join("\n"),
        }
    }
}
