//! The files of one mod, embedded in the program or on disk.

use std::io;
use std::path::{Path, PathBuf};

use include_dir::Dir;

use crate::platform::files;
use crate::text::{is_inner_path, read_bytes};

/// A mod's folder is not searched deeper, which also ends a loop of links.
const MAX_DEPTH: usize = 6;
const MAX_FILES: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub enum Files {
    Embedded(&'static Dir<'static>),
    Folder(PathBuf),
    /// A mod that is one Lua file.
    Single(PathBuf),
}

impl Files {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Embedded(_) => None,
            Self::Folder(path) | Self::Single(path) => Some(path),
        }
    }

    /// The file that runs first.
    pub fn main(&self) -> String {
        match self {
            Self::Single(path) => file_name(path),
            _ => "init.lua".into(),
        }
    }

    /// `name` is a path within the mod. Neither `..` nor a link leads out of it.
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let missing = |why: &str| io::Error::new(io::ErrorKind::NotFound, format!("{name} {why}"));
        match self {
            Self::Single(path) if name == self.main() => read_bytes(path),
            Self::Single(_) => Err(missing(
                "cannot be found: only a mod that is a folder can have more files",
            )),
            Self::Embedded(dir) => match dir.get_file(dir.path().join(name)) {
                Some(file) => Ok(file.contents().to_vec()),
                None => Err(missing("is not in the mod's folder")),
            },
            Self::Folder(folder) => {
                let Ok(path) = files::real_path(&folder.join(name)) else {
                    return Err(missing("is not in the mod's folder"));
                };
                let is_inside = is_inner_path(name) && path.starts_with(files::real_path(folder)?);
                if !is_inside || !files::is_file(&path) {
                    return Err(io::Error::other(format!(
                        "{name} leads outside the mod's folder"
                    )));
                }
                read_bytes(&path)
            }
        }
    }

    /// Every file's path within the mod, sorted.
    pub fn list(&self) -> Vec<String> {
        let mut names = Vec::new();
        match self {
            Self::Single(_) => names.push(self.main()),
            Self::Embedded(dir) => list_embedded(dir, "", &mut names),
            Self::Folder(folder) => list_folder(folder, "", &mut names),
        }
        names.sort();
        names
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

pub fn file_stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

pub fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    path.as_ref()
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// A Lua file, other than definitions for an editor.
pub(super) fn is_code(path: &Path) -> bool {
    has_extension(path, "lua") && !file_name(path).ends_with(".d.lua")
}

fn is_visible(path: &Path) -> bool {
    let name = file_name(path);
    !name.starts_with(['.', '#']) && !name.ends_with('~')
}

/// What is in `folder`, sorted, without hidden files and editors' backups. A missing folder is empty.
pub fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = files::entries(folder).take(MAX_FILES).collect();
    paths.retain(|path| is_visible(path));
    paths.sort();
    paths
}

fn list_embedded(dir: &Dir, prefix: &str, names: &mut Vec<String>) {
    for file in dir.files() {
        names.push(format!("{prefix}{}", file_name(file.path())));
    }
    for inner in dir.dirs() {
        let prefix = format!("{prefix}{}/", file_name(inner.path()));
        list_embedded(inner, &prefix, names);
    }
}

fn list_folder(folder: &Path, prefix: &str, names: &mut Vec<String>) {
    for path in visible_entries(folder) {
        let name = format!("{prefix}{}", file_name(&path));
        if files::is_file(&path) {
            names.push(name);
        } else if !files::is_link(&path)
            && prefix.matches('/').count() < MAX_DEPTH
            && names.len() < MAX_FILES
        {
            list_folder(&path, &format!("{name}/"), names);
        }
    }
}
