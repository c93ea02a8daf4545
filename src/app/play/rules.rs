//! A setup with its mods loaded.

use crate::app::playable::Playable;
use crate::app::rule_set::rule_makers;
use crate::config::keys::Key;
use crate::engine::record::{Script, Segment};
use crate::engine::{Action, Failure, GameState, History};
use crate::lua::{self, Loaded};

pub type SegmentOf<G> = Segment<<G as Playable>::Setup, <G as crate::engine::Game>::State>;

/// What the config and the installed mods ask for.
pub struct Offer<G: Playable> {
    pub setup: G::Setup,
    pub mods: Vec<Script>,
    /// Their rule set's.
    pub label: String,
}

impl<G: Playable> Offer<G> {
    pub fn has(&self, setup: &G::Setup, mods: &[Script]) -> bool {
        self.setup == *setup && self.mods == mods
    }
}

pub struct LoadedRules<G: Playable> {
    pub setup: G::Setup,
    pub mods: Vec<Script>,
    pub options: lua::Options,
    pub loaded: Loaded<G>,
}

impl<G: Playable> LoadedRules<G> {
    /// `size` is that of a board that already exists.
    pub fn load(
        setup: G::Setup,
        size: Option<(usize, usize)>,
        mods: Vec<Script>,
        options: lua::Options,
    ) -> Result<Self, Failure> {
        let loaded = G::load(&setup, size, &mods, options)?;
        for action in loaded.engine.actions() {
            check_key(action)?;
        }
        Ok(Self {
            setup,
            mods,
            options,
            loaded,
        })
    }

    /// The rules of a stretch of a record, which must fit every state in it.
    pub fn of_segment(segment: &SegmentOf<G>, options: lua::Options) -> anyhow::Result<Self> {
        let size = segment.start.size();
        G::check_setup(&segment.rules, size).map_err(anyhow::Error::msg)?;
        let rules = Self::load(
            segment.rules.clone(),
            Some(size),
            segment.mods.clone(),
            options,
        )?;
        for state in segment.states() {
            rules.check(state)?;
        }
        Ok(rules)
    }

    /// Other rules, loaded with the same options.
    pub fn load_instead(&self, setup: &G::Setup, mods: &[Script]) -> Result<Self, Failure> {
        Self::load(setup.clone(), None, mods.to_vec(), self.options)
    }

    pub fn makes_rules(&self, script: &Script) -> bool {
        self.loaded.rule_makers.contains(&script.id)
    }

    /// Whether they differ only in mods that change looks, given that they are of one rule set.
    pub fn plays_like(&self, other: &Self) -> bool {
        rule_makers(&self.mods, &self.loaded) == rule_makers(&other.mods, &other.loaded)
    }

    /// Whether a state that came from a file can be played.
    pub fn check(&self, state: &G::State) -> anyhow::Result<()> {
        anyhow::ensure!(
            state.memories().len() == self.mods.len(),
            "its state does not match its list of mods"
        );
        self.loaded.engine.check(state).map_err(anyhow::Error::msg)
    }

    pub fn segment(&self, history: &History<G::State>) -> SegmentOf<G> {
        Segment::new(self.setup.clone(), self.mods.clone(), history)
    }
}

/// The Lua host knows nothing of keyboards, so actions' keys are checked here.
fn check_key(action: &Action) -> Result<(), Failure> {
    match action.key.as_deref().map(Key::parse) {
        Some(Err(why)) => Err(Failure::in_mod(
            &action.mod_id,
            format!("the action `{}` {why}", action.name),
        )),
        _ => Ok(()),
    }
}
