//! How mods are run, and what loading them gives.

use std::collections::BTreeSet;

use super::log::Log;
use crate::engine::{Engine, Game};

/// How often the host checks what it cannot see happen: a file-level local that was assigned, and
/// `mod.state` changed by a hook that may not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guard {
    /// After every hook: for games that people play.
    #[default]
    Full,
    /// Now and then: for simulations.
    Sampled,
    /// Never: for searches, whose results are thrown away.
    Off,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub guard: Guard,
    /// Log every hook call.
    pub trace: bool,
}

/// A game's rules with its mods in force.
pub struct Loaded<G: Game> {
    pub engine: Engine<G>,
    pub log: Log,
    pub overrides: Vec<ChangedRule>,
    /// The ids of the mods that do more than say what to show.
    pub rule_makers: BTreeSet<String>,
}

/// A field of `rules` that a `setup` hook changed.
#[derive(Clone, Debug)]
pub struct ChangedRule {
    pub field: String,
    /// The last mod to change it.
    pub mod_id: String,
}
