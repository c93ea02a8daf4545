//! `scores.json` and its substitutes, which all count, whichever of them are damaged or deleted.

use std::io;
use std::path::{Path, PathBuf};

use super::atomic::{cannot_write, write_atomically};
use super::scores::{Score, Scores};
use super::versioned::{self, Found, Unusable};
use crate::platform::files::{self, Lock};

pub(super) struct ScoreFiles {
    /// It has the results of all of them.
    pub found: Found<Scores>,
    /// Intact files other than the one that is written.
    spare: Vec<PathBuf>,
}

impl ScoreFiles {
    pub fn read(first: &Path) -> Self {
        let mut found = versioned::find::<Scores>(first);
        let mut spare = Vec::new();
        for path in versioned::with_substitutes(first) {
            if path == found.path {
                continue;
            }
            match versioned::read::<Scores>(&path) {
                Ok(other) => {
                    found.value.absorb(other.results);
                    spare.push(path);
                }
                Err(Unusable::Damaged { text, .. }) => found.value.absorb(salvage(&text)),
                Err(Unusable::Newer(_) | Unusable::Unreadable(_)) => {}
            }
        }
        Self { found, spare }
    }
}

/// The results that are still whole in a damaged file. Each is an object with none inside it.
fn salvage(text: &str) -> Vec<Score> {
    let read = |piece: &str| {
        let object = &piece[piece.rfind('{')?..];
        serde_json::from_str::<Score>(object).ok()
    };
    let results = text.split_inclusive('}').filter_map(read);
    results.filter(|result| !result.id.is_empty()).collect()
}

/// Keeps other windows from changing the files until it is dropped.
pub(super) fn lock(first: &Path) -> io::Result<Lock> {
    let lock =
        Lock::at(&first.with_extension("lock")).map_err(|error| cannot_write(first, &error))?;
    lock.take();
    Ok(lock)
}

pub(super) fn add(first: &Path, added: &Scores) -> io::Result<()> {
    let _lock = lock(first)?;
    let ScoreFiles { found, spare } = ScoreFiles::read(first);
    let scores = found.value.merged(added);
    write_atomically(&found.path, &versioned::to_bytes(&scores)?)?;
    for path in spare {
        // One that stays behind is merged again, which changes nothing.
        let _ = files::remove(&path);
    }
    Ok(())
}
