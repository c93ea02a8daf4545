//! What waits to be shown or played to the player.

use std::collections::BTreeMap;

use crate::app::sounds::Effect;
use crate::platform::time::Instant;

/// What the banner shows, most pressing first. Each clears when its cause is gone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    Config,
    /// Mods that do not load.
    Loading,
    /// A hook that failed.
    Hook,
    Saving,
    /// Stays until it is dismissed.
    Other,
    /// What is amiss in the user's files without stopping the game.
    Warning,
}

/// The latest problem of each kind.
pub type Troubles = BTreeMap<Trouble, String>;

/// A short message.
pub struct Toast {
    pub text: String,
    /// `None` until a frame has had it.
    pub shown_at: Option<Instant>,
}

pub enum Sound {
    Effect(Effect),
    File { mod_id: String, path: String },
}

impl Sound {
    /// The sound that a mod asks for by `name`.
    pub fn of_mod(mod_id: String, name: &str) -> Self {
        match Effect::named(name) {
            Some(effect) => Self::Effect(effect),
            None => Self::File {
                mod_id,
                path: Effect::file_for(name),
            },
        }
    }
}
