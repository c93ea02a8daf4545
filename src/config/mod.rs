//! The config file, themes, and where the user's files live.

mod animation;
pub mod edit;
pub mod keys;
mod paths;
pub mod schema;
pub mod theme;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::{Map, Value as Json};

use crate::fields;
use crate::games::tiles::Setup;
use crate::text::{Document, Problems, clip};
pub use animation::{Animation, Easing};
use keys::Bindings;
pub use paths::Paths;
pub use schema::misplaced;
use theme::{Asset, Layer, ThemeChoice};

pub const DEFAULT: &str = include_str!("../../config/default.toml");

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Config {
    pub theme: ThemeChoice,
    /// A code, or `auto`.
    pub language: String,
    pub mods: Vec<String>,
    pub rules: Setup,
    /// By mod and name. Only a mod's manifest can check them.
    pub settings: BTreeMap<String, BTreeMap<String, Json>>,
    pub colors: Vec<(String, Json)>,
    pub animation: Animation,
    pub volume: f32,
    pub muted: bool,
    pub fullscreen: bool,
    /// How much larger than usual text and buttons are.
    pub ui_scale: f32,
    pub deadlock_warning: bool,
    /// Moves a second, or 0 for flat out.
    pub autoplay_speed: f32,
    pub keys: Bindings,
    /// Where each key was last set: `file:line`, or a flag.
    origins: BTreeMap<String, String>,
}

impl Config {
    pub fn defaults() -> Self {
        // Every challenge starts from them.
        static DEFAULTS: LazyLock<Config> = LazyLock::new(|| {
            let mut config = Config::default();
            config.read("default.toml", DEFAULT);
            config.keys.mark_as_defaults();
            config
        });
        DEFAULTS.clone()
    }

    /// The defaults, with these rules. A field is as `[rules]` has it, or the `width` or the `height`.
    pub fn with_rules(fields: &Map<String, Json>) -> Result<Self, String> {
        let mut config = Self::defaults();
        config.rules.set_all(fields)?;
        config
            .rules
            .check()
            .map_err(|bad| format!("{} {}", bad.field, bad.why))?;
        Ok(config)
    }

    /// This config, for the game that `other` asks for.
    pub fn with_game_of(&self, other: &Self) -> Self {
        Self {
            mods: other.mods.clone(),
            rules: other.rules.clone(),
            settings: other.settings.clone(),
            origins: other.origins.clone(),
            ..self.clone()
        }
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
        let outcome = match value {
            _ if !schema::is_table(key) => self.set(key, value),
            Json::Object(by_mod) if key == "settings" => {
                for (id, settings) in by_mod {
                    self.set_settings_of(id, settings, place, problems);
                }
                return;
            }
            Json::Object(entries) => {
                for (name, value) in entries {
                    self.set_all(&format!("{key}.{name}"), value, place, problems);
                }
                return;
            }
            _ => Err(schema::not_a_table(key)),
        };
        let place = place(key);
        match outcome {
            Ok(()) => {
                self.origins.insert(key.to_owned(), place);
            }
            Err(why) => problems.push(format!("{place}: `{}` {why}", clip(key, 80))),
        }
    }

    /// A mod's id may have a dot in it, so a dotted key could not tell where the id ends.
    fn set_settings_of(
        &mut self,
        id: &str,
        settings: &Json,
        place: &dyn Fn(&str) -> String,
        problems: &mut Problems,
    ) {
        let table = format!("settings.{id}");
        let Json::Object(settings) = settings else {
            return self.set_all(&table, settings, place, problems);
        };
        for (name, value) in settings {
            let key = format!("{table}.{name}");
            let of_mod = self.settings.entry(id.to_owned()).or_default();
            of_mod.insert(name.clone(), value.clone());
            self.origins.insert(key.clone(), place(&key));
        }
    }

    /// Where a key was last set: `file:line`, or a flag.
    pub fn place_of(&self, key: &str) -> &str {
        self.origins.get(key).map_or("the config", String::as_str)
    }

    /// A problem with a key that was valid by itself. `why` reads on from the key's name.
    pub fn problem(&self, key: &str, why: &str) -> String {
        let problem = format!("`{}` {why}", clip(key, 80));
        match self.origins.get(key) {
            Some(place) => format!("{place}: {problem}"),
            None => problem,
        }
    }

