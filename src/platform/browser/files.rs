//! Files, which the page holds in memory and keeps in the browser's storage. There are no links, a folder exists
//! while a file is in it, and every write is whole.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::page::{self, Message};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    /// `None` for a folder.
    size: Option<u64>,
    /// In milliseconds since 1970.
    changed_at: u64,
}

fn at(path: &Path) -> Json {
    json!({ "path": path.to_string_lossy() })
}

fn status(path: &Path) -> Option<Status> {
    page::ask("fileStatus", at(path))
}

fn call(name: &str, arguments: Json, bytes: &[u8]) -> io::Result<Message> {
    page::call(name, arguments, bytes).map_err(io::Error::other)
}

fn not_found() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "there is no such file")
}

pub fn exists(path: &Path) -> bool {
    status(path).is_some()
}

pub fn is_taken(path: &Path) -> bool {
    exists(path)
}

pub fn is_file(path: &Path) -> bool {
    size(path).is_some()
}

pub fn is_folder(path: &Path) -> bool {
    status(path).is_some_and(|it| it.size.is_none())
}

pub fn from_home(typed: &str) -> PathBuf {
    typed.into()
}

pub fn is_link(_path: &Path) -> bool {
    false
}

pub fn describe_broken_link(_path: &Path) -> Option<String> {
    None
}

pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    page::ask("realPath", at(path)).ok_or_else(not_found)
}

pub fn destination(path: &Path) -> io::Result<PathBuf> {
    Ok(path.to_owned())
}

pub fn size(path: &Path) -> Option<u64> {
    status(path)?.size
}

pub fn changed_at(path: &Path) -> Option<Duration> {
    Some(Duration::from_millis(status(path)?.changed_at))
}

pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let names: Vec<String> = page::ask("listFolder", at(folder)).unwrap_or_default();
    let folder = folder.to_owned();
    names.into_iter().map(move |name| folder.join(name))
}

struct OpenFile {
    path: PathBuf,
    size: u64,
    position: u64,
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + Send + use<>> {
    let size = status(path).ok_or_else(not_found)?.size;
    Ok(OpenFile {
        path: path.to_owned(),
        size: size.ok_or(io::ErrorKind::IsADirectory)?,
        position: 0,
    })
}

impl Read for OpenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut wanted = at(&self.path);
        wanted["start"] = self.position.into();
        wanted["length"] = buffer.len().into();
        let count = call("readFile", wanted, &[])?
            .bytes
            .as_slice()
            .read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for OpenFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(by) => self.size.checked_add_signed(by),
            SeekFrom::Current(by) => self.position.checked_add_signed(by),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    call("writeFile", at(path), bytes).map(drop)
}

pub fn touch(path: &Path) -> io::Result<()> {
    call("touchFile", at(path), &[]).map(drop)
}

/// A folder goes with all that is in it.
pub fn remove(path: &Path) -> io::Result<()> {
    call("removeFile", at(path), &[]).map(drop)
}

pub fn remove_empty_folder(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let mut paths = at(from);
    paths["to"] = to.to_string_lossy().into();
    call("renameFile", paths, &[]).map(drop)
}

pub fn clear_abandoned(_folder: &Path, _age: Duration) {}

/// A folder outside the stored ones, which goes with all that is in it when it is dropped.
pub struct ScratchFolder(PathBuf);

impl ScratchFolder {
    pub fn beside(_path: &Path) -> io::Result<Self> {
        Ok(Self(format!("/scratch/{:x}", rand::random::<u64>()).into()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        page::tell("removeFile", at(&self.0));
    }
}

/// Keeps other tabs out, from when it is taken until it is dropped.
pub struct Lock {
    path: PathBuf,
    is_taken: std::cell::Cell<bool>,
}

impl Lock {
    pub fn at(path: &Path) -> io::Result<Self> {
        Ok(Self {
            path: path.to_owned(),
            is_taken: false.into(),
        })
    }

    /// A page cannot wait. If two tabs do write one file at once, the storage keeps both contents.
    pub fn take(&self) {}

    /// False while another has it.
    pub fn try_take(&self) -> bool {
        if !self.is_taken.get() {
            self.is_taken
                .set(page::ask("takeLock", at(&self.path)) == Some(true));
        }
        self.is_taken.get()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_taken.get() {
            page::tell("releaseLock", at(&self.path));
        }
    }
}
