//! Sokoban's part of the Lua API.

mod binding;
mod board;
mod box_objects;
mod boxes;
mod context;

pub(super) use context::SokobanApi;
use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::api::rules::{Rules, fields_of};
use super::log::Log;
use super::options::{Loaded, Options};
use super::preparation::Preparation;
use crate::engine::record::Script;
use crate::engine::{Engine, Failure, check_tick_ms};
use crate::fields;
use crate::games::sokoban::{Setup, Sokoban};
use crate::text::suggest;

pub fn load(
    mut setup: Setup,
    scripts: &[Script],
    options: Options,
) -> Result<Loaded<Sokoban>, Failure> {
    Log::around(|log| {
        let preparation = Preparation::new::<SokobanApi>(scripts, Vec::new(), options, log)?;
        let mut rules = ModdableRules {
            undo: setup.undo,
            tick_ms: setup.tick_ms,
        };
        let overrides = preparation.set_up(&mut rules)?;
        setup.undo = rules.undo;
        setup.tick_ms = rules.tick_ms;
        let rule_makers = preparation.rule_makers();
        let host = preparation.finish(&rules, |frame| SokobanApi::new(frame, &setup))?;
        Ok(Loaded {
            engine: Engine::new(Sokoban::new(setup), Box::new(host)),
            log: log.clone(),
            overrides,
            rule_makers,
        })
    })
}

/// The part of the setup that mods may change.
#[derive(Serialize)]
struct ModdableRules {
    undo: bool,
    tick_ms: u64,
}

impl Rules for ModdableRules {
    fn fields(&self) -> Map<String, Json> {
        fields_of(self)
    }

    fn change(&mut self, fields: &Map<String, Json>) -> Result<(), String> {
        for (field, value) in fields {
            self.set(field, value)
                .map_err(|why| format!("{field} {why}"))?;
        }
        Ok(())
    }
}

impl ModdableRules {
    /// The error reads on from the field's name.
    fn set(&mut self, field: &str, value: &Json) -> Result<(), String> {
        match field {
            "undo" => self.undo = fields::flag(value)?,
            "tick_ms" => self.tick_ms = fields::count(value)? as u64,
            _ => {
                let advice = suggest(field, ["undo", "tick_ms"]);
                return Err(format!("is not a rule of Sokoban; {advice}"));
            }
        }
        check_tick_ms(self.tick_ms)
    }
}