    fn set(&mut self, dotted: &str, value: &Json) -> Result<(), String> {
        let (table, name) = dotted.split_once('.').unwrap_or(("", dotted));
        let key = || schema::key(table, name);
        match (table, name) {
            ("", "grid_size") => self.set_size(value)?,
            ("", "theme") => self.theme = ThemeChoice::read(value)?,
            ("", "language") => self.language = fields::text(value)?.trim().to_owned(),
            ("", "ui_scale") => self.ui_scale = key()?.number(value)?,
            ("", "mods") => self.mods = fields::paths(value)?,
            ("rules", "width" | "height") => {
                return Err("is set by `grid_size`, at the top of the file".into());
            }
            ("rules", _) => {
                let mut rules = self.rules.clone();
                rules.set(key()?.name, value)?;
                self.set_rules(rules)?;
            }
            ("animation", "slide_ms") => self.animation.slide_ms = key()?.number(value)?,
            ("animation", "pop_ms") => self.animation.pop_ms = key()?.number(value)?,
            ("animation", "easing") => self.animation.easing = Easing::ALL[key()?.choice(value)?],
            ("animation", "effects") => self.animation.effects = fields::flag(value)?,
            ("audio", "volume") => self.volume = key()?.number(value)?,
            ("audio", "muted") => self.muted = fields::flag(value)?,
            ("window", "fullscreen") => self.fullscreen = fields::flag(value)?,
            ("sokoban", "deadlock_warning") => self.deadlock_warning = fields::flag(value)?,
            ("ai", "autoplay_speed") => self.autoplay_speed = key()?.number(value)?,
            ("keys", _) if let Some(command) = keys::Command::named(name) => {
                self.keys.bind(command, &fields::names(value)?)?;
            }
            ("colors", _) => self.set_color(name, value)?,
            ("settings", _) if let Some((id, name)) = name.rsplit_once('.') => {
                let settings = self.settings.entry(id.to_owned()).or_default();
                settings.insert(name.to_owned(), value.clone());
            }
            _ => return Err(schema::unknown(table, name)),
        }
        Ok(())
    }

    fn set_size(&mut self, value: &Json) -> Result<(), String> {
        let (width, height) = read_size(value)?;
        let mut rules = self.rules.clone();
        rules.resize(width, height);
        // A map sets the size, wherever it stands in the file.
        if rules.map.is_none() {
            self.set_rules(rules)?;
        }
        Ok(())
    }

    /// `name` may be dotted, as `tiles.2`.
    fn set_color(&mut self, name: &str, value: &Json) -> Result<(), String> {
        schema::key("colors", name.split('.').next().unwrap_or(name))?;
        let mut inner_keys = value.as_object().into_iter().flat_map(Map::keys);
        if let Some(advice) = inner_keys
            .find_map(|key| misplaced(key))
            .filter(|_| name == "tiles")
        {
            return Err(advice);
        }
        // The files that it names are read with the theme.
        Layer::default().set(name, value, "", &mut |_| Ok(Asset::default()))?;
        self.colors.push((name.to_owned(), value.clone()));
        Ok(())
    }

    fn set_rules(&mut self, rules: Setup) -> Result<(), String> {
        rules.check().map_err(|bad| bad.why)?;
        self.rules = rules;
        Ok(())
    }
}

/// `5`, `"5"`, `"5x4"`, `"5 X 4"`, `"5×4"` or `[5, 4]`.
fn read_size(value: &Json) -> Result<(usize, usize), String> {
    let sides: Vec<Json> = match value {
        Json::String(text) => text.split(['x', 'X', '×', '*']).map(Json::from).collect(),
        Json::Array(sides) => sides.clone(),
        side => vec![side.clone()],
    };
    let sides: Result<Vec<usize>, _> = sides.iter().map(fields::count).collect();
    match sides.as_deref() {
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
    use super::schema::{TABLES, Table};
    use super::*;
    use crate::games::tiles::RULE_KEYS;
    use crate::schema::Key;

    #[test]
    fn the_default_file_is_the_classic_game_and_has_every_key() {
        let mut config = Config::default();
        assert_eq!(config.read("default.toml", DEFAULT), Problems::default());
        assert_eq!(config.rules, Setup::default());
        assert!(config.mods.is_empty());
        assert!(Key::names(&RULE_KEYS).eq(Setup::FIELDS[2..].iter().copied()));
        for Table {
            name: table, keys, ..
        } in TABLES.iter().filter(|table| table.name != "colors")
        {
            for key in Key::names(keys) {
                assert!(
                    config.origins.contains_key(&format!("{table}.{key}"))
                        || DEFAULT.contains(&format!("\n# {key} = ")),
                    "{table}.{key}"
                );
            }
        }
    }
}
