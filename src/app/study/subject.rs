//! The rules that the AI is to play, and what it has learnt about them.

use std::path::PathBuf;

use crate::ai::Tables;
use crate::ai::learn::Network;
use crate::ai::sim::Purpose;
use crate::app::workspace::Workspace;
use crate::engine::record::Script;
use crate::engine::{Engine, Failure, Notice};
use crate::games::GameKind;
use crate::games::tiles::{Setup, Tiles};
use crate::lua::{self, Guard};
use crate::store::cache::Cache;
use crate::text::fingerprint;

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
    /// The config's rules and mods.
    pub fn of(workspace: &Workspace) -> Result<Self, Failure> {
        Self::of_game(workspace, GameKind::Tiles, workspace.config.rules.clone())
    }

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

    /// The board's size after the mods' `setup` hooks, if they load.
    pub fn size_in_force(&self) -> Option<(usize, usize)> {
        Some(self.engine(Purpose::Play).ok()?.size())
    }

    pub(super) fn engine(&self, purpose: Purpose) -> Result<Engine<Tiles>, Failure> {
        let guard = match purpose {
            Purpose::Play => Guard::Sampled,
            Purpose::Search => Guard::Off,
        };
        let options = lua::Options {
            guard,
            trace: false,
        };
        Ok(lua::load_tiles(self.setup.clone(), self.size, &self.mods, options)?.engine)
    }

    /// Leaves out what training does not depend on, so that a new goal keeps the network.
    pub(super) fn cache_key(&self) -> u64 {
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

    pub(super) fn cache(&self) -> Option<Cache> {
        self.cache.as_deref().map(Cache::new)
    }

    /// One that cannot be read is removed.
    pub(super) fn cached_network(&self, tables: &Tables) -> Option<Network> {
        let cache = self.cache()?;
        let network = Network::from_bytes(&cache.read(self.cache_key())?, tables);
        if network.is_none() {
            cache.remove(self.cache_key());
        }
        network
    }
}
