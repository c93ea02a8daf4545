//! A game's record on disk. While a large one is in play, only a small sequel to it is written.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::atomic::{cannot_write, write_atomically};
use super::saver::Content;
use super::versioned::{self, Versioned};
use crate::engine::record::{MAX_RECORD_BYTES, Record, Sequel};
use crate::platform::files;
use crate::text;

/// A record up to this size is always written whole.
const SMALL_BYTES: usize = 256 << 10;
/// After a kill a sequel's steps are played again, so it must stay short.
const MOST_SEQUEL_STEPS: usize = 1024;

/// Tells one content of a record's file from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    bytes: usize,
    hash: u64,
}

impl Stamp {
    fn of(bytes: &[u8]) -> Self {
        Self {
            bytes: bytes.len(),
            hash: text::fingerprint(bytes),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct SequelFile {
    /// A crash can leave a sequel beside a newer record, which has made it needless.
    follows: Stamp,
    #[serde(flatten)]
    sequel: Sequel,
}

impl Versioned for SequelFile {
    const FORMAT: &str = "tilewright-sequel";
    const VERSION: u64 = 1;
}

pub(super) fn sequel_path(record: &Path) -> PathBuf {
    record.with_extension("sequel")
}

/// A record as the store has it.
pub struct StoredRecord {
    pub text: String,
    /// `None` while it waits to be written.
    pub stamp: Option<Stamp>,
    /// What was played after it, or why that cannot be read.
    pub sequel: Result<Option<Sequel>, String>,
}

impl StoredRecord {
    pub(super) fn waiting(content: &dyn Content) -> io::Result<Self> {
        Ok(Self {
            text: text::decode_utf8(&content.bytes()?),
            stamp: None,
            sequel: Ok(None),
        })
    }

    /// The error names the file.
    pub(super) fn read(path: &Path) -> io::Result<Self> {
        let bytes = text::read_bytes_within(path, MAX_RECORD_BYTES)?;
        let stamp = Stamp::of(&bytes);
        Ok(Self {
            text: text::decode_utf8(&bytes),
            stamp: Some(stamp),
            sequel: read_sequel(&sequel_path(path), stamp),
        })
    }
}

fn read_sequel(path: &Path, record: Stamp) -> Result<Option<Sequel>, String> {
    if !files::exists(path) {
        return Ok(None);
    }
    match versioned::read::<SequelFile>(path) {
        Ok(file) => Ok((file.follows == record).then_some(file.sequel)),
        Err(why) => Err(format!("{} {why}", path.display())),
    }
}

/// How much of a large record to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Only what is new, if that will do.
    News,
    /// The file is to stand on its own.
    Whole,
}

/// The record that is in the file.
struct Written<C, S> {
    record: Record<C, S>,
    stamp: Stamp,
}

/// One game's file. It remembers what was last written whole.
pub struct RecordFile<C, S>(Arc<Mutex<Option<Written<C, S>>>>);

impl<C, S> RecordFile<C, S> {
    pub fn unwritten() -> Self {
        Self(Arc::default())
    }

    pub fn holding(record: Record<C, S>, stamp: Stamp) -> Self {
        Self(Arc::new(Mutex::new(Some(Written { record, stamp }))))
    }

    /// What to queue, to bring the file up to `record`.
    pub fn update(&self, record: Record<C, S>, extent: Extent) -> Update<C, S> {
        Update {
            file: Self(self.0.clone()),
            record,
            extent,
        }
    }
}

pub struct Update<C, S> {
    file: RecordFile<C, S>,
    record: Record<C, S>,
    extent: Extent,
}

impl<C: PartialEq, S> Update<C, S> {
    fn as_sequel_to(&self, written: &Written<C, S>) -> Option<SequelFile> {
        if self.extent == Extent::Whole || written.stamp.bytes <= SMALL_BYTES {
            return None;
        }
        let sequel = self.record.sequel_to(&written.record)?;
        (sequel.steps.len() <= MOST_SEQUEL_STEPS).then_some(SequelFile {
            follows: written.stamp,
            sequel,
        })
    }
}

impl<C, S> Content for Update<C, S>
where
    C: Clone + PartialEq + Serialize + Send + Sync,
    S: Clone + Serialize + Send + Sync,
{
    fn bytes(&self) -> io::Result<Vec<u8>> {
        self.record.to_bytes()
    }

    fn write_to(&self, path: &Path) -> io::Result<()> {
        let mut last = self.file.0.lock().unwrap_or_else(PoisonError::into_inner);
        // Someone may have deleted or replaced the file meanwhile.
        let written = last
            .as_ref()
            .filter(|written| files::size(path) == Some(written.stamp.bytes as u64));
        if let Some(sequel) = written.and_then(|written| self.as_sequel_to(written)) {
            return write_atomically(&sequel_path(path), &versioned::to_bytes(&sequel)?);
        }
        if !written.is_some_and(|written| self.record.is_unchanged_since(&written.record)) {
            let bytes = self.bytes().map_err(|error| cannot_write(path, &error))?;
            write_atomically(path, &bytes)?;
            *last = Some(Written {
                record: self.record.clone(),
                stamp: Stamp::of(&bytes),
            });
        }
        // Usually there is none.
        let _ = files::remove(&sequel_path(path));
        Ok(())
    }
}
