//! Writes files off the drawing thread. A write that fails stays queued and is tried again.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::atomic::write_atomically;
use super::score_files;
use super::scores::Scores;
use crate::platform::files;
use crate::platform::job::Rest;
use crate::platform::threads::Chore;
use crate::text::tell;

/// Between batches. With the write itself, it keeps what a kill can lose under 250 ms.
const PAUSE: Duration = Duration::from_millis(80);
const RETRY: Duration = Duration::from_secs(1);

/// What a file is to hold. Its bytes are made on the writing thread.
pub trait Content: Send + Sync {
    fn bytes(&self) -> io::Result<Vec<u8>>;

    fn write_to(&self, path: &Path) -> io::Result<()> {
        write_atomically(path, &self.bytes()?)
    }
}

impl<F: Fn() -> io::Result<Vec<u8>> + Send + Sync> Content for F {
    fn bytes(&self) -> io::Result<Vec<u8>> {
        self()
    }
}

#[derive(Clone)]
pub(super) enum Job {
    Write(Arc<dyn Content>),
    Remove,
    /// Results to merge into a file that other windows write too.
    AddScores(Scores),
}

#[derive(Clone)]
struct Queued {
    job: Job,
    /// Tells whether the job was replaced while it was being written.
    serial: u64,
}

#[derive(Default)]
struct Backlog {
    jobs: BTreeMap<PathBuf, Queued>,
    serial: u64,
    error: Option<String>,
}

#[derive(Default)]
struct Shared(Mutex<Backlog>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Backlog> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Saver {
    shared: Arc<Shared>,
    writing: Option<Chore>,
}

impl Saver {
    /// Keeps everything in memory.
    pub fn idle() -> Self {
        Self {
            shared: Arc::default(),
            writing: None,
        }
    }

    /// `on_change` is called when writing starts or stops failing.
    pub fn start(on_change: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::<Shared>::default();
        let theirs = shared.clone();
        Self {
            shared,
            writing: Some(Chore::start(move || write_batch(&theirs, &on_change))),
        }
    }

    pub fn queue(&self, path: PathBuf, mut job: Job) {
        let mut queue = self.shared.lock();
        if let Job::AddScores(later) = &mut job
            && let Some(queued) = queue.jobs.get(&path)
            && let Job::AddScores(earlier) = &queued.job
        {
            *later = earlier.clone().merged(later);
        }
        queue.serial += 1;
        let serial = queue.serial;
        queue.jobs.insert(path, Queued { job, serial });
        if let Some(writing) = &self.writing {
            writing.request();
        }
    }

    pub fn pending(&self, path: &Path) -> Option<Job> {
        let queue = self.shared.lock();
        queue.jobs.get(path).map(|queued| queued.job.clone())
    }

    pub fn pending_paths(&self) -> Vec<PathBuf> {
        self.shared.lock().jobs.keys().cloned().collect()
    }

    pub fn error(&self) -> Option<String> {
        self.shared.lock().error.clone()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.writing = None;
        if let Some(error) = self.error() {
            tell(format_args!("error: not saved: {error}"));
        }
    }
}

fn write_batch(shared: &Shared, on_change: &impl Fn()) -> Rest {
    let batch = shared.lock().jobs.clone();
    let error = perform_all(shared, batch);
    let is_failing = error.is_some();
    let was_failing = std::mem::replace(&mut shared.lock().error, error).is_some();
    if is_failing != was_failing {
        on_change();
    }
    Rest {
        time: if is_failing { RETRY } else { PAUSE },
        has_work_left: is_failing,
    }
}

/// Takes the jobs that succeed off the queue, and returns the first error.
fn perform_all(shared: &Shared, batch: BTreeMap<PathBuf, Queued>) -> Option<String> {
    let mut batch = Vec::from_iter(batch);
    // A record goes before the files that point to it, and a removal after them.
    batch.sort_by_key(|(_, queued)| matches!(queued.job, Job::Remove));
    let mut first_error = None;
    for (path, Queued { job, serial }) in batch {
        match perform(&path, &job) {
            Ok(()) => shared
                .lock()
                .jobs
                .retain(|_, queued| queued.serial != serial),
            Err(error) => {
                first_error.get_or_insert(error.to_string());
            }
        }
    }
    first_error
}

fn perform(path: &Path, job: &Job) -> io::Result<()> {
    match job {
        Job::Write(content) => content.write_to(path),
        Job::AddScores(added) => score_files::add(path, added),
        Job::Remove => {
            // A file that stays behind does no harm.
            let _ = files::remove(path);
            Ok(())
        }
    }
}
