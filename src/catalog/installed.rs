//! One installed mod: where it came from, its files and its manifest.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::files::{Files, MANIFEST};
use super::manifest::{Manifest, Purpose};
use super::manifest_comment::ManifestComment;
use super::names::{file_name, has_extension, is_code};

use crate::text::decode;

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
    /// The file, folder or zip in which it was found. It may lie deeper in there.
    pub found_at: Option<PathBuf>,
    /// Empty when there is a `fault`.
    pub manifest: Manifest,
    /// Why its manifest or main file cannot be read.
    pub fault: Option<String>,
    /// What its manifest, or a comment that was meant as one, says to no effect.
    pub warnings: Vec<String>,
    /// The mods of the same id that this one hides.
    pub hides: Vec<Origin>,
}

impl Mod {
    pub(super) fn new(id: String, origin: Origin, files: Files) -> Self {
        let mut it = Self::unread(id, origin, files);
        it.fault = it.read_manifest().err().map(|why| why.to_string());
        it
    }

    pub(super) fn broken(id: String, origin: Origin, files: Files, why: String) -> Self {
        Self {
            fault: Some(why),
            ..Self::unread(id, origin, files)
        }
    }

    fn unread(id: String, origin: Origin, files: Files) -> Self {
        Self {
            id,
            origin,
            found_at: files.path().map(Path::to_owned),
            files,
            manifest: Manifest::default(),
            fault: None,
            warnings: Vec::new(),
            hides: Vec::new(),
        }
    }

    fn read_manifest(&mut self) -> anyhow::Result<()> {
        // Every start comes here for every bundled mod, and none of those has a manifest in its code.
        let source = match self.files {
            Files::Embedded(_) => String::new(),
            _ => self.read_main()?,
        };
        let main = if self.files.is_single() {
            self.files.main()
        } else {
            format!("{}/{}", self.id, self.files.main())
        };
        let mut comment = ManifestComment::find(&source);
        self.manifest = match self.files.read(MANIFEST) {
            Ok(bytes) => {
                comment.give_way_to_file();
                Manifest::read(&format!("{}/{MANIFEST}", self.id), &decode(&bytes))?
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Manifest::read(&main, &comment.toml())?
            }
            Err(error) => return Err(error.into()),
        };
        self.check_name()?;
        self.warnings = comment.warnings(&main);
        let specs = self.manifest.settings.iter();
        let doubts = specs
            .filter_map(|spec| spec.doubt())
            .chain(self.manifest.doubt_about_words());
        self.warnings
            .extend(doubts.map(|why| format!("mod `{}`: {why}", self.id)));
        Ok(())
    }

    /// Manifests and records tell games apart by name alone.
    fn check_name(&mut self) -> anyhow::Result<()> {
        if self.is_game() && Purpose::is_reserved(&self.id) {
            self.manifest = Manifest::default();
            anyhow::bail!(
                "a game of its own cannot have the id `{}`; rename its file or folder",
                self.id
            );
        }
        Ok(())
    }

    /// Whether it is a game of its own.
    pub fn is_game(&self) -> bool {
        self.manifest.game == Purpose::Own
    }

    pub fn title(&self) -> &str {
        if self.manifest.name.is_empty() {
            &self.id
        } else {
            &self.manifest.name
        }
    }

    /// A mod that was named by its path stays named that way.
    pub fn name_in_config(&self) -> String {
        match &self.found_at {
            Some(path) if self.origin == Origin::Path => path.display().to_string(),
            _ => self.id.clone(),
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

    pub(super) fn read_main(&self) -> std::io::Result<String> {
        Ok(decode(&self.files.read(&self.files.main())?))
    }

    /// The paths of its Lua files.
    pub fn modules(&self) -> Vec<String> {
        let mut paths = self.files.list();
        paths.retain(|path| is_code(Path::new(path)));
        paths
    }

    /// The source of a file that the mod requires, or `None` if it has no such file.
    pub fn read_module(&self, path: &str) -> Result<Option<String>, String> {
        if let Some(target) = self.files.outside_target(path) {
            self.check_link(path, &target)?;
        }
        match self.files.read(path) {
            Ok(bytes) => Ok(Some(decode(&bytes))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    /// What a mod requires is copied into records, which people share, so a link must not pass a private
    /// file off as a part of the mod.
    fn check_link(&self, path: &str, target: &Path) -> Result<(), String> {
        // Nix puts a hash before the name.
        let keeps_name = file_name(target).ends_with(&file_name(Path::new(path)));
        let why = if !has_extension(target, "lua") {
            "which is not a Lua file"
        } else if self.origin == Origin::Path && !keeps_name {
            "which has another name; if the link is yours, put the mod in your mods folder"
        } else {
            return Ok(());
        };
        let target = target.display();
        Err(format!(
            "{path} is a link that leads outside the mod's folder to {target}, {why}"
        ))
    }
}
