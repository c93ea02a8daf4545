//! The rules that the AI is to play, and what it has learnt about them.

use std::ops::Range;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::ai::learn::Network;
use crate::ai::learn::general::GeneralNetwork;
use crate::ai::sim::{self, Mishap, Plan, Purpose, Tally};
use crate::ai::{Knowledge, Progress};
use crate::app::rule_set::{RuleSet, rule_makers};
use crate::app::workspace::Workspace;
use crate::catalog::Catalog;
use crate::engine::record::Script;
use crate::engine::{Engine, Failure, Hook, Notice};
use crate::games::GameKind;
use crate::games::tiles::{Setup, Tiles};
use crate::lua::{self, Guard, Loaded};
use crate::store::cache::Cache;
use crate::text::fingerprint;

/// A brisk player's pace, which sets how often a timed mod's clock ticks.
const MOVE_MS: f64 = 250.0;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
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
    /// `game` is 2048 or a game of its own, and `setup` its rules.
    pub fn of_game(workspace: &Workspace, game: GameKind, setup: Setup) -> Result<Self, Failure> {
        Ok(Self {
            setup,
            size: None,
            mods: workspace.scripts(game)?,
            cache: workspace.paths.cache.clone(),
        })
    }

    /// What the mods are warned of while they load. A failure is left for the game to report.
    pub fn warnings(&self) -> Vec<String> {
        let options = lua::Options::default();
        let Ok(loaded) = lua::load_tiles(self.setup.clone(), self.size, &self.mods, options) else {
            return Vec::new();
        };
        let text_of = |notice| match notice {
            Notice::Warning { text, .. } => Some(text),
            _ => None,
        };
        loaded.log.take().into_iter().filter_map(text_of).collect()
    }

    /// The rule set that it is, if the mods load.
    pub fn rule_set(&self, catalog: &Catalog) -> Option<RuleSet> {
        RuleSet::of::<Tiles>(catalog, &self.setup, &self.mods).ok()
    }

    /// Whether the mods load.
    pub fn check(&self) -> Result<(), Failure> {
        self.load(Purpose::Play).map(drop)
    }

    pub(super) fn engine(&self, purpose: Purpose) -> Result<Engine<Tiles>, Failure> {
        Ok(self.load(purpose)?.engine)
    }

    fn load(&self, purpose: Purpose) -> Result<Loaded<Tiles>, Failure> {
        let guard = match purpose {
            Purpose::Play => Guard::Sampled,
            Purpose::Search => Guard::Off,
        };
        let options = lua::Options {
            guard,
            trace: false,
        };
        lua::load_tiles(self.setup.clone(), self.size, &self.mods, options)
    }

    pub(super) fn cache_key(&self) -> Result<u64, Failure> {
        Ok(self.cache_key_under(&self.load(Purpose::Search)?))
    }

    /// Leaves out what training does not depend on, so that other looks keep the network, and mostly another
    /// goal too.
    fn cache_key_under(&self, loaded: &Loaded<Tiles>) -> u64 {
        let engine = &loaded.engine;
        // A game in play gives its size, and the list of variants leaves it to the mods. Both must find the network.
        let (width, height) = engine.size();
        let mut setup = Setup {
            width,
            height,
            undo: true,
            title: None,
            level: engine.game().setup().level.clone(),
            ..self.setup.clone()
        };
        if !GeneralNetwork::depends_on_goal(engine) {
            setup.goal = 0;
        }
        let mods = rule_makers(&self.mods, loaded);
        let mut described = serde_json::to_vec(&(setup, mods)).unwrap_or_default();
        // An estimate has a part in whether the AI trusts its training.
        if engine.defines(Hook::Estimate) {
            described.push(1);
        }
        fingerprint(&described)
    }

    pub(super) fn cache(&self) -> Option<Cache> {
        self.cache.as_deref().map(Cache::new)
    }
}

/// The AI, made ready for one subject.
pub(super) struct Pupil<'a> {
    pub subject: &'a Subject,
    /// For searches.
    pub engine: Engine<Tiles>,
    pub knowledge: Knowledge,
    pub cache_key: u64,
}

impl<'a> Pupil<'a> {
    /// It has learnt nothing yet.
    pub fn new(subject: &'a Subject) -> Result<Self, Failure> {
        let loaded = subject.load(Purpose::Search)?;
        Ok(Self {
            subject,
            cache_key: subject.cache_key_under(&loaded),
            knowledge: Knowledge::new(&loaded.engine),
            engine: loaded.engine,
        })
    }

    /// Takes up the cached network, if there is one. One that cannot be read is removed.
    pub fn recall(&mut self) -> Result<(), Failure> {
        let Some(cache) = self.subject.cache() else {
            return Ok(());
        };
        if let Some(bytes) = cache.read(self.cache_key) {
            let mut models = self.knowledge.blank_models(&self.engine)?.into_iter();
            self.knowledge.network = models.find_map(|model| Network::from_bytes(&bytes, model));
            if self.knowledge.network.is_none() {
                cache.remove(self.cache_key);
            }
        }
        Ok(())
    }

    /// `span` is the part of `progress` to fill.
    pub fn simulate(
        &self,
        plan: &Plan,
        progress: &Progress,
        span: Range<f32>,
    ) -> Result<Tally, Mishap> {
        let subject = self.subject;
        let factory = |purpose| subject.engine(purpose);
        sim::simulate(&factory, &self.knowledge, plan, progress, span)
    }
}

/// How often the clock ticks for each move of a brisk player.
pub(super) fn usual_ticks_per_move(engine: &Engine<Tiles>) -> f64 {
    match engine.tick_ms() {
        0 => 0.0,
        tick_ms => MOVE_MS / tick_ms as f64,
    }
}
