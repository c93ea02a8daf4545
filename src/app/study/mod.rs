//! The AI, set up for one set of rules and mods.

mod rating;

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::anyhow;

pub use self::rating::rate;
pub use crate::ai::Progress;
use crate::ai::learn::{self, Network};
use crate::ai::sim::{self, Mishap, Plan, Purpose, Tally};
use crate::ai::{Knowledge, Tables, Thinker, ThinkingTime, Unpackable};
use crate::board::Step;
use crate::engine::Engine;
use crate::engine::Failure;
use crate::engine::record::Script;
use crate::games::tiles::{Setup, State, Tiles};
use crate::lua::{self, Guard};
use crate::platform::threads::all_cores;
use crate::platform::time::Instant;
use crate::store::cache::Cache;
use crate::text::fingerprint;

pub const DEFAULT_MAX_MOVES: u64 = 100_000;
/// A brisk player's pace, which sets how often a timed mod's clock ticks.
const MOVE_MS: f64 = 250.0;

/// The rules to play.
#[derive(Clone, PartialEq)]
pub struct Subject {
    /// Before the mods' `setup` hooks.
    pub setup: Setup,
    /// Outranks what `setup` hooks ask for.
    pub size: Option<(usize, usize)>,
    pub mods: Vec<Script>,
    /// The folder for trained networks.
    pub cache: Option<PathBuf>,
}

impl Subject {
    fn engine(&self, purpose: Purpose) -> Result<Engine<Tiles>, Failure> {
        let guard = if purpose == Purpose::Play {
            Guard::Sampled
        } else {
            Guard::Off
        };
        let options = lua::Options {
            guard,
            trace: false,
        };
        Ok(lua::load_tiles(self.setup.clone(), self.size, &self.mods, options)?.engine)
    }

    /// Leaves out what training does not depend on, so that a new goal keeps the network.
    fn cache_key(&self) -> u64 {
        let (width, height) = self.size.unwrap_or((self.setup.width, self.setup.height));
        let setup = Setup {
            width,
            height,
            goal: 0,
            keep_playing: true,
            undo: true,
            ..self.setup.clone()
        };
        fingerprint(&serde_json::to_vec(&(setup, &self.mods)).unwrap_or_default())
    }

    fn cache(&self) -> Option<Cache> {
        self.cache.as_deref().map(Cache::new)
    }

    fn cached_network(&self, tables: &Tables) -> Option<Network> {
        let cache = self.cache()?;
        let network = Network::from_bytes(&cache.read(self.cache_key())?, tables);
        if network.is_none() {
            cache.remove(self.cache_key());
        }
        network
    }
}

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

    /// The best step, or `None` when there is none. `budget` is counted as work, so the answer depends on
    /// the position alone, unless mods or the machine are so slow that the clock cuts the search short.
    pub fn choose(&mut self, state: &State, budget: Duration) -> Result<Option<Step>, Failure> {
        let patience = budget
            .saturating_mul(3)
            .saturating_add(Duration::from_millis(100));
        let budget = ThinkingTime::of_work(budget).until(Instant::now().checked_add(patience));
        self.thinker.choose(&self.knowledge, state, budget)
    }
}

/// Rules made ready for many games.
pub struct Study<'a> {
    subject: &'a Subject,
    /// After the mods' `setup` hooks.
    pub setup: Setup,
    knowledge: Knowledge,
}

impl<'a> Study<'a> {
    /// It ignores the cache, so that its games are the same everywhere.
    pub fn untrained(subject: &'a Subject) -> Result<Self, Failure> {
        let engine = subject.engine(Purpose::Search)?;
        let knowledge = Knowledge::new(&engine, Tables::compile(&engine).ok(), None);
        Ok(Self {
            subject,
            setup: engine.game().setup().clone(),
            knowledge,
        })
    }

