//! The AI's choice of one step.

use std::time::Duration;

use super::subject::{Pupil, Subject};
use crate::ai::solve::Limits;
use crate::ai::{Advice, Knowledge, Thinker, ThinkingTime};
use crate::engine::Failure;
use crate::games::tiles::State;

/// How long the player may have to wait for a whole solution, and for the shortest.
const SOLVING: Duration = Duration::from_secs(3);
const PROVING: Duration = Duration::from_millis(500);

/// Gives hints and plays by itself. It stays on the thread that made it.
pub struct Adviser {
    thinker: Thinker,
    knowledge: Knowledge,
}

impl Adviser {
    pub fn new(subject: &Subject) -> Result<Self, Failure> {
        let mut pupil = Pupil::new(subject)?;
        pupil.recall()?;
        Ok(Self {
            knowledge: pupil.knowledge,
            thinker: Thinker::new(pupil.engine, Limits::of_time(SOLVING, PROVING)),
        })
    }

    /// `time` is counted as work, so the answer depends on
    /// the position alone, unless mods or the machine are so slow that the clock cuts the search short.
    pub fn choose(&mut self, state: &State, time: Duration) -> Result<Advice, Failure> {
        let patience = time
            .saturating_mul(3)
            .saturating_add(Duration::from_millis(100));
        let time = ThinkingTime::of_work(time).within(patience);
        self.thinker.choose(&self.knowledge, state, time)
    }
}
