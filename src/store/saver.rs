//! Writes files off the drawing thread. A write that fails stays queued and is tried again.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::scores::{self, Scores};
use super::write_atomically;
use crate::platform::files;
use crate::platform::threads::{self, Thread};

/// Between batches. With the write itself, it keeps what a kill can lose under 250 ms.
const PAUSE: Duration = Duration::from_millis(80);
const RETRY: Duration = Duration::from_secs(1);

/// Makes a file's bytes, on the writing thread.
pub type Content = Arc<dyn Fn() -> io::Result<Vec<u8>> + Send + Sync>;

#[derive(Clone)]
pub(super) enum Job {
    Write(Content),
    Remove,
    /// Results to merge into a file that other windows write too.
    AddScores(Scores),
}

#[derive(Default)]
struct Queue {
    /// Each with a serial number, which tells whether it was replaced while it was being written.
    jobs: BTreeMap<PathBuf, (u64, Job)>,
    serial: u64,
    error: Option<String>,
    is_closing: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Saver {
    shared: Arc<Shared>,
    thread: Option<Thread>,
}

impl Saver {
    /// Keeps everything in memory.
    pub fn idle() -> Self {
        Self {
            shared: Arc::default(),
            thread: None,
        }
    }

    /// `on_change` is called when writing starts or stops failing.
    pub fn start(on_change: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::<Shared>::default();
        let theirs = shared.clone();
        Self {
            shared,
            thread: Some(threads::spawn(move || work(&theirs, on_change))),
        }
    }

    pub fn queue(&self, path: PathBuf, mut job: Job) {
        let mut queue = self.shared.lock();
        if let (Some((_, Job::AddScores(earlier))), Job::AddScores(later)) =
            (queue.jobs.get(&path), &mut job)
        {
            *later = earlier.clone().merged(later);
        }
        queue.serial += 1;
        let serial = queue.serial;
        queue.jobs.insert(path, (serial, job));
        self.shared.changed.notify_all();
    }

    pub fn pending(&self, path: &Path) -> Option<Job> {
        self.shared
            .lock()
            .jobs
            .get(path)
            .map(|(_, job)| job.clone())
    }

    pub fn error(&self) -> Option<String> {
        self.shared.lock().error.clone()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.shared.lock().is_closing = true;
        self.shared.changed.notify_all();
        if let Some(thread) = self.thread.take() {
            thread.join();
        }
        self.error()
            .into_iter()
            .for_each(|error| crate::text::tell(format_args!("error: not saved: {error}")));
    }
}

fn work(shared: &Shared, on_change: impl Fn()) {
    loop {
        let waited = shared.changed.wait_while(shared.lock(), |queue| {
            queue.jobs.is_empty() && !queue.is_closing
        });
        let queue = waited.unwrap_or_else(PoisonError::into_inner);
        let (mut batch, is_last) = (Vec::from_iter(queue.jobs.clone()), queue.is_closing);
        drop(queue);
        // A record goes before the files that point to it, and a removal after them.
        batch.sort_by_key(|(_, (_, job))| matches!(job, Job::Remove));
        let mut error = None;
        for (path, (serial, job)) in batch {
            match perform(&path, &job) {
                Ok(()) => shared
                    .lock()
                    .jobs
                    .retain(|_, (queued, _)| *queued != serial),
                Err(failed) => error = error.or(Some(failed.to_string())),
            }
        }
        let pause = if error.is_some() { RETRY } else { PAUSE };
        let before = std::mem::replace(&mut shared.lock().error, error.clone());
        if is_last {
            return;
        }
        if before.is_some() != error.is_some() {
            on_change();
        }
        drop(
            shared
                .changed
                .wait_timeout_while(shared.lock(), pause, |queue| !queue.is_closing),
        );
    }
}

fn perform(path: &Path, job: &Job) -> io::Result<()> {
    match job {
        Job::Write(content) => write_atomically(path, &content()?),
        Job::AddScores(added) => scores::add_to_file(path, added),
        Job::Remove => {
            // A file that stays behind does no harm.
            let _ = files::remove(path);
            Ok(())
        }
    }
}
