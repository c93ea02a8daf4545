//! What mods printed or said outside a step, warnings and traced hook calls. Unlike a step's notices, these outlive a failure.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::engine::{Failure, Notice};

const MAX_LINES: usize = 2000;

#[derive(Clone, Default)]
pub struct Log(Rc<RefCell<VecDeque<Notice>>>);

impl Log {
    /// Runs `load` with a new log, which goes with its failure if it fails.
    pub(super) fn around<T>(load: impl FnOnce(&Self) -> Result<T, Failure>) -> Result<T, Failure> {
        let log = Self::default();
        load(&log).map_err(|failure| log.attach_to(failure))
    }

    pub fn take(&self) -> Vec<Notice> {
        self.0.take().into()
    }

    /// For a failure that leaves no game to read the log from.
    pub fn attach_to(&self, mut failure: Failure) -> Failure {
        let printed = |notice| match notice {
            Notice::Print(line) => Some(line),
            Notice::Warning { text, .. } => Some(format!("warning: {text}")),
            _ => None,
        };
        failure.0.printed = self.take().into_iter().filter_map(printed).collect();
        failure
    }

    pub(super) fn len(&self) -> usize {
        self.0.borrow().len()
    }

    pub(super) fn truncate(&self, lines: usize) {
        self.0.borrow_mut().truncate(lines);
    }

    pub(super) fn push(&self, notice: Notice) {
        let mut lines = self.0.borrow_mut();
        if lines.len() == MAX_LINES {
            lines.pop_front();
        }
        lines.push_back(notice);
    }
}
