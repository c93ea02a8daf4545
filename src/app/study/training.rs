//! Teaching the AI a set of rules, and keeping what it has learnt.

use std::io;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::anyhow;

use super::subject::Subject;
use crate::ai::learn::{self, Network};
use crate::ai::sim::Purpose;
use crate::ai::{Progress, Tables, Unpackable};
use crate::engine::{Engine, Failure};
use crate::games::tiles::Tiles;
use crate::platform::threads::all_cores;
use crate::platform::time::Instant;

/// A network, and the rules that it learns.
pub(super) struct Training {
    pub engine: Engine<Tiles>,
    pub tables: Tables,
    pub network: Network,
}

impl Training {
    /// Goes on from the cached network, if there is one.
    pub fn open(subject: &Subject) -> anyhow::Result<Self> {
        let engine = subject.engine(Purpose::Search)?;
        let tables = Tables::compile(&engine).map_err(|why| match why {
            Unpackable::Failed(failure) => failure.into(),
            why => anyhow!(
                "these rules cannot be studied: {why}. The AI still plays them without training"
            ),
        })?;
        let network = subject
            .cached_network(&tables)
            .unwrap_or_else(|| Network::untrained(&tables));
        Ok(Self {
            engine,
            tables,
            network,
        })
    }

    pub fn run(
        &mut self,
        time: Duration,
        threads: usize,
        progress: &Progress,
    ) -> Result<(), Failure> {
        // The clock starts with the learning itself, so that the network is credited with all of `time`.
        let began = OnceLock::new();
        let share_done = |_moves| {
            began
                .get_or_init(Instant::now)
                .elapsed()
                .div_duration_f64(time) as f32
        };
        learn::train(
            &mut self.network,
            &self.engine,
            &self.tables,
            threads,
            share_done,
            progress,
        )
    }

    pub fn save(&self, subject: &Subject) -> io::Result<()> {
        match subject.cache() {
            Some(cache) => cache.write(subject.cache_key(), self.network.to_bytes()),
            None => Ok(()),
        }
    }
}

/// Background jobs leave a core for the window.
pub(super) fn spare_cores() -> usize {
    (all_cores() - 1).max(1)
}

/// Trains the cached network for `time` more. A cancelled training is thrown away.
pub fn train(subject: &Subject, time: Duration, progress: &Progress) -> anyhow::Result<()> {
    anyhow::ensure!(
        subject.cache.is_some(),
        "there is no cache folder to keep what is learnt"
    );
    let mut training = Training::open(subject)?;
    training.run(time, spare_cores(), progress)?;
    if !progress.is_cancelled() {
        training.save(subject)?;
        progress.advance_to(1.0);
    }
    Ok(())
}

pub fn is_trained(subject: &Subject) -> bool {
    subject
        .cache()
        .is_some_and(|cache| cache.has(subject.cache_key()))
}
