//! Saves, scores and caches. Only this module writes user data.
//!
//! Each rule set has a folder `saves/SET/` with one record for each game, `current` and `scores.json`.

mod atomic;
pub mod cache;
mod merge;
mod record_file;
mod saver;
mod score_files;
mod scores;
mod slots;
pub mod transfer;
pub mod versioned;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use atomic::{cannot_write, write_atomically};
pub use record_file::{Extent, RecordFile, StoredRecord};
pub use saver::Content;
use saver::{Job, Saver};
use score_files::ScoreFiles;
pub use scores::{Score, Scores};
pub use slots::PerWindow;
use slots::Slots;
use versioned::{Found, Versioned};

use crate::platform::files::{self, Lock};
use crate::text;

/// A temporary file this old belongs to no running write.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// No file can be read from below a name with a NUL in it.
const NOWHERE: &str = "\0";

/// What is queued reads back as if it had been written.
pub struct Store {
    root: Option<PathBuf>,
    saver: Saver,
    /// They drop after the saver, so that each is held until its last write is done.
    slots: Slots,
}

/// A window's hold on one game, which keeps a second window from writing the same file.
pub struct Claim {
    path: PathBuf,
    /// `None` where no lock can be made. Nothing can be saved there either, and the saver reports that.
    lock: Option<Lock>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        if self.lock.is_some() {
            // A lock file that stays behind locks nothing.
            let _ = files::remove(&self.path);
        }
    }
}

impl Store {
    /// Without a `root` nothing is written. `on_change` is called when [`Self::error`] has changed.
    pub fn open(root: Option<PathBuf>, on_change: impl Fn() + Send + 'static) -> Self {
        let saver = if root.is_some() {
            Saver::start(on_change)
        } else {
            Saver::idle()
        };
        let slots = Slots::in_folder(root.clone().unwrap_or_else(|| NOWHERE.into()));
        Self { root, saver, slots }
    }

    /// Why writing fails at the moment.
    pub fn error(&self) -> Option<String> {
        self.saver.error()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root
            .as_deref()
            .unwrap_or(Path::new(NOWHERE))
            .join(name)
    }

    fn folder_of(&self, set: &str) -> PathBuf {
        self.path("saves").join(set)
    }

    fn in_set(&self, set: &str, name: &str) -> PathBuf {
        self.folder_of(set).join(name)
    }

    pub fn record_path(&self, set: &str, id: &str) -> PathBuf {
        self.in_set(set, &format!("{id}.json"))
    }

    fn read(&self, path: &Path) -> io::Result<String> {
        match self.saver.pending(path) {
            Some(Job::Write(content)) => Ok(text::decode_utf8(&content.bytes()?)),
            Some(Job::Remove) => Err(io::ErrorKind::NotFound.into()),
            _ => text::read_bytes(path).map(|bytes| text::decode_utf8(&bytes)),
        }
    }

    fn write(&self, path: PathBuf, content: impl Content + 'static) {
        self.saver.queue(path, Job::Write(Arc::new(content)));
    }

    pub fn read_record(&self, set: &str, id: &str) -> io::Result<StoredRecord> {
        let path = self.record_path(set, id);
        match self.saver.pending(&path) {
            Some(Job::Write(content)) => StoredRecord::waiting(&*content),
            Some(Job::Remove) => Err(io::ErrorKind::NotFound.into()),
            _ => StoredRecord::read(&path),
        }
    }

    pub fn write_record(&self, set: &str, id: &str, content: impl Content + 'static) {
        self.write(self.record_path(set, id), content);
    }

    /// The ids of a rule set's records on disk, oldest first.
    pub fn ids(&self, set: &str) -> Vec<String> {
        let mut ids: Vec<String> = names_in(&self.folder_of(set))
            .iter()
            .filter_map(|name| name.strip_suffix(".json"))
            .filter(|id| is_id(id))
            .map(String::from)
            .collect();
        ids.sort();
        ids
    }

    /// When a record was last written, as the time since 1970.
    pub fn saved_at(&self, set: &str, id: &str) -> Duration {
        files::changed_at(&self.record_path(set, id)).unwrap_or_default()
    }

