//! The Lua host: runs mods in a sandbox, as the hooks of either game. Only this module knows `mlua`.

mod budget;
mod data;
mod failure;
mod host;
mod merge;
mod merge_natives;
mod natives;
mod pattern;
mod raw;
mod setup;
mod sokoban;

pub use natives::Log;

use crate::engine::Failure;
use crate::engine::record::Script;

/// The whole API, for lua-language-server.
pub const META: &str = include_str!("../../mods/tilewright.d.lua");

/// How often the host looks for state that a mod hid outside `mod.state`.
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
pub struct Loaded<E> {
    pub engine: E,
    pub log: Log,
    /// Each field of `rules` that a `setup` hook changed, and the last mod to change it.
    pub overrides: Vec<(String, String)>,
    /// Whether a mod has an action, or any hook but `hud` and `look`.
    pub changes_rules: bool,
}

/// `size` outranks what `setup` hooks ask for, for a board that already exists.
pub fn load_merge(
    setup: crate::games::tiles::Setup,
    size: Option<(usize, usize)>,
    mods: &[Script],
    options: Options,
) -> Result<Loaded<crate::games::tiles::Engine>, Failure> {
    with_log(|log| merge::load(setup, size, mods, options, log))
}

pub fn load_sokoban(
    setup: crate::games::sokoban::engine::Setup,
    mods: &[Script],
    options: Options,
) -> Result<Loaded<crate::games::sokoban::engine::Engine>, Failure> {
    with_log(|log| sokoban::load(setup, mods, options, log))
}

fn with_log<T>(load: impl FnOnce(Log) -> Result<T, Failure>) -> Result<T, Failure> {
    let log = Log::default();
    load(log.clone()).map_err(|failure| log.attach_to(failure))
}
