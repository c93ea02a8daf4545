//! All of a user's files as one zip, laid out as `TILEWRIGHT_HOME` is, and taking one in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use serde::{Deserialize, Serialize};

use super::placing::{copy_in, place_folder};
use crate::catalog;
use crate::catalog::archive::{Archive, Limits, NamedFile, zip_of};
use crate::catalog::files::{Files, file_name, file_stem, has_extension, is_visible};
use crate::config::{self, Paths};
use crate::engine::record::MAX_RECORD_BYTES;
use crate::platform::files;
use crate::store::versioned::{self, Versioned};
use crate::store::{transfer, write_atomically};
use crate::text;

const LIMITS: Limits = Limits {
    megabytes: 1024,
    files: 200_000,
};
const LABEL: &str = "tilewright-export.json";
const CONFIG: &str = "config.toml";
const MODS: &str = "mods/";
const THEMES: &str = "themes/";

#[derive(Default, Serialize, Deserialize)]
struct Label {}

impl Versioned for Label {
    const FORMAT: &str = "tilewright-export";
    const VERSION: u64 = 1;
}

/// The folders of what the user has made or installed, by their names in the zip.
fn folders(paths: &Paths) -> [(&str, &Option<PathBuf>); 4] {
    [
        (MODS, &paths.mods),
        (THEMES, &paths.themes),
        ("languages/", &paths.languages),
        ("levels/", &paths.levels),
    ]
}

/// Trained networks are left out, since they are large and can be made again.
pub fn export(paths: &Paths) -> anyhow::Result<Vec<u8>> {
    let data = Paths::need(&paths.data)?;
    let mut found = Listing::default();
    for path in files::entries(data).filter(|path| transfer::is_stored_at_top(&file_name(path))) {
        found.add(&path, file_name(&path));
    }
    // So far these are the store's files. A mod's may have any name.
    found.places.retain(|_, path| !has_extension(path, "lock"));
    found.add(Paths::need(&paths.config_file)?, CONFIG.into());
    for (prefix, folder) in folders(paths) {
        for path in files::entries(Paths::need(folder)?) {
            let name = file_name(&path);
            if !(paths.in_checkout && is_bundled(prefix, &path)) {
                found.add(&path, format!("{prefix}{name}"));
            }
        }
    }
    let mut contents = found.read()?;
    contents.push(NamedFile {
        path: LABEL.into(),
        bytes: versioned::to_bytes(&Label {})?,
    });
    zip_of(&contents)
}

/// The files that an export is to have, or that an unpacked one has.
#[derive(Default)]
struct Listing {
    /// Where each is on disk, by its path in the export.
    places: BTreeMap<String, PathBuf>,
    /// The real paths of the folders that are being listed, from the outermost in.
    entered: Vec<PathBuf>,
}

impl Listing {
    /// Adds the file or folder at `path`, which is to be called `name`.
    fn add(&mut self, path: &Path, name: String) {
        // A listing that has reached the limit is refused when it is read.
        if !is_visible(path) || self.places.len() >= LIMITS.files {
            return;
        }
        if files::is_file(path) {
            self.places.insert(name, path.to_owned());
            return;
        }
        let Ok(folder) = files::real_path(path) else {
            return;
        };
        let leads_back = self.entered.iter().any(|it| it.starts_with(&folder));
        if leads_back {
            return;
        }
        self.entered.push(folder);
        for inner in files::entries(path) {
            self.add(&inner, format!("{name}/{}", file_name(&inner)));
        }
        self.entered.pop();
    }

    fn read(self) -> anyhow::Result<Vec<NamedFile>> {
        let bytes: u64 = self
            .places
            .values()
            .filter_map(|path| files::size(path))
            .sum();
        let Limits { megabytes, files } = LIMITS;
        ensure!(
            bytes < megabytes << 20 && self.places.len() < files,
            "an export holds at most {megabytes} MB in {files} files"
        );
        let mut contents = Vec::new();
        for (path, on_disk) in self.places {
            let bytes = text::read_bytes_within(&on_disk, MAX_RECORD_BYTES)?;
            contents.push(NamedFile { path, bytes });
        }
        Ok(contents)
    }
}

/// A checkout has these among the user's own.
fn is_bundled(prefix: &str, path: &Path) -> bool {
    let name = file_name(path);
    match prefix {
        MODS => name == catalog::META_FILE || catalog::bundled(&name).is_some(),
        THEMES => config::theme::BUNDLED.contains(&&*file_stem(path)),
        _ => false,
    }
}

