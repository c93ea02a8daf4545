//! Teaching the AI a set of rules, and keeping what it has learnt.

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use super::audition::{is_better_trained, needs_audition};
use super::subject::{Pupil, Subject, usual_ticks_per_move};
use crate::ai::learn::{Lesson, Network};
use crate::ai::sim::Purpose;
use crate::ai::{Progress, imagined};
use crate::engine::Failure;
use crate::platform::threads::all_cores;
use crate::platform::time::Instant;

/// Where it is in doubt whether training helps, this share of the time goes on finding out.
const AUDITION_SHARE: f32 = 0.2;

/// What a training has come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learnt {
    Used,
    /// It plays better by the mod's `estimate`, or by its own rules of thumb.
    SetAside,
}

impl Learnt {
    pub(super) fn of(network: &Network) -> Self {
        if network.is_trusted {
            Self::Used
        } else {
            Self::SetAside
        }
    }
}

impl Pupil<'_> {
    /// Goes on from the cached network, if there is one. Returns how long that has been trained.
    pub(super) fn enrol(&mut self) -> anyhow::Result<Duration> {
        let opening = self.engine.start(0)?.state;
        anyhow::ensure!(
            imagined(&self.engine, &opening, 0)?.is_some(),
            "these rules cannot be studied: a mod hides something from the player, and its `imagine` offers no guess"
        );
        self.recall()?;
        let network = match self.knowledge.network.take() {
            Some(network) => network,
            None => Network::untrained(self.knowledge.blank_model(&self.engine)?),
        };
        Ok(self.knowledge.network.insert(network).trained_for)
    }

    pub(super) fn train(
        &mut self,
        time: Duration,
        threads: usize,
        progress: &Progress,
    ) -> Result<(), Failure> {
        let has_audition = needs_audition(&self.engine);
        let share = if has_audition {
            1.0 - AUDITION_SHARE
        } else {
            1.0
        };
        let lesson_time = time.as_secs_f64() * f64::from(share);
        // The clock starts with the learning itself, so that the network is credited with all of `time`.
        let began = OnceLock::new();
        let share_done = |_moves| {
            let spent = began.get_or_init(Instant::now).elapsed();
            (spent.as_secs_f64() / lesson_time) as f32
        };
        let subject = self.subject;
        self.knowledge.study(&Lesson {
            engine: &|| subject.engine(Purpose::Search),
            threads,
            ticks_per_move: usual_ticks_per_move(&self.engine),
            share_done: &share_done,
            progress,
            share_of_progress: share,
        })?;
        if has_audition && !progress.is_cancelled() {
            let time = time.mul_f32(AUDITION_SHARE);
            let is_trusted = is_better_trained(self, time, threads, progress, share..1.0)?;
            if let Some(network) = &mut self.knowledge.network {
                network.is_trusted = is_trusted;
                network.trained_for = network
                    .trained_for
                    .saturating_add(time + Duration::from_millis(1));
            }
        }
        Ok(())
    }

    pub(super) fn save(&self) -> io::Result<()> {
        match (self.subject.cache(), &self.knowledge.network) {
            (Some(cache), Some(network)) => cache.write(self.cache_key, network.to_bytes()),
            _ => Ok(()),
        }
    }

    pub(super) fn learnt(&self) -> Option<Learnt> {
        self.knowledge.network.as_ref().map(Learnt::of)
    }
}

/// Background jobs leave a core for the window.
pub(super) fn spare_cores() -> usize {
    (all_cores() - 1).max(1)
}

/// Trains the cached network for `time` more. A cancelled training is thrown away, and gives `None`.
pub fn train(
    subject: &Subject,
    time: Duration,
    progress: &Progress,
) -> anyhow::Result<Option<Learnt>> {
    anyhow::ensure!(
        subject.cache.is_some(),
        "there is no cache folder to keep what is learnt"
    );
    let mut pupil = Pupil::new(subject)?;
    pupil.enrol()?;
    pupil.train(time, spare_cores(), progress)?;
    if progress.is_cancelled() {
        return Ok(None);
    }
    pupil.save()?;
    progress.advance_to(1.0);
    Ok(pupil.learnt())
}

pub fn is_trained(subject: &Subject) -> bool {
    let cached = subject.cache().zip(subject.cache_key().ok());
    cached.is_some_and(|(cache, key)| cache.has(key))
}
