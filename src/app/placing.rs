//! Puts a file or a folder among the user's files: whole, or not at all.

use std::io;
use std::path::{Path, PathBuf};

use crate::catalog::archive::NamedFile;
use crate::platform::files::{self, ScratchFolder};
use crate::store::cannot_write;
use crate::text;

/// A file or folder that is built out of sight. Dropping it leaves nothing behind.
pub struct Placement {
    target: PathBuf,
    scratch: ScratchFolder,
}

impl Placement {
    pub fn at(target: &Path) -> io::Result<Self> {
        let scratch =
            ScratchFolder::beside(target).map_err(|error| cannot_write(target, &error))?;
        Ok(Self {
            target: target.to_owned(),
            scratch,
        })
    }

    fn draft(&self) -> PathBuf {
        self.scratch.path().join("draft")
    }

    /// Makes it a folder that has the file `name`.
    pub fn add(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        files::replace(&self.draft().join(name), bytes)
            .map_err(|error| cannot_write(&self.target.join(name), &error))
    }

    /// Whatever has the target's name is kept beside it, with `~` after that name.
    pub fn finish(self) -> io::Result<()> {
        let backup = set_aside(&self.target)?;
        let Err(error) = files::rename(&self.draft(), &self.target) else {
            return Ok(());
        };
        if let Some(backup) = backup {
            // If this fails too, the old one is still whole under its other name.
            let _ = files::rename(&backup, &self.target);
        }
        Err(cannot_write(&self.target, &error))
    }
}

/// Adds `~` to the name of what is at `path`, if anything is. Returns the new path.
pub fn set_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    if !files::is_taken(path) {
        return Ok(None);
    }
    let mut backup = path.to_owned();
    while files::is_taken(&backup) {
        backup.as_mut_os_string().push("~");
    }
    files::rename(path, &backup).map_err(|error| cannot_write(&backup, &error))?;
    Ok(Some(backup))
}

/// Writes a file, through any link. A different one of the same name is kept beside it, with `~` after its name.
pub fn copy_in(to: &Path, bytes: &[u8]) -> io::Result<()> {
    if text::read_bytes(to).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let behind_links = files::destination(to).map_err(|error| cannot_write(to, &error))?;
    let placement = Placement::at(&behind_links)?;
    files::replace(&placement.draft(), bytes).map_err(|error| cannot_write(to, &error))?;
    placement.finish()
}

/// Writes a folder with these files. What has its name is kept beside it, with `~` after that name.
pub fn place_folder(to: &Path, files: &[NamedFile]) -> io::Result<()> {
    let placement = Placement::at(to)?;
    for file in files {
        placement.add(&file.path, &file.bytes)?;
    }
    placement.finish()
}