    /// Trains until the network has had `time` in all. Also returns whether it could be cached.
    pub fn trained(
        subject: &'a Subject,
        time: Duration,
        threads: usize,
        progress: &Progress,
    ) -> anyhow::Result<(Self, std::io::Result<()>)> {
        let mut course = Course::open(subject)?;
        let missing = time.saturating_sub(course.network.trained_for());
        let mut saved = Ok(());
        if !missing.is_zero() {
            course.train(missing, threads, progress)?;
            saved = course.save(subject);
        }
        let Course {
            engine,
            tables,
            network,
        } = course;
        let knowledge = Knowledge::new(&engine, Some(tables), Some(network));
        Ok((
            Self {
                subject,
                setup: engine.game().setup().clone(),
                knowledge,
            },
            saved,
        ))
    }

    /// How often the clock ticks for each move of a brisk player.
    pub fn usual_ticks_per_move(&self) -> f64 {
        if self.setup.tick_ms == 0 {
            0.0
        } else {
            MOVE_MS / self.setup.tick_ms as f64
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

/// A network in training.
struct Course {
    engine: Engine<Tiles>,
    tables: Tables,
    network: Network,
}

impl Course {
    fn open(subject: &Subject) -> anyhow::Result<Self> {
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

    fn train(
        &mut self,
        time: Duration,
        threads: usize,
        progress: &Progress,
    ) -> Result<(), Failure> {
        // The clock starts with the learning itself, so that the network is credited with all of `time`.
        let began = std::sync::OnceLock::new();
        let limit = |_moves| {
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
            limit,
            progress,
        )
    }

    fn save(&self, subject: &Subject) -> std::io::Result<()> {
        subject.cache().map_or(Ok(()), |cache| {
            cache.write(subject.cache_key(), self.network.to_bytes())
        })
    }
}

/// Background jobs leave a core for the window.
fn spare_cores() -> usize {
    (all_cores() - 1).max(1)
}

/// Trains the cached network for `time` more. A cancelled training is thrown away.
pub fn train(subject: &Subject, time: Duration, progress: &Progress) -> anyhow::Result<()> {
    anyhow::ensure!(
        subject.cache.is_some(),
        "there is no cache folder to keep what is learnt"
    );
    let mut course = Course::open(subject)?;
    course.train(time, spare_cores(), progress)?;
    if !progress.is_cancelled() {
        course.save(subject)?;
        progress.advance_to(1.0);
    }
    Ok(())
}

pub fn is_trained(subject: &Subject) -> bool {
    subject
        .cache()
        .is_some_and(|cache| cache.has(subject.cache_key()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tiny(goal: i64, cache: Option<PathBuf>) -> Subject {
        Subject {
            setup: Setup {
                goal,
                ..Setup::default()
            },
            size: Some((2, 2)),
            mods: Vec::new(),
            cache,
        }
    }

    #[test]
    fn training_is_kept_for_the_same_rules_unless_it_is_cancelled() {
        let folder = tempfile::tempdir().unwrap();
        let subject = |goal| tiny(goal, Some(folder.path().to_owned()));
        let cancelled = Progress::default();
        cancelled
            .cancel
            .store(true, std::sync::atomic::Ordering::Relaxed);
        train(&subject(32), Duration::MAX, &cancelled).unwrap();
        assert!(!is_trained(&subject(32)));
        assert_eq!(rate(&subject(32), &cancelled), Ok(None));

        let progress = Progress::default();
        train(&subject(32), Duration::from_millis(10), &progress).unwrap();
        assert_eq!(progress.fraction(), 1.0);
        assert!(
            is_trained(&subject(16))
                && !is_trained(&Subject {
                    size: Some((3, 2)),
                    ..subject(32)
                })
        );

        let state = subject(32)
            .engine(Purpose::Play)
            .unwrap()
            .start(1)
            .unwrap()
            .state;
        let hint = Adviser::new(&subject(32))
            .unwrap()
            .choose(&state, Duration::from_millis(1));
        assert!(matches!(hint, Ok(Some(Step::Move(_)))));
    }

    #[test]
    fn a_rating_tells_trivial_from_impossible() {
        let verdict = |goal| {
            rate(&tiny(goal, None), &Progress::default())
                .unwrap()
                .unwrap()
                .verdict
        };
        assert_eq!([4, 64].map(verdict), ["Trivial", "No win found"]);
    }
}
