//! A page has one thread. Short work in the background waits until the page has nothing else to do.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde_json::json;

use super::page;
use crate::platform::job::Rest;

struct Waiting {
    due: Instant,
    work: Box<dyn FnOnce()>,
}

thread_local! {
    static WAITING: RefCell<Vec<Waiting>> = const { RefCell::new(Vec::new()) };
}

fn later(delay: Duration, work: impl FnOnce() + 'static) {
    WAITING.with_borrow_mut(|waiting| {
        waiting.push(Waiting {
            due: Instant::now() + delay,
            work: Box::new(work),
        })
    });
    page::tell("callBack", json!({ "millis": delay.as_millis() as u32 }));
}

/// Does the work whose time has come, or with `is_leaving` all of it.
pub fn catch_up(is_leaving: bool) {
    // A browser's timers and its clock are both coarse.
    let now = Instant::now() + Duration::from_millis(20);
    let is_due = |it: &mut Waiting| is_leaving || it.due <= now;
    let due: Vec<Waiting> = WAITING.with_borrow_mut(|all| all.extract_if(.., is_due).collect());
    for waiting in due {
        (waiting.work)();
    }
}

/// `work` must not wait for anything.
pub fn spawn(work: impl FnOnce() + Send + 'static) {
    later(Duration::ZERO, work);
}

/// Work that is done again whenever it is asked for, with a rest in between.
pub struct Chore(Rc<Rounds>);

struct Rounds {
    round: RefCell<Box<dyn FnMut() -> Rest>>,
    rested_at: Cell<Instant>,
    is_planned: Cell<bool>,
}

impl Chore {
    pub fn start(round: impl FnMut() -> Rest + Send + 'static) -> Self {
        Self(Rc::new(Rounds {
            round: RefCell::new(Box::new(round)),
            rested_at: Cell::new(Instant::now()),
            is_planned: Cell::new(false),
        }))
    }

    pub fn request(&self) {
        if self.0.is_planned.replace(true) {
            return;
        }
        let chore = Self(self.0.clone());
        let delay = self
            .0
            .rested_at
            .get()
            .saturating_duration_since(Instant::now());
        later(delay, move || chore.do_round());
    }

    fn do_round(&self) {
        self.0.is_planned.set(false);
        let rest = self.0.round.borrow_mut()();
        self.0.rested_at.set(Instant::now() + rest.time);
        if rest.has_work_left {
            self.request();
        }
    }
}

pub fn all_cores() -> usize {
    1
}

pub fn on_threads<T: Send>(_threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    vec![work(0)]
}