/// Where the zip has its label. One that was unpacked and packed again has a folder round it.
fn top_of(zip: &Archive) -> Option<String> {
    let top_before = |name: String| Some(name.strip_suffix(LABEL)?.to_owned());
    zip.names_in("")
        .find_map(top_before)
        .filter(|top| top.matches('/').count() <= 1)
}

/// Some browsers unpack what they download, so a folder counts too.
pub fn is_export(path: &Path) -> bool {
    let is_zipped = || Archive::open(path, LIMITS).is_ok_and(|zip| top_of(&zip).is_some());
    files::is_file(&path.join(LABEL)) || has_extension(path, "zip") && is_zipped()
}

/// Games and scores join those that are there. Any other file or folder that differs from the user's takes its
/// place, and theirs stays with `~` after its name. Returns how many files the zip has.
pub fn import(paths: &Paths, path: &Path) -> anyhow::Result<usize> {
    let mut contents = read_all(path)?;
    let count = contents.len();
    for (prefix, folder) in folders(paths) {
        let mut by_entry: BTreeMap<String, Vec<NamedFile>> = BTreeMap::new();
        for file in contents.extract_if(.., |file| file.path.starts_with(prefix)) {
            let inner = &file.path[prefix.len()..];
            let (entry, path) = inner.split_once('/').unwrap_or((inner, ""));
            by_entry
                .entry(entry.to_owned())
                .or_default()
                .push(NamedFile {
                    path: path.to_owned(),
                    bytes: file.bytes,
                });
        }
        for (entry, inside) in by_entry {
            put(&Paths::need(folder)?.join(entry), &inside)?;
        }
    }
    let data = Paths::need(&paths.data)?;
    let mut arrival = transfer::Arrival::at(data);
    for file in &contents {
        if file.path == CONFIG {
            put_config(Paths::need(&paths.config_file)?, &file.bytes)?;
        } else {
            arrival.take(&file.path, &file.bytes)?;
        }
    }
    Ok(count)
}

/// All is read before anything is written, so that a damaged zip changes nothing.
fn read_all(path: &Path) -> anyhow::Result<Vec<NamedFile>> {
    let name = file_name(path);
    let not_an_export = || anyhow!("{name} is not an export: it has no {LABEL}");
    let mut contents = Vec::new();
    if files::is_folder(path) {
        ensure!(is_export(path), not_an_export());
        let mut found = Listing::default();
        for inner in files::entries(path) {
            found.add(&inner, file_name(&inner));
        }
        contents = found.read()?;
    } else {
        let zip = Archive::open(path, LIMITS).map_err(anyhow::Error::msg)?;
        let top = top_of(&zip).ok_or_else(not_an_export)?;
        for path in zip.names_in(&top) {
            let bytes = zip
                .read(&format!("{top}{path}"))
                .transpose()?
                .unwrap_or_default();
            contents.push(NamedFile { path, bytes });
        }
    }
    let label = contents
        .extract_if(.., |file| file.path == LABEL)
        .next()
        .ok_or_else(not_an_export)?;
    let label: serde_json::Value = serde_json::from_slice(&label.bytes).unwrap_or_default();
    ensure!(
        label["version"].as_u64() <= Some(Label::VERSION),
        "{name} is from a newer Tilewright"
    );
    Ok(contents)
}

/// A file is the one entry of `inside`, with an empty path.
fn put(place: &Path, inside: &[NamedFile]) -> anyhow::Result<()> {
    if let [file] = inside
        && file.path.is_empty()
    {
        return Ok(copy_in(place, &file.bytes)?);
    }
    let present = Files::Folder(place.to_owned());
    let is_there = |file: &NamedFile| present.read(&file.path).is_ok_and(|it| it == file.bytes);
    if inside.iter().all(is_there) {
        return Ok(());
    }
    Ok(place_folder(place, inside)?)
}

/// A config that nobody has changed neither displaces one nor is worth keeping.
fn put_config(place: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let default = config::DEFAULT.as_bytes();
    match text::read_bytes(place) {
        _ if bytes == default => Ok(()),
        Ok(present) if present == default => write_atomically(place, bytes),
        _ => copy_in(place, bytes),
    }
}
