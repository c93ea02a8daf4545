//! The AI in the background, so that thinking never costs a frame.

use crate::app::study::jobs::{Advising, AiQuestion};
use crate::app::study::{Advice, Subject};
use crate::engine::Failure;
use crate::platform::job::{Waker, Work};
use crate::platform::worker::Worker;

/// Dropping it ends the thread.
pub struct AiThread {
    worker: Worker<Advising>,
    /// The position that a reply is awaited for.
    asked: Option<u64>,
}

impl AiThread {
    pub fn start(subject: Subject, waker: &Waker) -> Self {
        Self {
            worker: Worker::start(Advising(subject), waker),
            asked: None,
        }
    }

    /// Asks, unless it has already, and returns the advice once it is there. Replies about other
    /// positions are dropped.
    pub fn advice(&mut self, question: AiQuestion) -> Work<Advice, Failure> {
        let serial = question.serial;
        if self.asked.replace(serial) != Some(serial) {
            self.worker.ask(question);
        }
        let advice = loop {
            match self.worker.take_answer() {
                Work::Pending => return Work::Pending,
                Work::Done(answer) if answer.serial == serial => break answer.advice,
                Work::Done(_) => {}
                Work::Failed(lost) => break Err(Failure::new(lost.to_string())),
            }
        };
        self.asked = None;
        advice.map_or_else(Work::Failed, Work::Done)
    }
}
