//! Work in the background that is done once, so that it never costs a frame.

use std::sync::mpsc::{Receiver, channel};

use crate::platform::job::{Job, Waker, Work};
use crate::platform::threads;
use crate::platform::worker::Worker;

/// Long work. Dropping it cancels that.
pub struct Task<J: Job<Question = ()>>(Worker<J>);

impl<J: Job<Question = ()>> Task<J> {
    pub fn start(job: J, waker: &Waker) -> Self {
        let worker = Worker::start(job, waker);
        worker.ask(());
        Self(worker)
    }

    pub fn control(&self) -> &J::Control {
        self.0.control()
    }

    /// The result, once it is there. That empties `slot`.
    pub fn finish(slot: &mut Option<Self>) -> Work<J::Answer> {
        let Some(task) = slot else {
            return Work::Pending;
        };
        let work = task.0.take_answer();
        if !matches!(work, Work::Pending) {
            *slot = None;
        }
        work
    }
}

/// Short work, whose result cannot be serialised. A browser does it between two frames.
pub struct Errand<T>(Receiver<T>);

impl<T: Send + 'static> Errand<T> {
    pub fn start(waker: &Waker, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        let wake = waker.clone();
        threads::spawn(move || {
            if sender.send(work()).is_ok() {
                wake();
            }
        });
        Self(result)
    }

    /// The result, once it is there. That empties `slot`.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let result = slot.as_ref()?.0.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}
