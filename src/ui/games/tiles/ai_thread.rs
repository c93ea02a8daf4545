//! The AI on a thread of its own, so that thinking never costs a frame.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use crate::app::study::{Advice, Adviser, Subject};
use crate::engine::Failure;
use crate::games::tiles::State;
use crate::platform::threads::{self, Waker};

pub struct AiQuestion {
    /// Tells its position from earlier ones.
    pub serial: u64,
    pub state: Arc<State>,
    pub time: Duration,
}

struct Reply {
    serial: u64,
    advice: Result<Advice, Failure>,
}

/// Dropping it ends the thread.
pub struct AiThread {
    questions: Sender<AiQuestion>,
    replies: Receiver<Reply>,
    /// The position that a reply is awaited for.
    asked: Option<u64>,
}

impl AiThread {
    pub fn start(subject: Subject, waker: Waker) -> Self {
        let (questions, inbox) = channel();
        let (outbox, replies) = channel();
        threads::spawn(move || answer(&subject, &inbox, &outbox, &waker));
        Self {
            questions,
            replies,
            asked: None,
        }
    }

    /// Asks, unless it has already, and returns the advice once it is there. Replies about other
    /// positions are dropped.
    pub fn advice(&mut self, question: AiQuestion) -> Option<Result<Advice, Failure>> {
        let serial = question.serial;
        if self.asked != Some(serial) && self.questions.send(question).is_ok() {
            self.asked = Some(serial);
        }
        let reply = self
            .replies
            .try_iter()
            .find(|reply| reply.serial == serial)?;
        self.asked = None;
        Some(reply.advice)
    }
}

fn answer(subject: &Subject, inbox: &Receiver<AiQuestion>, outbox: &Sender<Reply>, wake: &Waker) {
    let mut adviser = Adviser::new(subject);
    while let Ok(first) = inbox.recv() {
        let latest = inbox.try_iter().last().unwrap_or(first);
        let advice = match &mut adviser {
            Ok(adviser) => adviser.choose(&latest.state, latest.time),
            Err(failure) => Err(failure.clone()),
        };
        if outbox
            .send(Reply {
                serial: latest.serial,
                advice,
            })
            .is_ok()
        {
            wake();
        }
    }
}
