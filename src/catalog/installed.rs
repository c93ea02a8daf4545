//! One installed mod: where it came from, its files and its manifest.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use super::files::{Files, file_name, file_stem, is_code};
use super::manifest::{self, Manifest};
use crate::platform::files::{is_file, is_folder, real_path};
use crate::text::{MAX_FILE_BYTES, decode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Bundled,
    User,
    ModsDir,
    Path,
}

impl Origin {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bundled => "bundled",
            Self::User => "user",
            Self::ModsDir => "mods-dir",
            Self::Path => "path",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mod {
    pub id: String,
    pub origin: Origin,
    pub files: Files,
    /// Empty when there is a `fault`.
    pub manifest: Manifest,
    /// Why its manifest or main file cannot be read.
    pub fault: Option<String>,
    /// The mods of the same id that this one hides.
    pub hides: Vec<Origin>,
}

impl Mod {
    pub(super) fn new(id: String, origin: Origin, files: Files) -> Self {
        let (manifest, fault) = match read_manifest(&id, &files) {
            Ok(manifest) => (manifest, None),
            Err(why) => (Manifest::default(), Some(why.to_string())),
        };
        Self {
            id,
            origin,
            files,
            manifest,
            fault,
            hides: Vec::new(),
        }
    }

    /// The mod in a Lua file or a folder. A folder's `init.lua` stands for the folder.
    pub fn at(path: &Path, origin: Origin) -> Option<Self> {
        let mut path = std::path::absolute(path).ok()?;
        if path.ends_with("..") {
            path = real_path(&path).ok()?;
        }
        if is_folder(&path) {
            Some(Self::new(file_name(&path), origin, Files::Folder(path)))
        } else if origin == Origin::Path && path.ends_with("init.lua") {
            Self::at(path.parent()?, origin)
        } else if is_file(&path) {
            Some(Self::new(file_stem(&path), origin, Files::Single(path)))
        } else {
            None
        }
    }

    pub fn title(&self) -> &str {
        if self.manifest.name.is_empty() {
            &self.id
        } else {
            &self.manifest.name
        }
    }

    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.id != other.id && (self.objects_to(other) || other.objects_to(self))
    }

    fn objects_to(&self, other: &Self) -> bool {
        self.manifest
            .conflicts
            .iter()
            .any(|id| id.eq_ignore_ascii_case(&other.id))
    }

    /// Its Lua source, by path within the mod.
    pub(super) fn read_code(&self) -> anyhow::Result<BTreeMap<String, String>> {
        let main = self.files.main();
        let mut code = BTreeMap::new();
        let mut size = 0;
        for name in self.files.list() {
            if name != main && !is_code(Path::new(&name)) {
                continue;
            }
            let bytes = self.files.read(&name)?;
            size += bytes.len() as u64;
            anyhow::ensure!(
                size <= MAX_FILE_BYTES,
                "its Lua files are larger than the limit of 64 MB"
            );
            code.insert(name, decode(&bytes));
        }
        Ok(code)
    }
}

fn read_manifest(id: &str, files: &Files) -> anyhow::Result<Manifest> {
    let main = files.read(&files.main())?;
    let manifest = match files.read("mod.toml") {
        Ok(bytes) => Manifest::read(&format!("{id}/mod.toml"), &decode(&bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let comment = manifest::in_comment(&decode(&main)).unwrap_or_default();
            Manifest::read(&files.main(), &comment)
        }
        Err(error) => return Err(error.into()),
    };
    Ok(manifest?)
}
