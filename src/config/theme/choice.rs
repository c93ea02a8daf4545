//! The config's `theme`: one, or one for a light desktop and one for a dark.

use serde_json::Value as Json;

use crate::fields;
use crate::text::{clip, suggest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThemeChoice {
    One(String),
    ByDesktop { light: String, dark: String },
}

impl Default for ThemeChoice {
    fn default() -> Self {
        Self::One(Self::LIGHT.into())
    }
}

impl ThemeChoice {
    /// What stands in for a half that is left out.
    pub const LIGHT: &str = "classic";
    pub const DARK: &str = "dark";

    /// The error reads on from the key's name.
    pub fn read(value: &Json) -> Result<Self, String> {
        let name_in = |value: &Json| fields::path(value).map(|name| name.trim().to_owned());
        let Json::Object(halves) = value else {
            return name_in(value).map(Self::One);
        };
        if let Some(other) = halves.keys().find(|key| *key != "light" && *key != "dark") {
            return Err(format!(
                "has `{}`, but takes a name, or a `light` and a `dark`; {}. Single colours go under [colors]",
                clip(other, 40),
                suggest(other, ["light", "dark"])
            ));
        }
        let half = |key: &str, usual: &str| match halves.get(key) {
            Some(value) => name_in(value).map_err(|why| format!("has a `{key}` that {why}")),
            None => Ok(usual.to_owned()),
        };
        Ok(Self::ByDesktop {
            light: half("light", Self::LIGHT)?,
            dark: half("dark", Self::DARK)?,
        })
    }

    pub fn follows_desktop(&self) -> bool {
        matches!(self, Self::ByDesktop { .. })
    }

    pub fn name_for(&self, is_desktop_dark: bool) -> &str {
        match self {
            Self::ByDesktop { dark, .. } if is_desktop_dark => dark,
            Self::One(name) | Self::ByDesktop { light: name, .. } => name,
        }
    }
}
