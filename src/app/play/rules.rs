//! A setup with its mods loaded.

use crate::app::playable::Playable;
use crate::app::rule_set::rule_makers;
use crate::config::keys::Key;
use crate::engine::record::{Script, Segment};
use crate::engine::{Failure, GameState, History};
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
        mut setup: G::Setup,
        size: Option<(usize, usize)>,
        mods: Vec<Script>,
        options: lua::Options,
    ) -> Result<Self, Failure> {
        let loaded = G::load(&setup, size, &mods, options)?;
        G::pin_level(&mut setup, &loaded);
        for action in loaded.engine.actions() {
            check_key(action.key.as_deref(), &action.mod_id, "action", action.name)?;
        }
        for own in loaded.engine.declared_directions() {
            check_key(
                own.key.as_deref(),
                &own.mod_id,
                "direction",
                own.heading.name(),
            )?;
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
        G::check_setup(&segment.rules, segment.start.dealt_size()).map_err(anyhow::Error::msg)?;
        let rules = Self::load_for(&segment.start, &segment.rules, &segment.mods, options)?;
        for state in segment.states() {
            rules.check(state)?;
        }
        Ok(rules)
    }

    /// The rules for a position that exists. `setup` hooks see the size that they saw when it was dealt or given.
    pub fn load_for(
        state: &G::State,
        setup: &G::Setup,
        mods: &[Script],
        options: lua::Options,
    ) -> Result<Self, Failure> {
        let size = state.dealt_size();
        let load = |size| Self::load(setup.clone(), size, mods.to_vec(), options);
        // Release 1's records do not say whether their board was given.
        if !state.is_given()
            && let Ok(dealing) = load(None)
            && dealing.loaded.engine.size() == size
        {
            return Ok(dealing);
        }
        load(Some(size))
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

/// The Lua host knows nothing of keyboards, so the keys that mods ask for are checked here.
fn check_key(key: Option<&str>, mod_id: &str, what: &str, name: &str) -> Result<(), Failure> {
    match key.map(Key::parse) {
        Some(Err(why)) => Err(Failure::in_mod(
            mod_id,
            format!("the {what} `{name}` {why}"),
        )),
        _ => Ok(()),
    }
}
