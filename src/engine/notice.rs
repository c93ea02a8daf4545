//! What mods tell the player or the modder. None of it is part of a game's state.

use serde_json::{Value as Json, json};

use super::tile::Tile;
use crate::board::Pos;
use crate::color::Color;

#[derive(Clone, Debug, PartialEq)]
pub struct HudItem {
    pub label: String,
    pub value: String,
    /// It is drawn in place of the value.
    pub tile: Option<Tile>,
    pub bar: Option<Bar>,
    /// An explanation, for a player who asks.
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    pub value: f64,
    pub max: f64,
}

impl HudItem {
    /// Whether its tile can stand for all of it.
    pub fn is_tile(&self) -> bool {
        self.tile.is_some() && self.bar.is_none()
    }

    /// As commands print it.
    pub fn to_plain_json(&self) -> Json {
        json!({ "label": self.label, "value": self.value })
    }
}

/// From `game:effect`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisualEffect {
    pub kind: EffectKind,
    pub target: EffectTarget,
    pub color: Option<Color>,
    pub text: Option<String>,
    /// How many beats of its step came before it.
    pub beat: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EffectTarget {
    Board,
    /// It need not be a cell.
    Place(Pos),
    /// The HUD's item with that label.
    Item(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Burst,
    /// Rising text.
    Float,
    Flash,
    Shake,
}

impl EffectKind {
    pub const ALL: [Self; 4] = [Self::Burst, Self::Float, Self::Flash, Self::Shake];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Burst => "burst",
            Self::Float => "float",
            Self::Flash => "flash",
            Self::Shake => "shake",
        }
    }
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
        /// How many beats of its step came before it.
        beat: usize,
    },
    Effect(VisualEffect),
    /// A hook that ran, for `--trace`.
    Called(String),
}

impl Notice {
    /// Only a sound or an effect belongs to a beat.
    pub fn beat(&self) -> Option<usize> {
        match self {
            Self::Sound { beat, .. } | Self::Effect(VisualEffect { beat, .. }) => Some(*beat),
            Self::Say(_) | Self::Print(_) | Self::Warning { .. } | Self::Called(_) => None,
        }
    }

    /// Whether it is a sound or an effect.
    pub fn is_cue(&self) -> bool {
        self.beat().is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The mod's author may have meant it.
    Doubt,
    /// It fails `mod check`.
    Mistake,
}
