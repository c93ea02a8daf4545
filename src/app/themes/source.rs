//! Where a theme's file is, and the pictures and fonts beside it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::catalog::Catalog;
use crate::catalog::files::{file_name, file_stem, has_extension};
use crate::config::theme::{Asset, bundled_file};
use crate::platform::files;
use crate::text;

/// What a theme's file may be called in a folder of its own, besides as the folder is.
const IN_FOLDER: &str = "theme";
const MAX_BYTES_OF_ASSETS: usize = 128 << 20;

#[derive(Clone, PartialEq)]
pub enum ThemeSource {
    File(PathBuf),
    InMod { id: String, path: String },
    Bundled(&'static str),
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    let plain = |name: &str| name.trim().to_lowercase().replace([' ', '_'], "-");
    plain(a) == plain(b)
}

pub fn is_scheme_file(path: impl AsRef<Path>) -> bool {
    has_extension(path.as_ref(), "yaml") || has_extension(path.as_ref(), "yml")
}

pub fn is_theme_file(path: impl AsRef<Path>) -> bool {
    has_extension(path.as_ref(), "toml") || is_scheme_file(path)
}

/// The file of the theme that `path` is, or that it is the folder of.
pub fn theme_file_at(path: &Path) -> Option<PathBuf> {
    if !files::is_folder(path) {
        return is_theme_file(path).then(|| path.to_owned());
    }
    let candidates =
        [file_name(path), IN_FOLDER.into()].map(|name| path.join(format!("{name}.toml")));
    candidates.into_iter().find(|file| files::is_file(file))
}

/// That of a theme whose folder is its own is the folder's.
pub fn name_of(file: &Path) -> String {
    match (file_stem(file), file.parent()) {
        (stem, Some(folder)) if stem == IN_FOLDER && file_name(folder) != "themes" => {
            file_name(folder)
        }
        (stem, _) => stem,
    }
}

pub fn read_asset(path: &Path) -> Result<Asset, String> {
    // Reading a device or a pipe may never end.
    if files::exists(path) && !files::is_file(path) {
        return Err(format!("{} is not a file", path.display()));
    }
    let bytes = text::read_bytes(path).map_err(|error| error.to_string())?;
    Ok(Asset::new(path.display().to_string(), bytes))
}

/// The files that one theme names. Each is read once, however many tiles show it.
#[derive(Default)]
pub struct Assets {
    by_name: HashMap<String, Asset>,
    bytes: usize,
}

impl Assets {
    pub fn get(
        &mut self,
        name: &str,
        read: impl FnOnce() -> Result<Asset, String>,
    ) -> Result<Asset, String> {
        if let Some(known) = self.by_name.get(name) {
            return Ok(known.clone());
        }
        if self.bytes > MAX_BYTES_OF_ASSETS {
            return Err("the theme's files together are past the limit of 128 MB".into());
        }
        let asset = read()?;
        self.bytes += asset.bytes.len();
        self.by_name.insert(name.to_owned(), asset.clone());
        Ok(asset)
    }
}

impl ThemeSource {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => name_of(path),
            Self::InMod { path, .. } => file_stem(Path::new(path)),
            Self::Bundled(name) => (*name).to_owned(),
        }
    }

    /// What messages call its file.
    pub fn file_name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::InMod { id, path } => format!("{id}/{path}"),
            Self::Bundled(name) => (*name).to_owned(),
        }
    }

    pub fn read(&self, catalog: &Catalog) -> Result<String, String> {
        match self {
            Self::File(path) => text::read_text(path).map_err(|error| error.to_string()),
            Self::InMod { id, path } => Ok(text::decode(&catalog.asset(id, path)?)),
            Self::Bundled(name) => Ok(text::decode(
                bundled_file(&format!("{name}.toml")).unwrap_or_default(),
            )),
        }
    }

    /// Where a file that it names is, if that is on disk.
    pub fn path_beside(&self, name: &str) -> Option<PathBuf> {
        match self {
            Self::File(path) => Some(path.with_file_name(files::from_home(name))),
            Self::InMod { .. } | Self::Bundled(_) => None,
        }
    }

    /// A file that it names.
    pub fn read_beside(&self, name: &str, catalog: &Catalog) -> Result<Asset, String> {
        match self {
            Self::File(path) => read_asset(&path.with_file_name(files::from_home(name))),
            Self::InMod { id, path } => {
                let inner = beside_in_mod(path, name)
                    .ok_or_else(|| format!("{name} leads outside the mod's folder"))?;
                Ok(Asset::new(
                    format!("{id}/{inner}"),
                    catalog.asset(id, &inner)?,
                ))
            }
            Self::Bundled(_) => {
                let bytes = bundled_file(name).ok_or_else(|| format!("{name} is not bundled"))?;
                Ok(Asset::new(name.to_owned(), bytes.to_vec()))
            }
        }
    }
}

fn beside_in_mod(file: &str, name: &str) -> Option<String> {
    let mut parts: Vec<&str> = file.split('/').collect();
    parts.pop();
    for part in name.split('/').filter(|part| *part != ".") {
        if part == ".." {
            parts.pop()?;
        } else {
            parts.push(part);
        }
    }
    Some(parts.join("/"))
}
