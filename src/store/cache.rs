//! Things that are slow to make and safe to lose: trained networks. A damaged entry reads as missing.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::atomic::write_atomically;
use crate::platform::files;

/// All entries together. Those used least recently make room for a new one.
const LIMIT_BYTES: u64 = 512 << 20;
const EXTENSION: &str = "network";
/// An entry starts with the length and the checksum of the rest.
const HEADER_BYTES: u64 = 16;
/// A temporary file this old was left by a kill.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

pub struct Cache {
    folder: PathBuf,
    limit: u64,
}

impl Cache {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            limit: LIMIT_BYTES,
        }
    }

    /// Reads only the header, so it notices a cut file but not a changed one.
    pub fn has(&self, key: u64) -> bool {
        self.open(key).is_some()
    }

    /// A damaged entry is removed.
    pub fn read(&self, key: u64) -> Option<Vec<u8>> {
        let (mut file, expected) = self.open(key)?;
        let mut content = Vec::new();
        file.read_to_end(&mut content).ok()?;
        if checksum(&content) != expected {
            self.remove(key);
            return None;
        }
        // In a read-only cache the order of use does not matter.
        let _ = files::touch(&self.path(key));
        Some(content)
    }

    pub fn write(&self, key: u64, mut content: Vec<u8>) -> io::Result<()> {
        let header = [content.len() as u64, checksum(&content)];
        content.splice(..0, header.into_iter().flat_map(u64::to_le_bytes));
        let Some(room) = self.limit.checked_sub(content.len() as u64) else {
            let megabytes = self.limit >> 20;
            return Err(io::Error::other(format!(
                "the network is larger than the cache's limit of {megabytes} MB"
            )));
        };
        self.shrink_others_to(room, &self.path(key));
        write_atomically(&self.path(key), &content)
    }

    /// An entry that cannot be removed is overwritten by the next write.
    pub fn remove(&self, key: u64) {
        let _ = files::remove(&self.path(key));
    }

    fn path(&self, key: u64) -> PathBuf {
        self.folder.join(format!("{key:016x}.{EXTENSION}"))
    }

    /// The entry, read up to its content, and that content's checksum.
    fn open(&self, key: u64) -> Option<(impl Read + use<>, u64)> {
        let size = files::size(&self.path(key))?;
        let mut file = files::open(&self.path(key)).ok()?;
        let length = read_number(&mut file).ok()?;
        let checksum = read_number(&mut file).ok()?;
        let is_whole = size.checked_sub(HEADER_BYTES) == Some(length);
        (is_whole && size <= self.limit).then_some((file, checksum))
    }

    fn shrink_others_to(&self, room: u64, spared: &Path) {
        files::clear_abandoned(&self.folder, ABANDONED_AFTER);
        let mut entries: Vec<_> = files::entries(&self.folder)
            .filter(|path| path.extension().is_some_and(|it| it == EXTENSION) && path != spared)
            .filter_map(|path| Some((files::changed_at(&path)?, files::size(&path)?, path)))
            .collect();
        entries.sort();
        let mut total: u64 = entries.iter().map(|(_, size, _)| size).sum();
        for (_, size, path) in entries {
            if total > room && files::remove(&path).is_ok() {
                total -= size;
            }
        }
    }
}

fn read_number(file: &mut impl Read) -> io::Result<u64> {
    let mut bytes = [0; 8];
    file.read_exact(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes))
}

/// Takes eight bytes at a time, since entries are large. Each step can be undone, so no single change is missed.
fn checksum(bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    let words = words
        .iter()
        .map(|word| u64::from_le_bytes(*word))
        .chain(rest.iter().map(|&byte| byte.into()));
    words.fold(1, |sum: u64, word| {
        (sum ^ word)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(29)
    })
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_damaged_entry_reads_as_missing() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(&folder.path().join("made/later"));
        assert!(!cache.has(1));
        cache.write(1, b"some weights".to_vec()).unwrap();
        assert_eq!(cache.read(1).unwrap(), b"some weights");
        let whole = fs::read(cache.path(1)).unwrap();
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 4;
            for damaged in [&changed, &whole[..at]] {
                fs::write(cache.path(1), damaged).unwrap();
                assert_eq!(cache.read(1), None);
                assert!(!cache.has(1));
            }
        }
    }

    #[test]
    fn the_entries_used_least_recently_make_room() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache {
            folder: folder.path().to_owned(),
            limit: 350,
        };
        fs::write(folder.path().join("notes.txt"), [0; 999]).unwrap();
        for key in 1..=3 {
            cache.write(key, vec![0; 100]).unwrap();
            let file = File::options().append(true).open(cache.path(key)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(key))
                .unwrap();
        }
        cache.read(1).unwrap();
        cache.write(4, vec![0; 100]).unwrap();
        assert_eq!(
            [1, 2, 3, 4].map(|key| cache.has(key)),
            [true, false, true, true]
        );
        assert!(folder.path().join("notes.txt").exists());
        assert!(cache.write(5, vec![0; 400]).is_err());
    }
}
