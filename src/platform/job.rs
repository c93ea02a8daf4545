//! Long work that must not hold up the window. A browser's workers share no memory with the page, so all that
//! goes to a job or comes from it can be serialised.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Tells the main thread, from any other, that there is something new to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub trait Portable: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Portable for T {}

pub trait Job: Portable {
    const NAME: &str;

    /// `()` for a job that is done once.
    type Question: Portable;
    type Answer: Portable;
    type Control: Control;

    /// What it returns answers each question, and stays on the thread that made it.
    fn begin(self) -> impl FnMut(Self::Question, &Self::Control) -> Self::Answer + 'static;
}

/// What a job and the window share while it runs.
pub trait Control: Default + Send + Sync + 'static {
    fn cancel_flag(&self) -> &AtomicBool;

    /// How far the job has got. Whoever advances that calls `worker::pulse`.
    #[cfg(target_os = "emscripten")]
    fn reading(&self) -> f64;

    #[cfg(target_os = "emscripten")]
    fn set_reading(&self, reading: f64);
}

/// A worker has ended without an answer, as one does that runs out of memory.
#[derive(Debug, thiserror::Error)]
#[error("the work in the background stopped: {0}")]
pub struct Lost(pub String);

/// How work in the background stands.
pub enum Work<T, E = Lost> {
    Pending,
    Done(T),
    Failed(E),
}

/// What follows a round of a `Chore`.
pub struct Rest {
    pub time: Duration,
    /// Whether another round is wanted, even if nobody asks.
    pub has_work_left: bool,
}
