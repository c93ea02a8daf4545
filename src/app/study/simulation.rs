//! Many games under one set of rules.

use std::io;
use std::ops::Range;
use std::time::Duration;

use super::subject::{Pupil, Subject, usual_ticks_per_move};
use super::training::Learnt;
use crate::ai::Progress;
use crate::ai::sim::{Mishap, Plan, Tally};
use crate::engine::Failure;

/// Rules made ready for many games.
pub struct Study<'a> {
    pupil: Pupil<'a>,
    /// Why what it has learnt could not be cached.
    pub cache_error: Option<io::Error>,
}

impl<'a> Study<'a> {
    /// It ignores the cache, so that its games are the same everywhere.
    pub fn untrained(subject: &'a Subject) -> Result<Self, Failure> {
        Ok(Self {
            pupil: Pupil::new(subject)?,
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
        let mut pupil = Pupil::new(subject)?;
        let missing = time.saturating_sub(pupil.enrol()?);
        let mut cache_error = None;
        if !missing.is_zero() {
            pupil.train(missing, threads, progress)?;
            cache_error = pupil.save().err();
        }
        Ok(Self { pupil, cache_error })
    }

    /// `None` without training.
    pub fn learnt(&self) -> Option<Learnt> {
        self.pupil.learnt()
    }

    /// See [`crate::ai::Knowledge::usual_thinking`].
    pub fn usual_thinking(&self) -> Duration {
        self.pupil.knowledge.usual_thinking()
    }

    /// How often the clock ticks for each move of a brisk player.
    pub fn usual_ticks_per_move(&self) -> f64 {
        usual_ticks_per_move(&self.pupil.engine)
    }

    /// `span` is the part of `progress` to fill.
    pub fn simulate(
        &self,
        plan: &Plan,
        progress: &Progress,
        span: Range<f32>,
    ) -> Result<Tally, Mishap> {
        self.pupil.simulate(plan, progress, span)
    }
}
