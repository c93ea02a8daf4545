//! Files and folders.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Temporary files start with this, so that those left by a kill can be cleared away.
const TEMPORARY_PREFIX: &str = ".tilewright-tmp-";

/// A longer chain of links is taken for a loop, as Linux does.
pub const MAX_LINKS: usize = 40;

/// False for a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// A path as it was typed, where `~/` at its start is the home folder.
pub fn from_home(typed: &str) -> PathBuf {
    match typed.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => typed.into(),
    }
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// What a link says, which starts at the link's folder unless it is absolute. `None` for anything else.
pub fn link_target(path: &Path) -> Option<PathBuf> {
    path.read_link().ok()
}

/// A message, if `path` is a link that leads nowhere.
pub fn describe_broken_link(path: &Path) -> Option<String> {
    let target = link_target(path).filter(|_| !exists(path))?;
    Some(format!(
        "{} is a link to {}, which does not exist",
        path.display(),
        target.display()
    ))
}

/// The absolute path of something that exists, with every link followed.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// In bytes. `None` for anything but a file.
pub fn size(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok()?;
    metadata.is_file().then_some(metadata.len())
}

/// When it was last written or touched, as the time since 1970.
pub fn changed_at(path: &Path) -> Option<Duration> {
    let time = fs::metadata(path).ok()?.modified().ok()?;
    let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH);
    Some(since_1970.unwrap_or_default())
}

/// What is in `folder`, in no order. A folder that cannot be read is empty.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let readable = fs::read_dir(folder).into_iter().flatten().flatten();
    readable.map(|entry| entry.path())
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + Send + use<>> {
    File::open(path)
}

/// Makes a file count as changed now.
pub fn touch(path: &Path) -> io::Result<()> {
    let file = File::options().append(true).open(path)?;
    file.set_modified(SystemTime::now())
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn remove_empty_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Where writing to `path` puts a file. A link, as in a folder of dotfiles, must stay a link, even while
/// what it leads to is missing.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        if exists(&path) {
            // A pipe that /dev/stdout leads to has no path.
            return Ok(real_path(&path).unwrap_or(path));
        }
        let is_broken_link = |step: &&Path| is_link(step) && !exists(step);
        let Some(link) = path.ancestors().find(is_broken_link) else {
            return Ok(path);
        };
        let mut followed = folder_of(link).join(link.read_link()?);
        followed.extend(path.components().skip(link.components().count()));
        path = followed;
    }
    Err(io::Error::other("its links form a loop"))
}

/// Writes a file so that a crash leaves either the old content or the new. Missing folders are made.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = destination(path)?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // Renaming onto a device such as /dev/stdout would replace the device.
        return fs::write(path, bytes);
    }
    let folder = folder_of(&path);
    fs::create_dir_all(folder)?;
    // Unlike a plain temporary file, this one gets the permissions of any new file.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|failure| failure.error)?;
    // Not every system can sync a folder, and the content is safe either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes what a [`replace`] that was killed more than `age` ago left in `folder`.
pub fn clear_abandoned(folder: &Path, age: Duration) {
    let cutoff = crate::platform::time::since_1970().saturating_sub(age);
    for path in entries(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with(TEMPORARY_PREFIX) && changed_at(&path).is_some_and(|at| at < cutoff) {
            // It is tried again the next time.
            let _ = remove(&path);
        }
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// A hidden folder, which goes with all that is in it when it is dropped.
pub struct ScratchFolder(tempfile::TempDir);

impl ScratchFolder {
    /// What is built in it can be renamed to `path`. Missing folders are made.
    pub fn beside(path: &Path) -> io::Result<Self> {
        let folder = destination(folder_of(path))?;
        fs::create_dir_all(&folder)?;
        let mut builder = tempfile::Builder::new();
        builder
            .prefix(TEMPORARY_PREFIX)
            .tempdir_in(folder)
            .map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

/// Keeps other running copies of the program out, from when it is taken until it is dropped.
/// Some file systems have no locks, and there taking one always succeeds.
pub struct Lock(File);

impl Lock {
    /// Makes the lock's file and any missing folders. The lock is not taken yet.
    pub fn at(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder_of(path))?;
        File::create(path).map(Self)
    }

    /// Waits while another has it.
    pub fn take(&self) {
        let _ = self.0.lock();
    }

    /// False while another has it.
    pub fn try_take(&self) -> bool {
        !matches!(self.0.try_lock(), Err(TryLockError::WouldBlock))
    }
}
