//! Teaching the AI a set of rules, and keeping what it has learnt.

use std::io;
use std::mem::discriminant;
use std::ops::Range;
use std::sync::OnceLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::audition::{self, Session, is_in_doubt};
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        let network = self.knowledge.network.as_ref();
        Ok(network.map_or(Duration::ZERO, |it| it.trained_for))
    }

    pub(super) fn train(
        &mut self,
        time: Duration,
        threads: usize,
        progress: &Progress,
    ) -> Result<(), Failure> {
        let session = Session {
            time,
            threads,
            progress,
        };
        let known = self.knowledge.network.take();
        let known_for = known.as_ref().map_or(Duration::ZERO, |it| it.trained_for);
        let candidates = self.candidates(known, time)?;
        let has_audition =
            candidates.len() > 1 || candidates.iter().any(|it| is_in_doubt(it, &self.engine));
        let learning = if has_audition {
            1.0 - AUDITION_SHARE
        } else {
            1.0
        };
        let share = learning / candidates.len() as f32;
        let mut trained = Vec::new();
        for network in candidates {
            let start = share * trained.len() as f32;
            self.knowledge.network = Some(network);
            self.learn(&session, start..start + share)?;
            trained.extend(self.knowledge.network.take());
        }
        let mut chosen = if has_audition {
            audition::choose(self, trained, &session, learning..1.0)?
        } else {
            trained.pop()
        };
        if let Some(network) = &mut chosen {
            network.trained_for = network.trained_for.max(known_for.saturating_add(time));
        }
        self.knowledge.network = chosen;
        Ok(())
    }

    /// The network that is known, and any other kind that `time` is enough to catch up with it.
    fn candidates(&self, known: Option<Network>, time: Duration) -> Result<Vec<Network>, Failure> {
        let models = self.knowledge.blank_models(&self.engine)?;
        let mut candidates: Vec<Network> = models.into_iter().map(Network::untrained).collect();
        if let Some(known) = known {
            let is_same_kind = |it: &Network| discriminant(&it.model) == discriminant(&known.model);
            let place = candidates.iter().position(is_same_kind).unwrap_or(0);
            if time <= known.trained_for {
                return Ok(vec![known]);
            }
            candidates[place] = known;
        }
        Ok(candidates)
    }

    fn learn(&mut self, session: &Session, span: Range<f32>) -> Result<(), Failure> {
        let time = session.time_for(&span);
        // The clock starts with the learning itself, so that the network is credited with all of its time.
        let began = OnceLock::new();
        let share_done = |_moves| {
            began
                .get_or_init(Instant::now)
                .elapsed()
                .div_duration_f64(time) as f32
        };
        let subject = self.subject;
        self.knowledge.study(&Lesson {
            engine: &|| subject.engine(Purpose::Search),
            threads: session.threads,
            ticks_per_move: usual_ticks_per_move(&self.engine),
            share_done: &share_done,
            progress: session.progress,
            span,
        })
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
