//! A zip file, read where it lies, and writing one.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::names::{MAX_FILES, file_name, is_visible};
use crate::platform::files;
use crate::text::{clip, is_inner_path};

#[derive(Clone, Copy)]
pub struct Limits {
    /// For the zip itself, and for all that it unpacks to.
    pub megabytes: u64,
    pub files: usize,
}

impl Limits {
    pub(super) const OF_MOD: Self = Self {
        megabytes: 64,
        files: MAX_FILES,
    };
}

/// A file with its path in a zip or a folder, which has `/` separators.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NamedFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

pub fn zip_of(files: &[NamedFile]) -> anyhow::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    for file in files {
        zip.start_file(&file.path, SimpleFileOptions::default())?;
        zip.write_all(&file.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A link's entry holds the path that it leads to.
const LONGEST_LINK: u64 = 4096;

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub struct Archive {
    path: PathBuf,
    zip: Mutex<ZipArchive<Box<dyn Source>>>,
    /// The visible files, by their paths with `/` separators.
    files: BTreeMap<String, Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    index: usize,
    /// What the zip says that it unpacks to. No more than that is ever inflated.
    size: u64,
}

impl Archive {
    /// The error names the file.
    pub fn open(path: &Path, limits: Limits) -> Result<Self, String> {
        Self::read_index(path, limits)
            .map_err(|why| format!("cannot read {}: {why}", file_name(path)))
    }

    fn read_index(path: &Path, limits: Limits) -> anyhow::Result<Self> {
        let megabytes = limits.megabytes;
        ensure!(
            files::size(path) <= Some(megabytes << 20),
            "it is larger than the limit of {megabytes} MB"
        );
        let source: Box<dyn Source> = Box::new(BufReader::new(files::open(path)?));
        let zip = ZipArchive::new(source)
            .map_err(|why| anyhow!("it is not a zip, or it is damaged or cut off ({why})"))?;
        let Contents { files, links } = Contents::of(&zip, limits.files)?;
        let mut archive = Self {
            path: path.to_owned(),
            zip: Mutex::new(zip),
            files,
        };
        for (name, link) in links {
            archive.add_link(name, link)?;
        }
        let sizes = archive.files.values().map(|entry| entry.size);
        ensure!(
            sizes.fold(0, u64::saturating_add) <= megabytes << 20,
            "it unpacks to more than the limit of {megabytes} MB"
        );
        Ok(archive)
    }

    /// A link to a file in the zip stands for that file. The disk is never asked.
    fn add_link(&mut self, name: String, link: Entry) -> anyhow::Result<()> {
        ensure!(link.size <= LONGEST_LINK, "its link {name} is damaged");
        let target = String::from_utf8_lossy(&self.inflate(link)?).into_owned();
        let Some(target) = beside(&name, &target) else {
            bail!("{} is a link that leads outside the zip", clip(&name, 80));
        };
        if let Some(&entry) = self.files.get(&target) {
            self.files.insert(name, entry);
        }
        Ok(())
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The paths of the files under `folder`, from there. `folder` ends with `/` or is empty.
    pub fn names_in(&self, folder: &str) -> impl Iterator<Item = String> {
        let from_there = self.files.range(folder.to_owned()..);
        from_there.map_while(move |(path, _)| Some(path.strip_prefix(folder)?.to_owned()))
    }

    /// `None` when it has no such file.
    pub fn read(&self, name: &str) -> Option<io::Result<Vec<u8>>> {
        let content = self.inflate(*self.files.get(name)?);
        Some(content.map_err(|why| {
            let zip = file_name(&self.path);
            io::Error::other(format!("cannot read {name} in {zip}: {why}"))
        }))
    }

    fn inflate(&self, entry: Entry) -> anyhow::Result<Vec<u8>> {
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = Vec::new();
        let file = zip.by_index(entry.index)?;
        file.take(entry.size + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= entry.size,
            "it is larger than the zip says"
        );
        Ok(bytes)
    }
}

impl PartialEq for Archive {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// A zip's visible entries, by path.
#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Entry>,
    links: BTreeMap<String, Entry>,
}

impl Contents {
    fn of(zip: &ZipArchive<Box<dyn Source>>, most_files: usize) -> anyhow::Result<Self> {
        let mut contents = Self::default();
        for index in 0..zip.len() {
            let header = zip.by_index_data(index)?;
            let written = header.name()?;
            let Some(name) = beside("", &written) else {
                bail!("its entry {} leads outside the zip", clip(&written, 80));
            };
            let is_folder = written.ends_with(['/', '\\']) || name.is_empty();
            if is_folder || !name.split('/').all(|part| is_visible(Path::new(part))) {
                continue;
            }
            ensure!(!header.encrypted(), "it has a password; unpack it first");
            let methods = [CompressionMethod::Stored, CompressionMethod::Deflated];
            ensure!(
                methods.contains(&header.compression()),
                "it is compressed in another way than Deflate; unpack it first"
            );
            let entry = Entry {
                index,
                size: header.size(),
            };
            if header.unix_mode().is_some_and(is_link) {
                contents.links.insert(name, entry);
            } else {
                contents.files.insert(name, entry);
            }
            ensure!(
                contents.files.len() + contents.links.len() <= most_files,
                "it has more than the limit of {most_files} files"
            );
        }
        Ok(contents)
    }
}

fn is_link(unix_mode: u32) -> bool {
    const FILE_TYPE: u32 = 0o170_000;
    const LINK: u32 = 0o120_000;
    unix_mode & FILE_TYPE == LINK
}

/// Where `path` leads from the folder that holds the entry `start`, unless that is out of the zip.
fn beside(start: &str, path: &str) -> Option<String> {
    // Some Windows tools write backslashes.
    let separators = ['/', '\\'];
    if path.starts_with(separators) {
        return None;
    }
    let mut parts: Vec<&str> = start.split('/').collect();
    parts.pop();
    for part in path.split(separators) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ if is_inner_path(part) => parts.push(part),
            _ => return None,
        }
    }
    Some(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use super::beside;

    #[test]
    fn no_spelling_of_a_path_leaves_the_zip() {
        for path in [
            "../a",
            "a/../../b",
            "/a",
            "\\a",
            "a\\..\\..\\b",
            "C:\\a",
            "C:a",
        ] {
            assert_eq!(beside("", path), None, "{path}");
        }
        assert_eq!(beside("m/link", "../../a"), None);
        assert_eq!(beside("m/lib/link", "../a").unwrap(), "m/a");
        assert_eq!(beside("", "./m\\lib//a").unwrap(), "m/lib/a");
    }
}
