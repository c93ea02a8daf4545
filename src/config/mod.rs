//! The config file, themes, and where the user's files live.

pub mod edit;
pub mod keys;
mod paths;
pub mod theme;

use std::collections::BTreeMap;

pub use paths::Paths;
use serde_json::Value as Json;

use crate::fields;
use crate::games::tiles::Setup;
use crate::text::{Document, Problems, clip, suggest};
use keys::Bindings;

pub const DEFAULT: &str = include_str!("../../config/default.toml");

const TOP_KEYS: [&str; 3] = ["grid_size", "theme", "mods"];
const TABLES: [(&str, &[&str]); 8] = [
    ("rules", Setup::FIELDS.split_at(2).1),
    ("animation", &["slide_ms", "pop_ms", "easing"]),
    ("audio", &["volume", "muted"]),
    ("window", &["fullscreen"]),
    ("sokoban", &["deadlock_warning"]),
    ("ai", &["autoplay_speed"]),
    ("keys", &keys::COMMAND_NAMES),
    ("colors", &theme::KEYS),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub theme: String,
    pub mods: Vec<String>,
    pub rules: Setup,
    /// By mod and name. Only a mod's manifest can check them.
    pub settings: BTreeMap<String, BTreeMap<String, Json>>,
    pub colors: Vec<(String, Json)>,
    pub animation: Animation,
    pub volume: f32,
    pub muted: bool,
    pub fullscreen: bool,
    pub deadlock_warning: bool,
    /// Moves a second, or 0 for flat out.
    pub autoplay_speed: f32,
    pub keys: Bindings,
    /// Where each key was last set: `file:line`, or a flag.
    origins: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Animation {
    pub slide_ms: f32,
    pub pop_ms: f32,
    pub easing: Easing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Easing {
    Linear,
    In,
    Out,
    #[default]
    InOut,
}

impl Easing {
    const NAMES: [(&str, Self); 4] = [
        ("linear", Self::Linear),
        ("ease-in", Self::In),
        ("ease-out", Self::Out),
        ("ease-in-out", Self::InOut),
    ];

    fn read(value: &Json) -> Result<Self, String> {
        let name = fields::text(value)?
            .trim()
            .to_lowercase()
            .replace(['_', ' '], "-");
        let found = Self::NAMES
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, easing)| *easing);
        found.ok_or_else(|| {
            format!(
                "cannot be {value}; {}",
                suggest(&name, Self::NAMES.map(|it| it.0))
            )
        })
    }

    pub fn apply(self, time: f32) -> f32 {
        match self {
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => time * (2.0 - time),
            Self::InOut => time * time * (3.0 - 2.0 * time),
        }
    }
}

impl Config {
    pub fn defaults() -> Self {
        let mut config = Self::default();
        config.read("default.toml", DEFAULT);
        config.keys.mark_as_defaults();
        config
    }

    /// Takes every valid key of a file, and reports each of the others.
    pub fn read(&mut self, name: &str, text: &str) -> Problems {
        let document = match Document::parse(name, text) {
            Ok(document) => document,
            Err(problems) => return problems,
        };
        let mut problems = Problems::default();
        for (key, value) in &document.root {
            self.set_all(key, value, &|key| document.place(key), &mut problems);
        }
        problems
    }

    /// Sets a dotted key, or every key in a table.
    pub fn set_all(
        &mut self,
        key: &str,
        value: &Json,
        place: &dyn Fn(&str) -> String,
        problems: &mut Problems,
    ) {
        let is_table = TABLES.iter().any(|(table, _)| *table == key)
            || key == "settings"
            || key
                .strip_prefix("settings.")
                .is_some_and(|id| !id.contains('.'));
        match value {
            Json::Object(entries) if is_table => {
                for (name, value) in entries {
                    self.set_all(&format!("{key}.{name}"), value, place, problems);
                }
            }
            _ => match if is_table {
                Err(not_a_table(key))
            } else {
                self.set(key, value)
            } {
                Ok(()) => drop(self.origins.insert(key.to_owned(), place(key))),
                Err(why) => problems
                    .0
                    .push(format!("{}: `{}` {why}", place(key), clip(key, 80))),
            },
        }
    }

    /// A problem with a key that was valid by itself. `why` reads on from the key's name.
    pub fn problem(&self, key: &str, why: &str) -> String {
        let place = self
            .origins
            .get(key)
            .map(|place| format!("{place}: "))
            .unwrap_or_default();
        format!("{place}`{}` {why}", clip(key, 80))
    }

