//! Work on another thread, so that it never costs a frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};

use crate::app::study::Progress;
use crate::platform::threads::{self, Waker};

/// What a task and the window share while it runs.
pub trait Cancellable: Default + Send + Sync + 'static {
    fn cancel_flag(&self) -> &AtomicBool;
}

impl Cancellable for Progress {
    fn cancel_flag(&self) -> &AtomicBool {
        &self.cancel
    }
}

/// Dropping it cancels the work.
pub struct Task<T, C: Cancellable> {
    pub control: Arc<C>,
    result: Receiver<T>,
}

impl<T: Send + 'static, C: Cancellable> Task<T, C> {
    pub fn start(waker: &Waker, work: impl FnOnce(&C) -> T + Send + 'static) -> Self {
        let control = Arc::<C>::default();
        let (sender, result) = channel();
        let shared = control.clone();
        let wake = waker.clone();
        threads::spawn(move || {
            if sender.send(work(&shared)).is_ok() {
                wake();
            }
        });
        Self { control, result }
    }

    /// The result, once it is there. That empties `slot`.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T, C: Cancellable> Drop for Task<T, C> {
    fn drop(&mut self) {
        self.control.cancel_flag().store(true, Ordering::Relaxed);
    }
}
