//! Showing how far a long job has come.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How often a bar or a spinner is drawn.
pub const REDRAW: Duration = Duration::from_millis(100);

/// Runs `job`, and meanwhile calls `show` from another thread after every `pause`.
pub fn while_showing<T>(pause: Duration, show: impl Fn() + Send, job: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_dropped_when_done, done) = mpsc::channel::<()>();
        // The job matters more than its progress, so it goes on even without this thread.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                show();
            }
        });
        job()
    })
}
