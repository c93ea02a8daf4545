//! Copies a theme into the player's folder.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::source::{name_of, theme_file_at};
use crate::app::placing::{Placement, copy_in, set_aside};
use crate::catalog::files::{file_name, visible_entries};
use crate::platform::files;
use crate::text::{self, is_inner_path};

/// `needed` has the paths that the theme in `file` is read from. One that has more files than its own gets a
/// folder, so that two themes' `background.png` do not meet. Returns its name.
pub fn install_theme(file: &Path, needed: &[PathBuf], themes: &Path) -> anyhow::Result<String> {
    let name = name_of(file);
    let home = files::real_path(file)?.with_file_name("");
    if files::real_path(themes).is_ok_and(|themes| home == themes || home == themes.join(&name)) {
        return Ok(name);
    }
    let mut others: Vec<String> = Vec::new();
    for path in needed
        .iter()
        .filter(|path| *path != file && files::is_file(path))
    {
        // One that is named by its whole path is found from anywhere.
        let Ok(inner) = path.strip_prefix(&home) else {
            continue;
        };
        let parts: Vec<_> = inner.iter().map(|part| part.to_string_lossy()).collect();
        let inner = parts.join("/");
        if !is_inner_path(&inner) {
            bail!(
                "{} needs {inner}, which is outside its folder; put that beside it",
                file.display()
            );
        }
        if !others.contains(&inner) {
            others.push(inner);
        }
    }
    let bytes = text::read_bytes(file)?;
    if others.is_empty() {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        let own_name = format!("{name}.{extension}");
        copy_in(&themes.join(&own_name), &bytes)?;
        set_aside_namesakes(themes, &name, &own_name)?;
        return Ok(name);
    }
    let placement = Placement::at(&themes.join(&name))?;
    placement.add(&format!("{name}.toml"), &bytes)?;
    for inner in &others {
        placement.add(inner, &text::read_bytes(&home.join(inner))?)?;
    }
    placement.finish()?;
    set_aside_namesakes(themes, &name, &name)?;
    Ok(name)
}

/// A theme of the same name in another form could hide the new one, whose file or folder is `kept`.
fn set_aside_namesakes(themes: &Path, name: &str, kept: &str) -> std::io::Result<()> {
    for entry in visible_entries(themes)
        .iter()
        .filter(|entry| file_name(entry) != kept)
    {
        if theme_file_at(entry).is_some_and(|file| name_of(&file) == name) {
            set_aside(entry)?;
        }
    }
    Ok(())
}
