//! Many games under one set of rules.

use std::io;
use std::ops::Range;
use std::time::Duration;

use super::subject::Subject;
use super::training::Training;
use crate::ai::sim::{self, Mishap, Plan, Purpose, Tally};
use crate::ai::{Knowledge, Progress, Tables};
use crate::engine::Failure;

pub const DEFAULT_MAX_MOVES: u64 = 100_000;
/// A brisk player's pace, which sets how often a timed mod's clock ticks.
const MOVE_MS: f64 = 250.0;

/// Rules made ready for many games.
pub struct Study<'a> {
    subject: &'a Subject,
    /// After the mods' `setup` hooks.
    tick_ms: u64,
    knowledge: Knowledge,
    /// Why what it has learnt could not be cached.
    pub cache_error: Option<io::Error>,
}

impl<'a> Study<'a> {
    /// It ignores the cache, so that its games are the same everywhere.
    pub fn untrained(subject: &'a Subject) -> Result<Self, Failure> {
        let engine = subject.engine(Purpose::Search)?;
        let knowledge = Knowledge::new(&engine, Tables::compile(&engine).ok(), None);
        Ok(Self {
            subject,
            tick_ms: engine.tick_ms(),
            knowledge,
            cache_error: None,
        })
    }

    /// Trains until the network has had `time` in all.
    pub fn trained(
        subject: &'a Subject,
        time: Duration,
        threads: usize,
        progress: &Progress,
    ) -> anyhow::Result<Self> {
        let mut training = Training::open(subject)?;
        let missing = time.saturating_sub(training.network.trained_for());
        let mut cache_error = None;
        if !missing.is_zero() {
            training.run(missing, threads, progress)?;
            cache_error = training.save(subject).err();
        }
        let Training {
            engine,
            tables,
            network,
        } = training;
        let knowledge = Knowledge::new(&engine, Some(tables), Some(network));
        Ok(Self {
            subject,
            tick_ms: engine.tick_ms(),
            knowledge,
            cache_error,
        })
    }

    /// How often the clock ticks for each move of a brisk player.
    pub fn usual_ticks_per_move(&self) -> f64 {
        if self.tick_ms == 0 {
            0.0
        } else {
            MOVE_MS / self.tick_ms as f64
        }
    }

    /// `span` is the part of `progress` to fill.
    pub fn simulate(
        &self,
        plan: &Plan,
        progress: &Progress,
        span: Range<f32>,
    ) -> Result<Tally, Mishap> {
        let subject = self.subject;
        sim::simulate(
            &|purpose| subject.engine(purpose),
            &self.knowledge,
            plan,
            progress,
            span,
        )
    }
}
