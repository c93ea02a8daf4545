//! Level packs from the program, the user's folder and mods.

mod folder;
pub mod of_mods;
pub mod own;
pub mod texts;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::workspace::Workspace;
use crate::catalog::Mod;
use crate::catalog::files::{file_name, file_stem, visible_entries};
use crate::games::sokoban::Setup;
use crate::games::sokoban::level::Level;
use crate::games::sokoban::pack::{self, Pack};
use crate::games::{GameKind, Symbols};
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
    /// A mod's id, and the path within it of a file or of its whole folder of levels.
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
        let mods = workspace.catalog.mods();
        sources.extend(mods.filter_map(|it| Self::of_mod(it, workspace)));
        if let Some(folder) = &workspace.paths.levels {
            let mut own = visible_entries(folder);
            own.retain(|path| {
                files::is_folder(path) || files::is_file(path) && !folder::is_solution(path)
            });
            folder::sort_naturally(&mut own);
            sources.extend(own.into_iter().map(Self::File));
        }
        sources
    }

    /// A mod's own levels.
    pub fn of_mod(owner: &Mod, workspace: &Workspace) -> Option<Self> {
        let path = of_mods::pack_path(owner, workspace)?;
        Some(Self::InMod(owner.id.clone(), path))
    }

    /// The levels of the last mod in play that has any.
    pub fn of_mods_in_play(workspace: &Workspace) -> Option<Self> {
        let mut mods = of_mods::in_play(workspace).into_iter().rev();
        mods.find_map(|it| Self::of_mod(it, workspace))
    }

    /// The pack that is meant when none is named.
    pub fn default_in(workspace: &Workspace) -> Self {
        Self::of_mods_in_play(workspace)
            .or_else(|| Self::bundled().next())
            .expect("some packs are bundled")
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

    /// Without a `workspace` it is read for no mod.
    pub fn read(&self, workspace: Option<&Workspace>) -> Result<Pack, String> {
        let Some(workspace) = workspace else {
            return self.read_for(&Symbols::NONE, None);
        };
        let owner = match self {
            Self::InMod(id, _) if workspace.game_of(id) == GameKind::Sokoban => Some(id.as_str()),
            _ => None,
        };
        let workspace = workspace.with_mod(owner);
        let mut pack = self.read_for(&of_mods::symbols(&workspace), Some(&workspace))?;
        pack.owner = owner.map(String::from);
        of_mods::advise(&mut pack, &workspace);
        Ok(pack)
    }

    fn read_for(&self, symbols: &Symbols, workspace: Option<&Workspace>) -> Result<Pack, String> {
        let missing = || format!("the pack {} is not installed", self.name());
        let name = match self {
            Self::File(path) => path.display().to_string(),
            _ => self.name(),
        };
        let read = match self {
            Self::Bundled(name) => pack::read(bundled_file(name).ok_or_else(missing)?, symbols),
            Self::File(path) if files::is_folder(path) => {
                folder::read(path, symbols).and_then(check_filled)
            }
            Self::File(path) => {
                let bytes = text::read_bytes(path).map_err(|error| error.to_string())?;
                pack::read(&bytes, symbols)
            }
            Self::InMod(id, path) => {
                let catalog = &workspace.ok_or_else(missing)?.catalog;
                let owner = catalog.get(id).ok_or_else(missing)?;
                if path == of_mods::FOLDER {
                    let paths = of_mods::files(owner).into_iter().map(PathBuf::from);
                    let read_file = |path: &Path| catalog.asset(id, &path.to_string_lossy());
                    folder::join(paths.collect(), read_file, symbols)
                        .and_then(|pack| check_filled(pack.finish(owner.title().to_owned())))
                } else {
                    pack::read(&catalog.asset(id, path)?, symbols).map(|mut pack| {
                        if pack.title.is_empty() {
                            pack.title = owner.title().to_owned();
                        }
                        pack
                    })
                }
            }
        };
        read.map_err(|why| format!("cannot read {name}: {why}"))
    }
}

fn check_filled(of_folder: Pack) -> Result<Pack, String> {
    if of_folder.entries.is_empty() {
        return Err("no file directly in this folder holds a Sokoban level".into());
    }
    Ok(of_folder)
}

/// Whether a file's content is a pack.
pub fn check(bytes: &[u8], workspace: &Workspace) -> Result<(), String> {
    pack::read(bytes, &of_mods::symbols(workspace)).map(drop)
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
    Ok(Setup {
        owner: pack.owner.clone(),
        ..Setup::new(level, number, &entry.title)
    })
}

/// A level as a game's code names it. The order of the variants and of their fields is a stored format.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum SharedLevel {
    /// By the place of its pack among the bundled ones, from 0.
    Bundled { pack: usize, number: usize },
    Written {
        rows: String,
        number: usize,
        owner: Option<String>,
    },
}

impl SharedLevel {
    pub fn of(setup: &Setup) -> Self {
        let number = setup.number;
        let has_it = |source: PackSource| {
            let found = source
                .read(None)
                .and_then(|pack| level_setup(&pack, number));
            found.is_ok_and(|found| found.level == setup.level && found.owner == setup.owner)
        };
        match PackSource::bundled().position(has_it) {
            Some(pack) => Self::Bundled { pack, number },
            None => Self::Written {
                rows: setup.level.rows().join("\n"),
                number,
                owner: setup.owner.clone(),
            },
        }
    }

    /// `workspace` has the mods that it is played under.
    pub fn given(&self, workspace: &Workspace) -> Result<GivenLevel, String> {
        match self {
            Self::Bundled { pack, number } => {
                let source = PackSource::bundled()
                    .nth(*pack)
                    .ok_or("its pack is not bundled; update Tilewright")?;
                GivenLevel::in_pack(&source.read(None)?, *number)
            }
            Self::Written {
                rows,
                number,
                owner,
            } => {
                let rows: Vec<&str> = rows.lines().collect();
                let level = Level::with_symbols(&rows, &of_mods::symbols(workspace))
                    .map_err(|why| why.to_string())?;
                Ok(GivenLevel::InPack(Setup {
                    owner: owner.clone(),
                    ..Setup::new(Arc::new(level), *number, "")
                }))
            }
        }
    }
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

    /// Whether it was made for a mod, and not for the plain rules.
    pub fn is_for_mod(&self) -> bool {
        matches!(self, Self::InPack(setup) if setup.is_for_mod())
    }

    pub fn rows(&self) -> String {
        match self {
            Self::Typed(rows) => rows.clone(),
            Self::InPack(setup) => setup.level.rows().join("\n"),
        }
    }
}
