//! Long jobs on several threads, and how another thread watches them.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::thread;

/// As much as a main thread has, so that a mod may recurse as deeply here as there.
const STACK_BYTES: usize = 8 << 20;

#[derive(Debug, Default)]
pub struct Progress {
    /// Set this to make the job stop soon.
    pub cancel: AtomicBool,
    fraction_bits: AtomicU32,
}

impl Progress {
    /// From 0 to 1. It never goes back.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction_bits.load(Relaxed))
    }

    pub fn advance_to(&self, fraction: f32) {
        if fraction > 0.0 {
            // Positive floats sort as their bits do.
            self.fraction_bits
                .fetch_max(fraction.min(1.0).to_bits(), Relaxed);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(Relaxed)
    }
}

pub fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `work` on this thread and on up to `threads - 1` more: fewer if the system refuses some.
pub(super) fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let start = |n| {
            thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, move || work(n))
        };
        let others: Vec<_> = (1..threads).map_while(|n| start(n).ok()).collect();
        let own = work(0);
        let joined = others
            .into_iter()
            .map(|it| it.join().unwrap_or_else(|e| std::panic::resume_unwind(e)));
        std::iter::once(own).chain(joined).collect()
    })
}
