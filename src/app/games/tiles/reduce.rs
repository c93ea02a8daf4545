//! Finds the rules of a config that mods' `setup` hooks make of no account.

use serde_json::json;

use crate::app::playable::Reduced;
use crate::engine::record::Script;
use crate::engine::{Engine, Hook};
use crate::games::tiles::{Setup, Tiles};
use crate::lua;

/// The rules that a label tells as one, and as they are in force.
pub const BOARD_FIELDS: [&str; 4] = ["width", "height", "grid", "map"];

/// A hook may set a rule outright, bound it or build on it, so each rule is tried with other values. The
/// rules in force cannot name the rule set themselves: every edit to such a hook would change it.
pub fn reduce(given: &Setup, mods: &[Script], engine: &Engine<Tiles>) -> Reduced<Setup> {
    let usual = given.usual();
    let in_force = engine.game().setup();
    let comes_to_the_same = |setup: &Setup| {
        let loaded = lua::load_tiles(setup.clone(), None, mods, lua::Options::default());
        loaded.is_ok_and(|loaded| loaded.engine.game().setup() == in_force)
    };

    let mut essential = given.clone();
    if engine.defines(Hook::Setup) || given.level.is_some() {
        for field in Setup::FIELDS {
            let mut candidates = [&usual, in_force]
                .into_iter()
                .map(|model| with_rule_of(&essential, model, field));
            let plainest = candidates.find(|it| *it == essential || comes_to_the_same(it));
            if let Some(plainest) = plainest {
                essential = plainest;
            }
        }
    }

    let mut shown = essential.clone();
    for field in Setup::FIELDS {
        let is_chosen = with_rule_of(&essential, &usual, field) != essential;
        if is_chosen || BOARD_FIELDS.contains(&field) {
            shown = with_rule_of(&shown, in_force, field);
        }
    }
    Reduced { essential, shown }
}

fn with_rule_of(setup: &Setup, model: &Setup, field: &str) -> Setup {
    let mut changed = setup.clone();
    // Any setup's value is one that `set` takes.
    let _ = changed.set(field, &json!(model)[field]);
    changed
}
