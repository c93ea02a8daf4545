//! Puts mods into the user's mods folder: dropped ones and new ones.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};

use super::mod_needs::needed_files;
use super::placing::{Placement, copy_in, set_aside};
use super::schemas::Schema;
use super::workspace::Workspace;
use crate::board::notation::is_word_char;
use crate::catalog::files::MANIFEST;
use crate::catalog::files::{Files, MAX_FILES, is_visible, walk};
use crate::catalog::{self, META_FILE, Mod};
use crate::config::Paths;
use crate::lua::META;
use crate::platform::files;
use crate::text;

const EDITOR_SUPPORT: [(&str, &str); 2] = [
    (META_FILE, META),
    (".luarc.json", include_str!("luarc.json")),
];

pub struct InstalledMod {
    pub id: String,
    /// What was left out of it, and why.
    pub warnings: Vec<String>,
}

/// Installs the mod in a file, a folder or a zip. One of the same id is kept, with `~` after its name.
pub fn install_mod(workspace: &Workspace, path: &Path) -> anyhow::Result<InstalledMod> {
    let found = catalog::mod_at(path).with_context(|| format!("cannot read {}", path.display()))?;
    if let Some(fault) = workspace.catalog.fault_of(&found) {
        bail!("{} is not a working mod: {fault}", path.display());
    }
    ensure!(
        is_visible(Path::new(&found.id)),
        "`{}` cannot be a mod's name, since such a file is hidden; rename it",
        found.id
    );
    let mods = Paths::need(&workspace.paths.mods)?;
    let as_folder = mods.join(&found.id);
    let as_file = mods.join(format!("{}.lua", found.id));
    let mut warnings = Vec::new();
    if found.files.is_single() {
        // It hides a folder of its name, which can therefore stay.
        copy_in(&as_file, &found.files.read(&found.files.main())?)?;
    } else {
        let names = files_to_take(workspace, &found, path)?;
        warnings = copy_folder(&found.files, names, &as_folder)?;
        set_aside(&as_file)?;
    }
    Ok(InstalledMod {
        id: found.id,
        warnings,
    })
}

/// Dropping a folder chooses all of it, but an `init.lua` may lie anywhere.
fn files_to_take(workspace: &Workspace, it: &Mod, dropped: &Path) -> anyhow::Result<Vec<String>> {
    if catalog::is_init(dropped) {
        return needed_files(&workspace.catalog, it)
            .map_err(|why| anyhow!("{} is not a working mod: {why}", dropped.display()));
    }
    if let Files::Folder(folder) = &it.files {
        ensure!(
            walk(folder).len() < MAX_FILES,
            "{} has reached the limit of {MAX_FILES} files; drop its init.lua to install only what it needs",
            folder.display()
        );
    }
    Ok(it.files.list())
}

/// Returns a warning for each file that it leaves out.
fn copy_folder(from: &Files, names: Vec<String>, to: &Path) -> anyhow::Result<Vec<String>> {
    let installed = Files::Folder(to.to_owned());
    let is_there = |name: &String| match (installed.read(name), from.read(name)) {
        (Ok(old), Ok(new)) => old == new,
        _ => false,
    };
    if names.iter().all(is_there) {
        return Ok(Vec::new());
    }
    let placement = Placement::at(to)?;
    let mut warnings = Vec::new();
    for name in names {
        // A copy would make a private file part of a mod that the user may pass on.
        match from.outside_target(&name) {
            Some(target) => warnings.push(format!(
                "{name} was not installed, because it is a link that leads outside the mod's folder to {}",
                target.display()
            )),
            None => placement.add(&name, &from.read(&name)?)?,
        }
    }
    placement.finish()?;
    Ok(warnings)
}

pub fn check_name(name: &str) -> anyhow::Result<()> {
    let is_fit = !name.is_empty()
        && name.len() <= 64
        && !name.starts_with('-')
        && name.chars().all(is_word_char);
    ensure!(
        is_fit,
        "`{}` cannot be a mod's name: use up to 64 letters, digits, - and _",
        text::clip(name, 64)
    );
    Ok(())
}

/// Makes a working mod called `name` in `folder` from a game's template, and returns where it is.
pub fn create_mod(
    workspace: &Workspace,
    folder: &Path,
    name: &str,
    template: &[(&str, &str)],
) -> anyhow::Result<PathBuf> {
    check_name(name)?;
    let path = folder.join(name);
    for rival in [&path, &folder.join(format!("{name}.lua"))] {
        ensure!(
            !files::is_taken(rival),
            "{} exists already; choose another name",
            rival.display()
        );
    }
    let placement = Placement::at(&path)?;
    let schema = Schema::Manifest;
    placement.add(schema.file_name(), schema.text(workspace).as_bytes())?;
    for (file, text) in template {
        let mut text = text.replace("NAME", name);
        if *file == MANIFEST {
            text.insert_str(0, &format!("#:schema ./{}\n", schema.file_name()));
        }
        placement.add(file, text.as_bytes())?;
    }
    for (file, text) in EDITOR_SUPPORT {
        placement.add(file, text.as_bytes())?;
    }
    placement.finish()?;
    Ok(path)
}
