//! `rules`: what the `setup` hooks change, and `game.rules` shows afterwards.

use serde_json::{Map, Value as Json};

use super::answer;
use crate::engine::{Failure, Hook, Notice, Severity, data};
use crate::lua::checks;
use crate::lua::data::{MAX_STATE_ENTRIES, Reading, build_from};
use crate::lua::load::Callee;
use crate::lua::options::ChangedRule;
use crate::lua::runner::Runner;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{self, Frame, Pushable, Table, TableRef, Value};

/// A game's rules, as a table of fields.
pub trait Rules {
    /// What the error for a write to `game.rules` calls it.
    const READ_ONLY_NAME: &str = "game.rules, which only mod.setup can change,";

    /// As `setup` gets them. None is null.
    fn fields(&self) -> Map<String, Json>;

    /// As `game.rules` shows them.
    fn final_fields(&self) -> Map<String, Json> {
        self.fields()
    }

    /// What `setup` gets after the rules.
    fn level(&self) -> Option<TableRef> {
        None
    }

    /// Null is for a field that was removed. The error starts with a field's name.
    fn change(&mut self, fields: &Map<String, Json>) -> Result<(), String>;
}

pub fn fields_of(rules: &impl serde::Serialize) -> Map<String, Json> {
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
        let before = rules.fields();
        let given = frame.scope(|frame| ask(runner, frame, callee, &before, rules.level()))?;
        let changed = rules.change(&differences(&before, &given));
        changed.map_err(|why| runner.blame(callee, &format!("rules.{why}").into()))?;
        for field in differences(&before, &rules.fields()).keys() {
            overrides.retain(|earlier| earlier.field != *field);
            overrides.push(ChangedRule {
                field: field.clone(),
                mod_id: runner.sandbox.id_of(callee.call.owner).to_owned(),
            });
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
    level: Option<TableRef>,
) -> Result<Map<String, Json>, Failure> {
    let table = build_from(frame, fields);
    let mut arguments: Vec<&dyn Pushable> = vec![&table];
    if let Some(level) = &level {
        arguments.push(level);
    }
    runner.sandbox.budget.reset();
    runner.enter(frame, callee, &[], true);
    let answer = frame
        .call(callee.function, &arguments)
        .and_then(|[answer]| match answer {
            Value::Table(same) if frame.address(same) == frame.address(table) => Ok(()),
            other => answer::nothing(frame, other),
        });
    runner.leave(frame, callee, &mut [], answer)?;
    read_fields(&runner.sandbox, frame, table, "rules")
        .map_err(|error| runner.blame(callee, &error))
}

/// A table of rules that a mod has written. Messages call it `name`.
pub fn read_fields(
    sandbox: &Sandbox,
    frame: &mut Frame,
    table: Table,
    name: &str,
) -> vm::Result<Map<String, Json>> {
    let reading = Reading {
        name,
        max_entries: MAX_STATE_ENTRIES,
        previous: &data::Table::default(),
    };
    match reading
        .of(frame, &sandbox.stand_ins, table)?
        .to_plain_json()
    {
        Json::Object(fields) => Ok(fields),
        _ => Err(format!("{name} must have names for keys, as in {{ goal = 512 }}").into()),
    }
}

/// The fields of `after` that are new or different, and a null for each that it lacks.
fn differences(before: &Map<String, Json>, after: &Map<String, Json>) -> Map<String, Json> {
    let mut different = after.clone();
    different.retain(|field, value| before.get(field) != Some(value));
    for field in before.keys().filter(|field| !after.contains_key(*field)) {
        different.insert(field.clone(), Json::Null);
    }
    different
}

/// The final rules, as `game.rules`.
pub fn publish<R: Rules>(runner: &Runner, frame: &mut Frame, rules: &R) -> vm::Result<TableRef> {
    let sandbox = &runner.sandbox;
    let fields = rules.final_fields();
    if fields.get("tick_ms") == Some(&Json::from(0)) {
        for callee in runner.callees(Hook::Tick) {
            let why = "it never runs, because rules.tick_ms is 0; set that in mod.setup";
            sandbox.log.push(Notice::Warning {
                text: runner.blame(callee, &why.into()).to_string(),
                severity: Severity::Doubt,
            });
        }
    }
    let view = view_of(sandbox, frame, rules)?;
    Ok(frame.keep_table(view))
}

/// A read-only table. It is made at the host's expense, since it may be kept from step to step.
pub fn view_of<'f, R: Rules>(
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    rules: &R,
) -> vm::Result<Table<'f>> {
    let view = sandbox.budget.suspend(|| {
        let table = build_from(frame, &rules.final_fields());
        sandbox.read_only(frame, table, R::READ_ONLY_NAME)
    })?;
    checks::table(frame, view, "game.rules")
}
