//! The AI's choice of one step.

use std::time::Duration;

use super::subject::Subject;
use crate::ai::sim::Purpose;
use crate::ai::{Knowledge, Tables, Thinker, ThinkingTime};
use crate::board::Step;
use crate::engine::Failure;
use crate::games::tiles::State;
use crate::platform::time::Instant;

/// Gives hints and plays by itself. It stays on the thread that made it.
pub struct Adviser {
    thinker: Thinker,
    knowledge: Knowledge,
}

impl Adviser {
    pub fn new(subject: &Subject) -> Result<Self, Failure> {
        let engine = subject.engine(Purpose::Search)?;
        let tables = Tables::compile(&engine).ok();
        let network = tables
            .as_ref()
            .and_then(|tables| subject.cached_network(tables));
        Ok(Self {
            knowledge: Knowledge::new(&engine, tables, network),
            thinker: Thinker::new(engine),
        })
    }

    /// The best step, or `None` when there is none. `time` is counted as work, so the answer depends on
    /// the position alone, unless mods or the machine are so slow that the clock cuts the search short.
    pub fn choose(&mut self, state: &State, time: Duration) -> Result<Option<Step>, Failure> {
        let patience = time
            .saturating_mul(3)
            .saturating_add(Duration::from_millis(100));
        let time = ThinkingTime::of_work(time).until(Instant::now().checked_add(patience));
        self.thinker.choose(&self.knowledge, state, time)
    }
}
