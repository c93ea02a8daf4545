//! A game that is given whole, whatever the config says: by a code, a challenge or a date.

use serde_json::{Map, Value as Json};

use super::packs::GivenLevel;
use super::workspace::Workspace;
use crate::games::GameKind;

#[derive(Clone)]
pub struct Deal {
    /// The player's own, but for the size, the rules, the mods and their settings.
    pub workspace: Workspace,
    pub game: GameKind,
    /// `None` for a fresh one.
    pub seed: Option<u64>,
    pub opening: Opening,
    /// What the player should know about it.
    pub notes: Vec<String>,
}

/// Where a game starts. A game takes the part that it has a use for.
#[derive(Clone, Default)]
pub struct Opening {
    /// As a person typed it.
    pub board: Option<String>,
    pub level: Option<GivenLevel>,
    /// One of the levels of a mod in play, from 1.
    pub level_number: Option<usize>,
    /// By a mod's id, some keys of its `mod.state`.
    pub states: Map<String, Json>,
}
