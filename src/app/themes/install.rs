//! Copies a theme into the player's folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::bail;

use super::source::{is_same_name, name_of, theme_file_at};
use crate::app::placing::{Placement, copy_in, set_aside};
use crate::catalog::files::{file_name, file_stem, visible_entries};
use crate::platform::files;
use crate::text::{self, is_inner_path};

/// `dropped` is `file` or its folder. `needed` has the paths that the theme in `file` is read from.
/// One with more files gets a folder, so that two themes' `background.png` do not meet. Returns its name.
pub fn install_theme(
    dropped: &Path,
    file: &Path,
    needed: &[PathBuf],
    themes: &Path,
) -> anyhow::Result<String> {
    let real_file = files::real_path(file)?;
    let home = real_file.with_file_name("");
    let has_own_folder = theme_file_at(&home).as_ref() == Some(&real_file);
    let is_installed =
        |themes: &Path| home == themes || (has_own_folder && home.parent() == Some(themes));
    if files::real_path(themes).is_ok_and(|themes| is_installed(&themes)) {
        return Ok(name_of(&real_file));
    }
    let name = if files::is_folder(dropped) {
        file_name(dropped)
    } else {
        file_stem(dropped)
    };
    let is_other =
        |path: &&PathBuf| *path != file && **path != real_file && !path.starts_with(themes);
    let others = names_within(&home, needed.iter().filter(is_other))?;
    let bytes = text::read_bytes(file)?;
    if others.is_empty() {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let own_name = format!("{name}.{extension}");
        copy_in(&themes.join(&own_name), &bytes)?;
        set_aside_namesakes(themes, &name, &own_name, needed)?;
        return Ok(name);
    }
    let placement = Placement::at(&themes.join(&name))?;
    placement.add(&format!("{name}.toml"), &bytes)?;
    for inner in &others {
        placement.add(inner, &text::read_bytes(&home.join(inner))?)?;
    }
    placement.finish()?;
    set_aside_namesakes(themes, &name, &name, needed)?;
    Ok(name)
}

/// The files among `paths`, as a theme in `home` names them. One that lies elsewhere is named by its whole
/// path, and so is found from anywhere.
fn names_within<'a>(
    home: &Path,
    paths: impl Iterator<Item = &'a PathBuf>,
) -> anyhow::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for inner in paths
        .filter(|path| files::is_file(path))
        .filter_map(|path| path.strip_prefix(home).ok())
    {
        let parts: Vec<_> = inner.iter().map(|part| part.to_string_lossy()).collect();
        let name = parts.join("/");
        if !is_inner_path(&name) {
            bail!("the theme needs {name}, which is outside its folder; put that beside it");
        }
        names.insert(name);
    }
    Ok(names)
}

/// A theme of the same name in another form could hide the new one, whose file or folder is `kept`.
/// One that it extends stays.
fn set_aside_namesakes(
    themes: &Path,
    name: &str,
    kept: &str,
    needed: &[PathBuf],
) -> std::io::Result<()> {
    for entry in visible_entries(themes)
        .iter()
        .filter(|entry| file_name(entry) != kept)
    {
        if theme_file_at(entry)
            .is_some_and(|file| is_same_name(&name_of(&file), name) && !needed.contains(&file))
        {
            set_aside(entry)?;
        }
    }
    Ok(())
}
