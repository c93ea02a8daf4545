//! The files of one mod: embedded in the program, on disk or in a zip.

use std::collections::{BTreeSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::Dir;

use super::archive::{Archive, NamedFile};
use crate::platform::files;
use crate::text::{is_inner_path, read_bytes};

pub use super::names::{MAX_FILES, file_name, file_stem, has_extension, is_visible};

/// The file of a folder that runs first.
pub const INIT: &str = "init.lua";
pub const MANIFEST: &str = "mod.toml";

/// A mod's folder is not searched deeper.
const MAX_DEPTH: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Files {
    Embedded(&'static Dir<'static>),
    Folder(PathBuf),
    /// A mod that is one Lua file.
    Single(PathBuf),
    /// A folder in a zip. Its path there ends with `/`, or is empty for the top.
    ZippedFolder(Arc<Archive>, String),
    /// One Lua file, by its path in a zip.
    ZippedSingle(Arc<Archive>, String),
}

impl Files {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Embedded(_) => None,
            Self::Folder(path) | Self::Single(path) => Some(path),
            Self::ZippedFolder(archive, _) | Self::ZippedSingle(archive, _) => Some(archive.path()),
        }
    }

    pub fn is_single(&self) -> bool {
        matches!(self, Self::Single(_) | Self::ZippedSingle(..))
    }

    /// The file that runs first.
    pub fn main(&self) -> String {
        match self {
            Self::Single(path) => file_name(path),
            Self::ZippedSingle(_, path) => file_name(Path::new(path)),
            _ => INIT.into(),
        }
    }

    /// `name` is a path within the mod. Links are followed.
    pub fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let missing = |why: &str| io::Error::new(io::ErrorKind::NotFound, format!("{name} {why}"));
        if !is_inner_path(name) {
            return Err(io::Error::other(format!(
                "{name} leads outside the mod's folder"
            )));
        }
        let content = match self {
            _ if self.is_single() && name != self.main() => {
                return Err(missing(
                    "cannot be found: only a mod that is a folder can have more files",
                ));
            }
            Self::Single(path) => read_on_disk(path),
            Self::Folder(folder) => read_on_disk(&folder.join(name)),
            Self::Embedded(dir) => {
                let file = dir.get_file(dir.path().join(name));
                file.map(|file| Ok(file.contents().to_vec()))
            }
            Self::ZippedSingle(archive, path) => archive.read(path),
            Self::ZippedFolder(archive, folder) => archive.read(&format!("{folder}{name}")),
        };
        content.unwrap_or_else(|| Err(missing("is not in the mod's folder")))
    }

    /// Whether a folder has the file `name`, readable or not.
    pub(super) fn has(&self, name: &str) -> bool {
        match self {
            Self::Folder(folder) => files::is_taken(&folder.join(name)),
            _ => self.list().iter().any(|file| file == name),
        }
    }

    /// Every file's path within the mod, sorted.
    pub fn list(&self) -> Vec<String> {
        let mut names = Vec::new();
        match self {
            Self::Single(_) | Self::ZippedSingle(..) => names.push(self.main()),
            Self::Embedded(dir) => list_embedded(dir, "", &mut names),
            Self::Folder(folder) => names = list_folder(folder),
            Self::ZippedFolder(archive, folder) => names.extend(archive.names_in(folder)),
        }
        names.sort();
        names
    }

    /// Each file that `is_wanted`, with its path after `prefix`. A link that leads out of the mod is left out, since
    /// it may be to a private file.
    pub fn read_all(
        &self,
        prefix: &str,
        is_wanted: impl Fn(&str) -> bool,
    ) -> io::Result<Vec<NamedFile>> {
        let mut names = self.list();
        names.retain(|name| is_wanted(name) && self.outside_target(name).is_none());
        let read = |name: String| {
            Ok(NamedFile {
                bytes: self.read(&name)?,
                path: format!("{prefix}{name}"),
            })
        };
        names.into_iter().map(read).collect()
    }

    /// Like [`Self::list`], but only what is under `folder`.
    pub fn list_in(&self, folder: &str) -> Vec<String> {
        let inside = self.subfolder(folder).map(|inner| inner.list());
        let with_folder = |name| format!("{folder}/{name}");
        inside.into_iter().flatten().map(with_folder).collect()
    }

    /// The names of the files and folders at its top.
    pub(super) fn entries(&self) -> BTreeSet<String> {
        if let Self::Folder(folder) = self {
            let paths = visible_entries(folder);
            return paths.iter().map(|path| file_name(path)).collect();
        }
        let top = |path: &String| path.split('/').next().unwrap_or(path).to_owned();
        self.list().iter().map(top).collect()
    }

    pub(super) fn subfolder(&self, name: &str) -> Option<Self> {
        match self {
            Self::Single(_) | Self::ZippedSingle(..) => None,
            Self::Embedded(dir) => dir.get_dir(dir.path().join(name)).map(Self::Embedded),
            Self::Folder(folder) => {
                let inner = folder.join(name);
                files::is_folder(&inner).then_some(Self::Folder(inner))
            }
            Self::ZippedFolder(archive, folder) => {
                let inner = format!("{folder}{name}/");
                let has_files = archive.names_in(&inner).next().is_some();
                has_files.then(|| Self::ZippedFolder(archive.clone(), inner))
            }
        }
    }

    /// One of a folder's Lua files, as a mod of its own.
    pub(super) fn single(&self, name: &str) -> Option<Self> {
        match self {
            Self::Folder(folder) => Some(Self::Single(folder.join(name))),
            Self::ZippedFolder(archive, folder) => Some(Self::ZippedSingle(
                archive.clone(),
                format!("{folder}{name}"),
            )),
            _ => None,
        }
    }

    /// Where `name` really is, if links lead it away from both the folder and the real `init.lua`.
    pub fn outside_target(&self, name: &str) -> Option<PathBuf> {
        let Self::Folder(folder) = self else {
            return None;
        };
        let real = |path: &Path| files::real_path(path).ok();
        let target = real(&folder.join(name))?;
        let beside_init = real(&folder.join(INIT)).map(|init| init.with_file_name(""));
        let mut homes = [real(folder), beside_init].into_iter().flatten();
        let is_inside = homes.any(|home| target.starts_with(home));
        (!is_inside).then_some(target)
    }
}

