//! A job on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;

use crate::platform::job::{Control, Job, Lost, Waker, Work};

/// Dropping it cancels the work.
pub struct Worker<J: Job> {
    questions: Sender<J::Question>,
    answers: Receiver<J::Answer>,
    control: Arc<J::Control>,
}

impl<J: Job> Worker<J> {
    pub fn start(job: J, waker: &Waker) -> Self {
        let (questions, inbox) = channel();
        let (outbox, answers) = channel();
        let control = Arc::<J::Control>::default();
        let shared = control.clone();
        let wake = waker.clone();
        // A thread that the system refuses drops its ends of the channels, and so counts as lost.
        let _ = thread::Builder::new().name(J::NAME.into()).spawn(move || {
            let mut answer = job.begin();
            while let Ok(first) = inbox.recv() {
                let latest = inbox.try_iter().last().unwrap_or(first);
                if outbox.send(answer(latest, &shared)).is_ok() {
                    wake();
                }
            }
        });
        Self {
            questions,
            answers,
            control,
        }
    }

    /// It takes the place of a question that is still waiting.
    pub fn ask(&self, question: J::Question) {
        // A thread that has ended is noticed by its answer.
        let _ = self.questions.send(question);
    }

    /// The oldest that has not been taken.
    pub fn take_answer(&self) -> Work<J::Answer> {
        match self.answers.try_recv() {
            Ok(answer) => Work::Done(answer),
            Err(TryRecvError::Empty) => Work::Pending,
            Err(TryRecvError::Disconnected) => Work::Failed(Lost("its thread has ended".into())),
        }
    }

    pub fn control(&self) -> &J::Control {
        &self.control
    }
}

impl<J: Job> Drop for Worker<J> {
    fn drop(&mut self) {
        self.control.cancel_flag().store(true, Ordering::Relaxed);
    }
}

/// Threads see each other's progress by themselves.
#[inline]
pub fn pulse() {}
