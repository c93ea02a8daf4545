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
    /// Of something that went wrong without an error.
    Warning {
        text: String,
        severity: Severity,
    },
    Sound {
        mod_id: String,
        name: String,
    },
    /// A hook that ran, for `--trace`.
    Called(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The mod's author may have meant it.
    Doubt,
    /// It fails `mod check`.
    Mistake,
}
