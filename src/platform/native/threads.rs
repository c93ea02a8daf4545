//! Work in the background, and work on several cores.

use std::panic::resume_unwind;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use crate::platform::job::Rest;

/// As much as a main thread has, so that a mod may recurse as deeply in a worker as there.
const WORKER_STACK_BYTES: usize = 8 << 20;

/// Dropping it lets the work run on.
pub struct Thread(JoinHandle<()>);

impl Thread {
    pub fn join(self) {
        // A panic there has already been printed.
        let _ = self.0.join();
    }
}

pub fn spawn(work: impl FnOnce() + Send + 'static) -> Thread {
    Thread(thread::spawn(work))
}

/// Work that is done again whenever it is asked for, with a rest in between. Dropping it waits for one more round.
pub struct Chore {
    /// `None` once it is ending.
    requests: Option<Sender<()>>,
    thread: Option<Thread>,
}

impl Chore {
    pub fn start(mut round: impl FnMut() -> Rest + Send + 'static) -> Self {
        let (requests, inbox) = channel();
        let thread = spawn(move || {
            let mut is_wanted = false;
            while is_wanted || inbox.recv().is_ok() {
                let rest = round();
                let rested_at = Instant::now() + rest.time;
                is_wanted = rest.has_work_left;
                loop {
                    match inbox.recv_timeout(rested_at.saturating_duration_since(Instant::now())) {
                        Ok(()) => is_wanted = true,
                        Err(RecvTimeoutError::Timeout) => break,
                        Err(RecvTimeoutError::Disconnected) => {
                            round();
                            return;
                        }
                    }
                }
            }
        });
        Self {
            requests: Some(requests),
            thread: Some(thread),
        }
    }

    pub fn request(&self) {
        if let Some(requests) = &self.requests {
            // The thread listens until the sender is dropped.
            let _ = requests.send(());
        }
    }
}

impl Drop for Chore {
    fn drop(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            thread.join();
        }
    }
}

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on this thread and on up to `threads - 1` more: fewer if the system refuses some.
/// Each is given its number, from 0.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let start = |number| {
            thread::Builder::new()
                .stack_size(WORKER_STACK_BYTES)
                .spawn_scoped(scope, move || work(number))
                .ok()
        };
        let others: Vec<_> = (1..threads).map_while(start).collect();
        let mut results = vec![work(0)];
        for other in others {
            results.push(other.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        results
    })
}
