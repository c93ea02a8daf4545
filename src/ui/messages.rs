//! What waits to be shown or played to the player.

use std::collections::{BTreeMap, VecDeque};

use crate::app::sounds::Effect;
use crate::platform::time::Instant;

/// What the banner shows, most pressing first. Each clears when its cause is gone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trouble {
    Config,
    /// A font or a picture that cannot be had.
    Looks,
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

/// More messages than this take turns.
const MOST_AT_ONCE: usize = 4;
/// As many as one step and its HUD can say.
const MOST_WAITING: usize = 128;

/// Short messages that are shown together.
pub struct Toast {
    /// Never empty.
    pub messages: Vec<String>,
    /// `None` until a frame has had it.
    pub shown_at: Option<Instant>,
    waiting: VecDeque<String>,
}

impl Toast {
    pub fn new(message: String) -> Self {
        Self {
            messages: vec![message],
            shown_at: None,
            waiting: VecDeque::new(),
        }
    }

    /// Adds a message to those that nobody has seen yet, or else takes the place of the old ones.
    pub fn joining(earlier: Option<Self>, message: String) -> Self {
        let Some(mut toast) = earlier.filter(|toast| toast.shown_at.is_none()) else {
            return Self::new(message);
        };
        if toast.messages.len() < MOST_AT_ONCE {
            toast.messages.push(message);
        } else if toast.waiting.len() < MOST_WAITING {
            toast.waiting.push_back(message);
        }
        toast
    }

    /// The messages whose turn it is next.
    pub fn successor(self) -> Option<Self> {
        let join = |toast, message| Some(Self::joining(toast, message));
        self.waiting.into_iter().fold(None, join)
    }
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
