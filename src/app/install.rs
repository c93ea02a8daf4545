//! Puts files into the user's folders: dropped mods, themes and packs, and new mods.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::packs;
use super::workspace::Workspace;
use crate::board::notation::is_word_char;
use crate::catalog::files::{Files, file_name, file_stem, has_extension};
use crate::catalog::{META_FILE, Mod, Origin};
use crate::config::Paths;
use crate::engine::record::Header;
use crate::lua::META;
use crate::platform::files;
use crate::store::write_atomically;
use crate::text;

const EDITOR_SUPPORT: [(&str, &str); 2] = [
    (META_FILE, META),
    (".luarc.json", include_str!("luarc.json")),
];

/// What a dropped file turned out to be.
pub enum Dropped {
    Mod(String),
    Theme(String),
    Pack(PathBuf),
    /// Its text. It is shown, not installed.
    Record(String),
}

pub fn install(workspace: &Workspace, path: &Path) -> anyhow::Result<Dropped> {
    let paths = &workspace.paths;
    if files::is_folder(path) || has_extension(path, "lua") {
        return install_mod(paths, path).map(Dropped::Mod);
    }
    let bytes = text::read_bytes(path)?;
    if has_extension(path, "toml") {
        // A theme with a mistake is not installed.
        let whole_path = std::path::absolute(path)?.display().to_string();
        workspace.themes().load(&whole_path)?;
        copy_in(&Paths::need(&paths.themes)?.join(file_name(path)), &bytes)?;
        return Ok(Dropped::Theme(file_stem(path)));
    }
    let content = text::decode(&bytes);
    if Header::is_claimed_by(&content) {
        return Ok(Dropped::Record(content));
    }
    if let Err(why) = packs::check(&bytes) {
        bail!("{} is no mod, theme or record, and {why}", path.display());
    }
    // A pack that cannot be installed can still be played from where it is.
    let place = install_pack(paths, path, &bytes).unwrap_or_else(|_| path.to_owned());
    Ok(Dropped::Pack(place))
}

/// Returns its id.
fn install_mod(paths: &Paths, path: &Path) -> anyhow::Result<String> {
    let found =
        Mod::at(path, Origin::Path).with_context(|| format!("cannot read {}", path.display()))?;
    if let Some(fault) = &found.fault {
        bail!("{} is not a working mod: {fault}", path.display());
    }
    let mut folder = Paths::need(&paths.mods)?.to_owned();
    if matches!(found.files, Files::Folder(_)) {
        folder.push(&found.id);
    }
    for name in found.files.list() {
        copy_in(&folder.join(&name), &found.files.read(&name)?)?;
    }
    Ok(found.id)
}

/// Returns where it is now.
fn install_pack(paths: &Paths, path: &Path, bytes: &[u8]) -> std::io::Result<PathBuf> {
    let installed = Paths::need(&paths.levels)?.join(file_name(path));
    copy_in(&installed, bytes)?;
    Ok(installed)
}

/// A different file of the same name is kept beside the new one, with `~` after its name.
pub(super) fn copy_in(to: &Path, bytes: &[u8]) -> std::io::Result<()> {
    if let Ok(old) = text::read_bytes(to) {
        if old == bytes {
            return Ok(());
        }
        let mut backup = to.with_file_name(file_name(to) + "~");
        while files::exists(&backup) {
            backup.as_mut_os_string().push("~");
        }
        write_atomically(&backup, &old)?;
    }
    write_atomically(to, bytes)
}

/// Makes a working mod called `name` in `folder` from a game's template, and returns where it is.
pub fn create_mod(folder: &Path, name: &str, template: &[(&str, &str)]) -> anyhow::Result<PathBuf> {
    let is_fit = !name.is_empty()
        && name.len() <= 64
        && !name.starts_with('-')
        && name.chars().all(is_word_char);
    ensure!(
        is_fit,
        "`{}` cannot be a mod's name: use up to 64 letters, digits, - and _",
        text::clip(name, 64)
    );
    let path = folder.join(name);
    for rival in [&path, &folder.join(format!("{name}.lua"))] {
        ensure!(
            !files::exists(rival),
            "{} exists already; choose another name",
            rival.display()
        );
    }
    for (file, text) in template {
        write_atomically(&path.join(file), text.replace("NAME", name).as_bytes())?;
    }
    for (file, text) in EDITOR_SUPPORT {
        write_atomically(&path.join(file), text.as_bytes())?;
    }
    Ok(path)
}
