//! Tells what a dropped file is, and puts a mod, a theme, a language or a pack into the user's folders.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::backup;
use super::languages::{self, Language, MessageFile};
use super::mod_install::{InstalledMod, install_mod};
use super::packs;
use super::placing::copy_in;
use super::themes::{Loading, install_theme, theme_file_at};
use super::workspace::Workspace;
use crate::catalog::files::{INIT, file_name, has_extension};
use crate::catalog::is_mod_file;
use crate::config::Paths;
use crate::engine::record::{Header, MAX_RECORD_BYTES};
use crate::platform::files;
use crate::text;

/// What a dropped file turned out to be.
pub enum Dropped {
    Mod(InstalledMod),
    Theme(String),
    Language(Language),
    Pack(PathBuf),
    /// Its text. It is shown, not installed.
    Record(String),
    /// An export, with how many files it has.
    Export(usize),
}

pub fn install(workspace: &Workspace, path: &Path) -> anyhow::Result<Dropped> {
    let paths = &workspace.paths;
    if backup::is_export(path) {
        return backup::import(paths, path).map(Dropped::Export);
    }
    // A mod's folder may have a file of the folder's name too.
    if let Some(file) = theme_file_at(path).filter(|_| !files::exists(&path.join(INIT))) {
        let file = std::path::absolute(file)?;
        let Loading {
            theme,
            paths: needed,
        } = workspace.themes().load(&file.display().to_string());
        // A theme with a mistake is not installed.
        theme?;
        return install_theme(path, &file, &needed, Paths::need(&paths.themes)?)
            .map(Dropped::Theme);
    }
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
    if has_extension(path, languages::EXTENSION) {
        return install_language(workspace, path, &bytes).map(Dropped::Language);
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

fn install_language(workspace: &Workspace, path: &Path, bytes: &[u8]) -> anyhow::Result<Language> {
    let Some(language) = languages::tag_of(path) else {
        bail!("{}", languages::misnamed(path).unwrap_or_default());
    };
    let file = MessageFile::parse(&path.display().to_string(), text::decode(bytes));
    if file.ids().next().is_none() {
        let why = file.faults.into_iter().next();
        bail!(why.unwrap_or_else(|| format!("{} has no messages", path.display())));
    }
    copy_in(
        &Paths::need(&workspace.paths.languages)?.join(file_name(path)),
        bytes,
    )?;
    Ok(language)
}

/// Returns where it is now.
fn install_pack(paths: &Paths, path: &Path, bytes: &[u8]) -> std::io::Result<PathBuf> {
    let installed = Paths::need(&paths.levels)?.join(file_name(path));
    copy_in(&installed, bytes)?;
    Ok(installed)
}
