//! The AI on a thread of its own, for hints and autoplay.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use crate::app::study::{Adviser, Subject};
use crate::board::Step;
use crate::engine::Failure;
use crate::games::tiles::State;
use crate::platform::threads::{self, Waker};

pub type Advice = Result<Option<Step>, Failure>;

pub struct Thinker {
    pub subject: Subject,
    questions: Sender<(u64, Arc<State>, Duration)>,
    answers: Receiver<(u64, Advice)>,
    /// The position that an answer is awaited for.
    asked: Option<u64>,
}

impl Thinker {
    pub fn start(subject: Subject, waker: Waker) -> Self {
        let ((questions, asked), (answered, answers)) =
            (channel::<(u64, Arc<State>, Duration)>(), channel());
        let theirs = subject.clone();
        threads::spawn(move || {
            let mut adviser = Adviser::new(&theirs);
            while let Ok(first) = asked.recv() {
                let (serial, state, budget) = asked.try_iter().last().unwrap_or(first);
                let advice = adviser
                    .as_mut()
                    .map_err(|failure| failure.clone())
                    .and_then(|it| it.choose(&state, budget));
                if answered.send((serial, advice)).is_ok() {
                    waker();
                }
            }
        });
        Self {
            subject,
            questions,
            answers,
            asked: None,
        }
    }

    /// The advice for the position `serial`, once it is there. Answers about other positions are dropped.
    pub fn advice(&mut self, serial: u64, state: &Arc<State>, budget: Duration) -> Option<Advice> {
        if self.asked != Some(serial)
            && self.questions.send((serial, state.clone(), budget)).is_ok()
        {
            self.asked = Some(serial);
        }
        let (_, advice) = self
            .answers
            .try_iter()
            .find(|(about, _)| *about == serial)?;
        self.asked = None;
        Some(advice)
    }
}