    pub fn remove_record(&self, set: &str, id: &str) {
        self.saver.queue(self.record_path(set, id), Job::Remove);
    }

    /// The id of the rule set's game in play: the one that `current` names, or else the newest.
    pub fn current(&self, set: &str) -> Option<String> {
        self.named_as_current(set).or_else(|| self.ids(set).pop())
    }

    fn named_as_current(&self, set: &str) -> Option<String> {
        let line = self.read(&self.in_set(set, "current")).ok()?;
        let id = line.trim();
        let path = self.record_path(set, id);
        let is_there = is_id(id) && (files::exists(&path) || self.saver.pending(&path).is_some());
        is_there.then(|| id.to_owned())
    }

    pub fn set_current(&self, set: &str, id: &str) {
        let line = format!("{id}\n").into_bytes();
        self.write(self.in_set(set, "current"), move || Ok(line.clone()));
    }

    /// `None` while another window has the game.
    pub fn claim(&self, set: &str, id: &str) -> Option<Claim> {
        files::clear_abandoned(&self.folder_of(set), ABANDONED_AFTER);
        let path = self.in_set(set, &format!("{id}.lock"));
        let lock = Lock::at(&path).ok();
        if let Some(lock) = &lock
            && !lock.try_take()
        {
            return None;
        }
        Some(Claim { path, lock })
    }

    pub fn scores(&self, set: &str) -> Found<Scores> {
        let path = self.in_set(set, "scores.json");
        // Asked first: what leaves the queue meanwhile is then in the file.
        let pending = self.saver.pending(&path);
        let mut found = ScoreFiles::read(&path).found;
        if let Some(Job::AddScores(added)) = pending {
            found.value = found.value.merged(&added);
        }
        found
    }

    pub fn add_scores(&self, set: &str, added: Scores) {
        self.saver
            .queue(self.in_set(set, "scores.json"), Job::AddScores(added));
    }

    /// Moves every game and result of one rule set into another, at once. Returns false, and moves nothing,
    /// while another window has one of the games.
    pub fn merge_set(&self, from: &str, to: &str) -> io::Result<bool> {
        let ids = self.ids(from);
        let is_free = |id: &String| {
            let has_lock = files::exists(&self.in_set(from, &format!("{id}.lock")));
            !has_lock || self.claim(from, id).is_some()
        };
        if !ids.iter().all(is_free) {
            return Ok(false);
        }
        merge::move_files(&self.folder_of(from), &self.folder_of(to), &ids)?;
        merge::clear_away(&self.folder_of(from));
        Ok(true)
    }

    /// Every rule set that has been played and whose key starts with `prefix`, in order.
    pub fn sets(&self, prefix: &str) -> Vec<String> {
        let saves = self.path("saves");
        let mut sets = names_in(&saves);
        let folder_of = |path: PathBuf| {
            Some(
                path.parent()?
                    .strip_prefix(&saves)
                    .ok()?
                    .to_str()?
                    .to_owned(),
            )
        };
        sets.extend(self.saver.pending_paths().into_iter().filter_map(folder_of));
        sets.retain(|set| set.starts_with(prefix));
        sets.sort();
        sets.dedup();
        sets
    }

    pub fn find<T: Versioned>(&self, name: &str) -> Found<T> {
        let mut found = versioned::find(&self.path(name));
        if let Ok(text) = self.read(&found.path)
            && let Ok(queued) = serde_json::from_str(&text)
        {
            found.value = queued;
        }
        found
    }

    /// The file that is this window's until it closes, with what windows that have closed left in theirs.
    pub fn find_own<T: PerWindow + Send + Sync + 'static>(&self) -> Found<T> {
        let found = self.slots.gather(&self.saver, |name| self.find(name));
        if !found.warnings.is_empty() {
            // They stop once the substitute exists.
            self.put(&found);
        }
        found
    }

    pub fn put<T: Versioned + Clone + Send + Sync + 'static>(&self, found: &Found<T>) {
        let value = found.value.clone();
        self.write(found.path.clone(), move || versioned::to_bytes(&value));
    }
}

/// Whether a name that came from a file can stand for a game.
pub fn is_id(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

fn names_in(folder: &Path) -> Vec<String> {
    files::entries(folder)
        .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
        .collect()
}
