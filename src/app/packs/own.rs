//! Adds packs to the user's folder of levels.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::{folder, of_mods};
use crate::app::workspace::Workspace;
use crate::board::notation::is_word_char;
use crate::catalog;
use crate::catalog::files::{INIT, MANIFEST};
use crate::config::Paths;
use crate::games::sokoban::pack::{self, Pack};
use crate::platform::files::{self, Lock};
use crate::store::write_atomically;
use crate::text;

const LONGEST_NAME: usize = 40;

/// Keeps other windows from writing packs until it is dropped. `None` where no lock can be made.
pub fn lock(paths: &Paths) -> Option<Lock> {
    let lock = Lock::at(&paths.data.as_ref()?.join("levels.lock")).ok()?;
    lock.take();
    Some(lock)
}

pub fn is_name_char(c: char) -> bool {
    is_word_char(c) || c == ' '
}

/// Writes a pack that has no file yet, under a name that no other pack has. Returns where it is.
pub fn add(paths: &Paths, pack: &Pack) -> io::Result<PathBuf> {
    let folder = Paths::need(&paths.levels)?;
    let letters = pack.title.chars().filter(|&c| is_name_char(c));
    let name: String = letters.take(LONGEST_NAME).collect();
    let name = match name.trim() {
        "" => "pasted",
        name => name,
    };
    let content = pack::write_xsb(pack).into_bytes();
    let _lock = lock(paths);
    let mut path = folder.join(format!("{name}.xsb"));
    let mut number = 1;
    while files::is_taken(&path) {
        if text::read_bytes(&path).is_ok_and(|old| old == content) {
            return Ok(path);
        }
        number += 1;
        path = folder.join(format!("{name}-{number}.xsb"));
    }
    write_atomically(&path, &content)?;
    Ok(path)
}

/// Installs a folder of level files as one file, and returns where to play it from. `None` for a mod, and for
/// a folder without levels.
pub fn add_folder(workspace: &Workspace, path: &Path) -> anyhow::Result<Option<PathBuf>> {
    if !files::is_folder(path) || is_meant_as_mod(path) {
        return Ok(None);
    }
    let paths = &workspace.paths;
    let pack = folder::read(path, &of_mods::symbols(workspace))
        .map_err(|why| anyhow!("cannot read {}: {why}", path.display()))?;
    if pack.entries.is_empty() {
        return Ok(None);
    }
    if paths.levels.as_deref() == path.parent() {
        return Ok(Some(path.to_owned()));
    }
    // A pack that cannot be installed can still be played from where it is.
    Ok(Some(add(paths, &pack).unwrap_or_else(|_| path.to_owned())))
}

fn is_meant_as_mod(folder: &Path) -> bool {
    let has_own_file = |name: &str| files::exists(&folder.join(name));
    has_own_file(INIT)
        || has_own_file(MANIFEST)
        || catalog::mod_at(folder).is_some_and(|found| found.fault.is_none())
}
