//! Work in the background, and work on several cores.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

/// As much as a main thread has, so that a mod may recurse as deeply in a worker as there.
const WORKER_STACK_BYTES: usize = 8 << 20;

/// Tells the main thread, from any other, that there is something new to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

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
