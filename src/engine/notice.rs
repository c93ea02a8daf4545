//! What mods tell the player or the modder. None of it is part of a game's state.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HudItem {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Say(String),
    Print(String),
    Sound {
        mod_id: String,
        name: String,
    },
    /// A hook that ran, for `--trace`.
    Called(String),
}
