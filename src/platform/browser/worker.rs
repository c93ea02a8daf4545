//! A job in a web worker, which runs a second instance of the program.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;

use super::page;
use crate::platform::job::{Control, Job, Lost, Waker, Work};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// The clock is slow to read, and a solver has a pulse for each position.
const MOST_PULSES_UNTIMED: u32 = 256;

/// The page's end. Dropping it ends the worker.
pub struct Worker<J: Job> {
    id: Option<u32>,
    control: J::Control,
}

#[derive(Deserialize)]
struct News {
    reading: f64,
    lost: Option<String>,
}

impl<J: Job> Worker<J> {
    /// The page wakes the window by itself.
    pub fn start(job: J, _waker: &Waker) -> Self {
        let job = serde_json::to_vec(&job).unwrap_or_default();
        let started = page::call("startWorker", json!({ "name": J::NAME }), &job);
        Self {
            id: started.ok().and_then(|it| it.value_as()),
            control: J::Control::default(),
        }
    }

    /// It takes the place of a question that is still waiting.
    pub fn ask(&self, question: J::Question) {
        let question = serde_json::to_vec(&question).unwrap_or_default();
        // A worker that has ended is noticed by its answer.
        let _ = page::call("askWorker", json!({ "id": self.id }), &question);
    }

    /// The oldest that has not been taken.
    pub fn take_answer(&self) -> Work<J::Answer> {
        let reply = match page::call("hearWorker", json!({ "id": self.id }), &[]) {
            Ok(reply) => reply,
            Err(why) => return Work::Failed(Lost(why)),
        };
        let Some(news): Option<News> = reply.value_as() else {
            return Work::Pending;
        };
        self.control.set_reading(news.reading);
        if reply.bytes.is_empty() {
            return news.lost.map(Lost).map_or(Work::Pending, Work::Failed);
        }
        match serde_json::from_slice(&reply.bytes) {
            Ok(answer) => Work::Done(answer),
            Err(why) => Work::Failed(Lost(why.to_string())),
        }
    }

    pub fn control(&self) -> &J::Control {
        &self.control
    }
}

impl<J: Job> Drop for Worker<J> {
    fn drop(&mut self) {
        page::tell("stopWorker", json!({ "id": self.id }));
    }
}

/// The worker's end: from a serialised question to a serialised answer.
pub type Answering = Box<dyn FnMut(&[u8]) -> serde_json::Result<Vec<u8>>>;

/// A kind of job that a worker can be given.
pub struct Trade {
    pub name: &'static str,
    pub begin: fn(job: &[u8]) -> serde_json::Result<Answering>,
}

impl Trade {
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::NAME,
            begin: begin::<J>,
        }
    }
}

thread_local! {
    /// Of the job that this instance works on.
    static READ_PROGRESS: RefCell<Option<Box<dyn Fn() -> f64>>> = const { RefCell::new(None) };
    static PULSES: Cell<u32> = const { Cell::new(0) };
    static REPORTED_AT: Cell<Option<Instant>> = const { Cell::new(None) };
}

fn begin<J: Job>(job: &[u8]) -> serde_json::Result<Answering> {
    let mut answer = serde_json::from_slice::<J>(job)?.begin();
    let control = Rc::<J::Control>::default();
    let watched = control.clone();
    READ_PROGRESS.set(Some(Box::new(move || watched.reading())));
    Ok(Box::new(move |question| {
        serde_json::to_vec(&answer(serde_json::from_slice(question)?, &control))
    }))
}

/// Tells the page now and then how far the job has got.
pub fn pulse() {
    let count = PULSES.replace(PULSES.get().wrapping_add(1));
    // A job with few pulses has each of them timed.
    if count > MOST_PULSES_UNTIMED * 4 && !count.is_multiple_of(MOST_PULSES_UNTIMED) {
        return;
    }
    if REPORTED_AT
        .get()
        .is_some_and(|at| at.elapsed() < BETWEEN_REPORTS)
    {
        return;
    }
    REPORTED_AT.set(Some(Instant::now()));
    if let Some(reading) = READ_PROGRESS.with_borrow(|read| Some(read.as_ref()?())) {
        page::tell("reportProgress", json!({ "reading": reading }));
    }
}
