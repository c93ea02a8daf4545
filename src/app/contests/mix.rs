//! A named choice of size, rules, mods and settings.

use crate::catalog::{NamedTable, TableEntry};
use crate::config::Config;
use crate::fields;
use crate::text::{Document, Problems, clip, suggest};

pub const KEYS: [&str; 6] = [
    "name",
    "description",
    "grid_size",
    "mods",
    "rules",
    "settings",
];

#[derive(Clone, Debug, PartialEq)]
pub struct Mix {
    pub name: String,
    pub description: String,
    /// The defaults, with what it chooses.
    pub config: Config,
}

/// The tables of one of the program's own files. A test holds that they can be read.
pub(super) fn bundled_tables(text: &str, group: &str) -> Vec<NamedTable> {
    let document = Document::parse(&format!("{group}.toml"), text);
    document
        .and_then(|it| NamedTable::all_in(&it, group))
        .unwrap_or_default()
}

impl Mix {
    /// What the window offers as a start for a player's own mix.
    pub fn presets() -> Vec<Self> {
        let tables = bundled_tables(include_str!("../../../data/presets.toml"), "presets");
        tables
            .iter()
            .filter_map(|table| Self::read(table, &[]).ok())
            .collect()
    }

    /// `other_keys` are for the caller to read.
    pub(super) fn read(table: &NamedTable, other_keys: &[&str]) -> Result<Self, Problems> {
        let mut mix = Self {
            name: table.name.clone(),
            description: String::new(),
            config: Config::defaults(),
        };
        let mut problems = Problems::default();
        for TableEntry { key, value, place } in &table.entries {
            let outcome = match key.as_str() {
                "name" => fields::text_or_number(value).map(|name| mix.name = name),
                "description" => fields::text_or_number(value).map(|text| mix.description = text),
                key if KEYS.contains(&key) => {
                    mix.config
                        .set_all(key, value, &|_| place.clone(), &mut problems);
                    Ok(())
                }
                key if other_keys.contains(&key) => Ok(()),
                key => {
                    let advice = suggest(key, KEYS.iter().chain(other_keys).copied());
                    Err(format!("is not a key of a challenge; {advice}"))
                }
            };
            if let Err(why) = outcome {
                problems.push(format!("{place}: `{}` {why}", clip(key, 80)));
            }
        }
        problems.or(mix)
    }
}