    fn set(&mut self, key: &str, value: &Json) -> Result<(), String> {
        let millis = |value| fields::within(value, 0.0, 10_000.0).map(|n| n as f32);
        match key.split_once('.').unwrap_or(("", key)) {
            ("", "grid_size") => {
                let (width, height) = read_size(value)?;
                self.set_rules(Setup {
                    width,
                    height,
                    ..self.rules.clone()
                })?;
            }
            ("", "theme") => self.theme = fields::text(value)?.trim().to_owned(),
            ("", "mods") => self.mods = fields::names(value)?,
            ("rules", "width" | "height") => {
                return Err("is set by `grid_size`, at the top of the file".into());
            }
            ("rules", field) if Setup::FIELDS.contains(&field) => {
                let mut rules = self.rules.clone();
                rules.set(field, value)?;
                self.set_rules(rules)?;
            }
            ("animation", "slide_ms") => self.animation.slide_ms = millis(value)?,
            ("animation", "pop_ms") => self.animation.pop_ms = millis(value)?,
            ("animation", "easing") => self.animation.easing = Easing::read(value)?,
            ("audio", "volume") => self.volume = fields::within(value, 0.0, 1.0)? as f32,
            ("audio", "muted") => self.muted = fields::flag(value)?,
            ("window", "fullscreen") => self.fullscreen = fields::flag(value)?,
            ("sokoban", "deadlock_warning") => self.deadlock_warning = fields::flag(value)?,
            ("ai", "autoplay_speed") => {
                self.autoplay_speed = fields::within(value, 0.0, 1000.0)? as f32
            }
            ("keys", name) if let Some(command) = keys::Command::named(name) => {
                self.keys.bind(command, &fields::names(value)?)?;
            }
            ("colors", name) if theme::KEYS.contains(&name.split('.').next().unwrap_or(name)) => {
                theme::Theme::default().set(name, value)?;
                self.colors.push((name.to_owned(), value.clone()));
            }
            ("settings", name) if let Some((id, name)) = name.rsplit_once('.') => {
                self.settings
                    .entry(id.to_owned())
                    .or_default()
                    .insert(name.to_owned(), value.clone());
            }
            (table, name) => return Err(unknown(table, name)),
        }
        Ok(())
    }

    fn set_rules(&mut self, rules: Setup) -> Result<(), String> {
        rules.check().map_err(|(_, why)| why)?;
        self.rules = rules;
        Ok(())
    }
}

/// The advice for a key that is valid, but somewhere else.
pub fn misplaced(name: &str) -> Option<String> {
    if TOP_KEYS.contains(&name) {
        return Some(format!(
            "is in the wrong place: `{name}` is a top-level key, so move it above the first [table]"
        ));
    }
    let (table, _) = TABLES.iter().find(|(_, keys)| keys.contains(&name))?;
    Some(format!(
        "is in the wrong place: `{name}` belongs under [{table}], as `{table}.{name}`"
    ))
}

fn not_a_table(key: &str) -> String {
    let name = key.rsplit('.').next().unwrap_or(key);
    misplaced(name)
        .unwrap_or_else(|| format!("must be a table: write [{key}], with its keys below"))
}

fn unknown(table: &str, name: &str) -> String {
    let tables = TABLES.iter().map(|(table, _)| *table).chain(["settings"]);
    let advice = match TABLES.iter().find(|(known, _)| *known == table) {
        Some((_, keys)) => suggest(name, keys.iter().copied()),
        None if table.is_empty() => suggest(name, TOP_KEYS.into_iter().chain(tables)),
        None => return format!("is not a key; {}", suggest(table, tables)),
    };
    misplaced(name).unwrap_or_else(|| format!("is not a key; {advice}"))
}

/// `5`, `"5"`, `"5x4"`, `"5 X 4"`, `"5×4"` or `[5, 4]`.
fn read_size(value: &Json) -> Result<(usize, usize), String> {
    let sides: Vec<Json> = match value {
        Json::String(text) => text.split(['x', 'X', '×', '*']).map(Json::from).collect(),
        Json::Array(sides) => sides.clone(),
        side => vec![side.clone()],
    };
    match sides
        .iter()
        .map(fields::count)
        .collect::<Result<Vec<_>, _>>()
        .as_deref()
    {
        Ok(&[side]) => Ok((side, side)),
        Ok(&[width, height]) => Ok((width, height)),
        _ => Err(fields::mismatch(
            "a number from 2 to 32, or a size such as \"5x4\"",
            value,
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_file_is_the_classic_game_and_has_every_key() {
        let mut config = Config::default();
        assert_eq!(config.read("default.toml", DEFAULT), Problems::default());
        assert_eq!((&config.rules, config.mods.len()), (&Setup::default(), 0));
        for (table, keys) in TABLES.iter().filter(|(table, _)| *table != "colors") {
            for key in *keys {
                assert!(
                    config.origins.contains_key(&format!("{table}.{key}")),
                    "{table}.{key}"
                );
            }
        }
    }
}
