//! From a game to its code.

use serde_json::json;

use super::content::{Content, Part, Version, Word};
use super::spelling::spell;
use crate::app::mod_code::chosen_settings;
use crate::app::playable::SharedSetup;
use crate::catalog::{self, Catalog, Mod};
use crate::engine::record::{Given, Script};

pub struct SharedGame<'a> {
    pub setup: SharedSetup,
    pub mods: &'a [Script],
    pub seed: u64,
    pub given: Given,
}

pub fn write(game: &SharedGame, catalog: &Catalog) -> String {
    let mut parts = Vec::new();
    for (field, value) in &game.setup.rules {
        parts.push(Part::Rule {
            field: Word::of(field),
            value: value.to_string(),
        });
    }
    for script in game.mods {
        add_mod(script, catalog, &mut parts);
    }
    parts.extend(game.setup.level_number.map(Part::LevelNumber));
    parts.extend(game.setup.level.clone().map(Part::Level));
    parts.extend(game.given.board.clone().map(Part::Board));
    if !game.given.states.is_empty() {
        parts.push(Part::States(json!(game.given.states).to_string()));
    }
    spell(&Content {
        seed: game.seed,
        parts,
    })
}

fn add_mod(script: &Script, catalog: &Catalog, parts: &mut Vec<Part>) {
    let bundled = catalog::bundled(&script.id).filter(|it| has_code_of(script, it));
    parts.push(match bundled {
        Some(_) => Part::BundledMod(Word::of(&script.id)),
        None => Part::Mod {
            id: script.id.clone(),
            version: Version::of(script),
        },
    });
    for (name, value) in chosen_settings(script, bundled.as_ref().or(catalog.get(&script.id))) {
        parts.push(Part::Setting {
            name: Word::of(&name),
            value: json!(value).to_string(),
        });
    }
}

/// Whether all the Lua of `script` is that of the mod `it`.
pub(super) fn has_code_of(script: &Script, it: &Mod) -> bool {
    script.files.iter().all(|(path, source)| {
        let own = it.read_module(path).ok().flatten();
        own.is_some_and(|own| own.lines().eq(source.lines()))
    })
}
