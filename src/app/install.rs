//! Tells what a dropped file is, and puts a mod, a theme or a pack into the user's folders.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::mod_install::{InstalledMod, install_mod};
use super::packs;
use super::placing::copy_in;
use super::workspace::Workspace;
use crate::catalog::files::{file_name, file_stem, has_extension};
use crate::catalog::is_mod_file;
use crate::config::Paths;
use crate::engine::record::{Header, MAX_RECORD_BYTES};
use crate::platform::files;
use crate::text;

/// What a dropped file turned out to be.
pub enum Dropped {
    Mod(InstalledMod),
    Theme(String),
    Pack(PathBuf),
    /// Its text. It is shown, not installed.
    Record(String),
}

pub fn install(workspace: &Workspace, path: &Path) -> anyhow::Result<Dropped> {
    let paths = &workspace.paths;
    if let Some(place) = packs::own::add_folder(workspace, path)? {
        return Ok(Dropped::Pack(place));
    }
    if files::is_folder(path) || is_mod_file(path) {
        return install_mod(workspace, path).map(Dropped::Mod);
    }
    let limit = if has_extension(path, "json") {
        MAX_RECORD_BYTES
    } else {
        text::MAX_FILE_BYTES
    };
    let bytes = text::read_bytes_within(path, limit)?;
    if has_extension(path, "toml") {
        // A theme with a mistake is not installed.
        let whole_path = std::path::absolute(path)?.display().to_string();
        workspace.themes().load(&whole_path)?;
        copy_in(&Paths::need(&paths.themes)?.join(file_name(path)), &bytes)?;
        return Ok(Dropped::Theme(file_stem(path)));
    }
    let content = text::decode_utf8(&bytes);
    if Header::is_claimed_by(&content) {
        return Ok(Dropped::Record(content));
    }
    if let Err(why) = packs::check(&bytes, workspace) {
        bail!("{} is no mod, theme or record, and {why}", path.display());
    }
    // A pack that cannot be installed can still be played from where it is.
    let place = install_pack(paths, path, &bytes).unwrap_or_else(|_| path.to_owned());
    Ok(Dropped::Pack(place))
}

/// Returns where it is now.
fn install_pack(paths: &Paths, path: &Path, bytes: &[u8]) -> std::io::Result<PathBuf> {
    let installed = Paths::need(&paths.levels)?.join(file_name(path));
    copy_in(&installed, bytes)?;
    Ok(installed)
}