/// `None` when there is no such file. A device or a pipe is none, since reading it may never end.
fn read_on_disk(path: &Path) -> Option<io::Result<Vec<u8>>> {
    if files::is_file(path) {
        return Some(read_bytes(path));
    }
    let why = files::describe_broken_link(path)?;
    Some(Err(io::Error::other(why)))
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

fn list_folder(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for path in walk(folder) {
        if files::is_file(&path)
            && let Ok(inner) = path.strip_prefix(folder)
        {
            let parts: Vec<_> = inner.iter().map(|part| part.to_string_lossy()).collect();
            names.push(parts.join("/"));
        }
    }
    names
}

/// The visible files and folders under `folder`, nearest first, until there are [`MAX_FILES`] or more.
pub fn walk(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    let mut waiting = VecDeque::from([(folder.to_owned(), 0)]);
    while let Some((next, depth)) = waiting.pop_front()
        && found.len() < MAX_FILES
    {
        for path in visible_entries(&next) {
            if depth < MAX_DEPTH && files::is_folder(&path) && !leads_back(&path, &next) {
                waiting.push_back((path.clone(), depth + 1));
            }
            found.push(path);
        }
    }
    found
}

/// Whether `path` is a link to `folder` or to a folder above it.
fn leads_back(path: &Path, folder: &Path) -> bool {
    match (files::real_path(path), files::real_path(folder)) {
        (Ok(target), Ok(folder)) => folder.starts_with(target),
        _ => false,
    }
}
