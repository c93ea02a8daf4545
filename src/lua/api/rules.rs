//! `rules`: what the `setup` hooks change, and `game.rules` shows afterwards.

use serde::Serialize;
use serde_json::{Map, Value as Json};

use super::answer;
use crate::engine::{Failure, Hook, Notice, Severity, data};
use crate::lua::checks;
use crate::lua::data::{MAX_STATE_ENTRIES, Reading, build_from};
use crate::lua::load::Callee;
use crate::lua::options::ChangedRule;
use crate::lua::runner::Runner;
use crate::lua::vm::{self, Frame, TableRef, Value};

/// A game's rules, as the table of fields that they serialise to.
pub trait Rules: Serialize {
    /// The error reads on from the field's name.
    fn set(&mut self, field: &str, value: &Json) -> Result<(), String>;

    /// Whether the fields make sense together.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

fn fields_of(rules: &impl Rules) -> Map<String, Json> {
    match serde_json::to_value(rules) {
        Ok(Json::Object(fields)) => fields,
        _ => Map::new(),
    }
}

/// Runs every mod's `setup`.
pub fn set_up(
    runner: &Runner,
    frame: &mut Frame,
    rules: &mut impl Rules,
) -> Result<Vec<ChangedRule>, Failure> {
    let mut overrides: Vec<ChangedRule> = Vec::new();
    for callee in runner.callees(Hook::Setup) {
        let before = fields_of(rules);
        let given = frame.scope(|frame| ask(runner, frame, callee, &before))?;
        apply(rules, &before, &given).map_err(|why| runner.blame(callee, &why.into()))?;
        let after = fields_of(rules);
        for (field, old) in before {
            if after.get(&field) != Some(&old) {
                overrides.retain(|earlier| earlier.field != field);
                let mod_id = runner.sandbox.id_of(callee.call.owner).to_owned();
                overrides.push(ChangedRule { field, mod_id });
            }
        }
    }
    Ok(overrides)
}

/// The table as the hook leaves it.
fn ask(
    runner: &Runner,
    frame: &mut Frame,
    callee: &Callee,
    fields: &Map<String, Json>,
) -> Result<Json, Failure> {
    let table = build_from(frame, fields);
    runner.sandbox.budget.reset();
    runner.enter(frame, callee, &[], true);
    let answer = frame
        .call(callee.function, &[&table])
        .and_then(|[answer]| match answer {
            Value::Table(same) if frame.address(same) == frame.address(table) => Ok(()),
            other => answer::nothing(frame, other),
        });
    runner.leave(frame, callee, &mut [], answer)?;
    let reading = Reading {
        name: "rules",
        max_entries: MAX_STATE_ENTRIES,
        previous: &data::Table::default(),
    };
    let read = reading.of(frame, &runner.sandbox.stand_ins, table);
    Ok(read
        .map_err(|error| runner.blame(callee, &error))?
        .to_plain_json())
}

fn apply(rules: &mut impl Rules, before: &Map<String, Json>, given: &Json) -> Result<(), String> {
    let kept = given.as_object().into_iter().flatten();
    let removed = before.keys().filter(|field| given.get(field).is_none());
    for (field, value) in kept.chain(removed.map(|field| (field, &Json::Null))) {
        rules
            .set(field, value)
            .map_err(|why| format!("rules.{field} {why}"))?;
    }
    rules.check()
}

/// The final rules, as `game.rules`.
pub fn publish(runner: &Runner, frame: &mut Frame, rules: &impl Rules) -> vm::Result<TableRef> {
    let sandbox = &runner.sandbox;
    let fields = fields_of(rules);
    if fields.get("tick_ms") == Some(&Json::from(0)) {
        for callee in runner.callees(Hook::Tick) {
            let why = "it never runs, because rules.tick_ms is 0; set that in mod.setup";
            sandbox.log.push(Notice::Warning {
                text: runner.blame(callee, &why.into()).to_string(),
                severity: Severity::Doubt,
            });
        }
    }
    let table = build_from(frame, &fields);
    let view = sandbox.budget.suspend(|| {
        sandbox.read_only(frame, table, "game.rules, which only mod.setup can change,")
    })?;
    let view = checks::table(frame, view, "game.rules")?;
    Ok(frame.keep_table(view))
}
